import { z } from 'zod';
import { decodeStrayTex } from '../bibliography/tex.ts';
import { paperRecord, type PaperRecord } from './record.ts';
import { feedParser, Text } from './xml.ts';

export interface ArxivFeed {
  /** Matches of the whole query, not of this page. */
  total: number;
  papers: PaperRecord[];
  /** arXiv reports a bad request as a feed with one entry. */
  error?: string;
}

const parser = feedParser('entry', 'author', 'category', 'affiliation', 'doi', 'journal_ref');

const Term = z.object({ term: Text });
const Entry = z.object({
  id: Text.default(''),
  title: Text.optional(),
  summary: Text.optional(),
  published: Text.optional(),
  author: z.array(z.object({ name: Text, affiliation: z.array(Text).default([]) })).default([]),
  primary_category: Term.optional(),
  category: z.array(Term).default([]),
  doi: z.array(Text).default([]),
  journal_ref: z.array(Text).default([]),
});
const Document = z.object({
  feed: z.object({ totalResults: z.coerce.number().int(), entry: z.array(Entry).default([]) }),
});

/** Throws unless the text is a whole reply of the query API. */
export function readArxivFeed(xml: string): ArxivFeed {
  if (!xml.trimEnd().endsWith('</feed>')) throw new Error('The feed is cut short.');
  const { totalResults, entry: entries } = Document.parse(parser.parse(xml)).feed;
  const failure = entries.find(({ id }) => id.includes('/api/errors'));
  if (failure) return { total: 0, papers: [], error: failure.summary ?? 'no reason given' };
  return { total: totalResults, papers: entries.map(recordOf).filter((paper) => paper.arxiv_id && paper.title) };
}

function recordOf(entry: z.infer<typeof Entry>): PaperRecord {
  return paperRecord({
    title: decodeStrayTex(entry.title ?? ''),
    authors: entry.author,
    affiliations: entry.author.flatMap((author) => author.affiliation),
    abstract: decodeStrayTex(entry.summary ?? ''),
    arxiv_id: entry.id,
    // Authors list errata after the paper's own DOI.
    doi: entry.doi[0]?.split(/[,;]?\s/)[0],
    published_at: entry.published,
    venue: entry.journal_ref[0],
    categories: [entry.primary_category ?? [], entry.category].flat().map(({ term }) => term),
  });
}
