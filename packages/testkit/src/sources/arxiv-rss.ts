import { escapeUTF8 } from 'entities';
import type { SourceHandler, StandInPaper, StandInReply } from './paper.ts';

const ZONE = 'America/New_York';
const ARCHIVES =
  /^(?:astro-ph|cond-mat|cs|econ|eess|gr-qc|hep-\w+|math|math-ph|nlin|nucl-\w+|physics|q-bio|q-fin|quant-ph|stat)(?:\.|$)/;

const dayInNewYork = (time: Date): Temporal.PlainDate =>
  time.toTemporalInstant().toZonedDateTimeISO(ZONE).toPlainDate();

/** The first weekday after its submission. */
export function announcementDay({ published_at }: Pick<StandInPaper, 'published_at'>): string {
  const submitted = dayInNewYork(new Date(published_at));
  return submitted.add({ days: submitted.dayOfWeek >= 5 ? 8 - submitted.dayOfWeek : 1 }).toString();
}

/** A category's feed of that day. It is always built just now, as arXiv's is even when its batch is stale. */
export function arxivRssReply(category: string, day: string, papers: StandInPaper[]): StandInReply {
  const isListed = (listed = ''): boolean => listed === category || listed.startsWith(`${category}.`);
  const midnight = new Date(Temporal.PlainDate.from(day).toZonedDateTime(ZONE).epochMilliseconds).toUTCString();
  const items = papers
    .filter((paper) => paper.arxiv_id && paper.categories.some(isListed) && announcementDay(paper) === day)
    .map(({ arxiv_id, title, abstract, authors, categories }) => {
      const type = isListed(categories[0]) ? 'new' : 'cross';
      return `<item>
<title>${escapeUTF8(title)}</title>
<description>arXiv:${arxiv_id}v1 Announce Type: ${type}\nAbstract: ${escapeUTF8(abstract)}</description>
<guid isPermaLink="false">oai:arXiv.org:${arxiv_id}v1</guid>
${categories.map((name) => `<category>${name}</category>`).join('')}
<pubDate>${midnight}</pubDate>
<arxiv:announce_type>${type}</arxiv:announce_type>
<dc:creator>${escapeUTF8(authors.join(', '))}</dc:creator>
</item>`;
    });
  const title = ARCHIVES.test(category) ? `${category} updates on arXiv.org` : `Feed error for query: ${category}`;
  const body = `<?xml version="1.0" encoding="UTF-8"?>
<rss xmlns:arxiv="http://arxiv.org/schemas/atom" xmlns:dc="http://purl.org/dc/elements/1.1/" version="2.0"><channel>
<title>${escapeUTF8(title)}</title>
<lastBuildDate>${new Date().toUTCString()}</lastBuildDate>
<pubDate>${midnight}</pubDate>
${items.join('\n')}
</channel></rss>`;
  return { headers: { 'content-type': 'application/rss+xml' }, body };
}

/** Turns over at midnight in New York, and is empty at weekends. */
export const arxivRss: SourceHandler = ({ path }, papers) =>
  arxivRssReply(path, dayInNewYork(new Date()).toString(), papers);

/** The default. Every worker probes when it starts, and a batch would begin a task that no test asked for. */
export const quietArxivRss: SourceHandler = (request) => arxivRss(request, []);
