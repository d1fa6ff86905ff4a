import { z } from 'zod';
import type { Call, SourceHttp } from './http.ts';
import { paperRecord, withoutMarkup, withTitle, type PaperRecord } from './record.ts';

const RETRACTIONS = new Set(['retraction', 'withdrawal', 'removal']);

const Author = z.object({
  given: z.string().optional(),
  family: z.string().optional(),
  suffix: z.string().optional(),
  /** Of an organisation. */
  name: z.string().optional(),
  affiliation: z.array(z.object({ name: z.string().optional() })).default([]),
});
const Work = z
  .object({
    DOI: z.string(),
    title: z.array(z.string()).default([]),
    subtitle: z.array(z.string()).default([]),
    author: z.array(Author).default([]),
    abstract: z.string().optional(),
    issued: z.object({ 'date-parts': z.array(z.array(z.number().nullable())) }).optional(),
    'container-title': z.array(z.string()).default([]),
    'updated-by': z.array(z.object({ type: z.string().optional() })).default([]),
  })
  .transform((work) => {
    const [year, month, day] = work.issued?.['date-parts'][0] ?? [];
    const [title = ''] = work.title;
    const [subtitle] = work.subtitle;
    return paperRecord({
      title: withoutMarkup(title && subtitle && !title.includes(subtitle) ? `${title}: ${subtitle}` : title),
      authors: work.author.map(({ given, family, suffix, name }) => ({
        name: name ?? [given, family, suffix].join(' '),
      })),
      affiliations: work.author.flatMap((author) => author.affiliation).map(({ name }) => withoutMarkup(name)),
      abstract: withoutMarkup(work.abstract),
      doi: work.DOI,
      year,
      published_at: year && month ? new Date(Date.UTC(year, month - 1, day ?? 1)).toISOString() : null,
      venue: withoutMarkup(work['container-title'][0]),
      retracted: work['updated-by'].some(({ type = '' }) => RETRACTIONS.has(type)) || /^RETRACTED\b/.test(title),
    });
  });
const OneWork = z.object({ message: Work });
const Works = z.object({ message: z.object({ items: z.array(Work) }) });

export class Crossref {
  readonly #http: SourceHttp;

  constructor(http: SourceHttp) {
    this.#http = http;
  }

  async byDoi(doi: string, call: Call = {}): Promise<PaperRecord | null> {
    return (await this.#http.findJson({ ...call, path: `works/${encodeURIComponent(doi)}` }, OneWork))?.message ?? null;
  }

  /** The nearest works, which need not be near. */
  async search(citation: string, call: Call = {}): Promise<PaperRecord[]> {
    const query = { 'query.bibliographic': citation, rows: 10 };
    return (await this.#http.json({ ...call, path: 'works', query }, Works)).message.items;
  }

  async matchTitle(title: string, call: Call = {}): Promise<PaperRecord | null> {
    return withTitle(title, await this.search(title, call));
  }
}
