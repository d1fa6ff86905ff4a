import { z } from 'zod';
import { decodeStrayTex, decodeTex } from '../bibliography/tex.ts';
import { SourceError } from '../sources/errors.ts';
import { type PaperRecord, paperRecord } from '../sources/record.ts';
import { feedParser, Text } from '../sources/xml.ts';
import { arxivDay, type Day } from './calendar.ts';

export interface Announcement {
  type: 'new' | 'cross';
  paper: PaperRecord;
}

export interface Batch {
  /** The day that the feed says it is for, even while it serves an older batch. */
  built_for: Day | undefined;
  /** The day of its items. Null without any. */
  announced_on: Day | null;
  /** Without replacements. */
  announcements: Announcement[];
}

/** arXiv answers 200 for a category that it does not have. */
export class UnknownCategory extends SourceError {
  constructor() {
    super('refused', 'arXiv has no such category. Check its spelling.');
  }
}

const parser = feedParser('item', 'entry', 'category', 'creator', 'DOI', 'journal_reference');

const Texts = z.array(Text).default([]);
const AnnouncedOn = z
  .string()
  .pipe(z.coerce.date<string>())
  // The time is midnight in New York; noon of that day is safe whichever offset the feed assumed.
  .transform((midnight) => arxivDay(new Date(midnight.getTime() + 12 * 3_600_000)));

const Shared = z.object({
  title: Text,
  announce_type: Text,
  creator: Texts,
  DOI: Texts,
  journal_reference: Texts,
  category: z.array(z.union([Text, z.object({ term: Text }).transform(({ term }) => term)])).default([]),
});
const AtomEntry = Shared.extend({ id: Text, summary: Text, published: AnnouncedOn });
const RssItem = Shared.extend({ guid: Text, description: Text, pubDate: AnnouncedOn }).transform(
  ({ guid, description, pubDate, ...shared }) => ({ ...shared, id: guid, summary: description, published: pubDate }),
);

const Channel = z.object({ title: Text, pubDate: AnnouncedOn.optional(), item: z.array(RssItem).default([]) });
const AtomFeed = z.object({ title: Text, updated: AnnouncedOn.optional(), entry: z.array(AtomEntry).default([]) });

const Feed = z.union([
  z
    .object({ rss: z.object({ channel: Channel }) })
    .transform(({ rss: { channel } }) => ({ title: channel.title, updated: channel.pubDate, entry: channel.item })),
  z.object({ feed: AtomFeed }).transform(({ feed }) => feed),
]);

/** Reads a category's announcements, as RSS or Atom. Throws unless the text is a whole feed. */
export function readBatch(xml: string): Batch {
  if (!/<\/(?:rss|feed)>$/.test(xml.trimEnd().slice(-10))) throw new Error('The feed is cut short.');
  const { title, updated, entry: items } = Feed.parse(parser.parse(xml));
  if (title.startsWith('Feed error for query')) throw new UnknownCategory();
  const days = items.map(({ published }) => published);
  return {
    built_for: updated,
    announced_on: days.toSorted().at(-1) ?? null,
    announcements: items.flatMap(announcementOf),
  };
}

function announcementOf(item: z.infer<typeof AtomEntry>): Announcement[] {
  const type = item.announce_type;
  if (type !== 'new' && type !== 'cross') return [];
  const { names, affiliations } = authorsOf(decodeTex(item.creator.join(', ')));
  const paper = paperRecord({
    title: decodeStrayTex(item.title),
    authors: names.map((name) => ({ name })),
    affiliations,
    abstract: decodeStrayTex(item.summary.replace(/^arXiv:\S+\s+Announce Type:\s*\S+\s+Abstract:/, '')),
    arxiv_id: item.id,
    doi: item.DOI[0]?.split(/[,;]?\s/)[0],
    // A cross-list can come years after the paper, whose id begins with its year.
    year: yearOfId(item.id),
    published_at: type === 'new' ? item.published : null,
    venue: item.journal_reference[0],
    categories: item.category,
  });
  return paper.arxiv_id && paper.title ? [{ type, paper }] : [];
}

function yearOfId(id: string): number {
  const year = Number(/[:/](\d\d)\d\d/.exec(id)?.[1]);
  return year + (year > 90 ? 1900 : 2000);
}

/** One line holds all authors, with any affiliations in brackets: `Ana Pérez (MIT, USA), Bo Li, Jr.` */
function authorsOf(line: string): { names: string[]; affiliations: string[] } {
  const names = [''];
  const affiliations: string[] = [];
  let depth = 0;
  for (const token of line.split(/([(),]|\sand\s)/)) {
    if (token === ')') depth = Math.max(0, depth - 1);
    if (depth > 0) affiliations[affiliations.length - 1] += token;
    else if (token === '(') affiliations.push('');
    else if (/^(?:[),]|\sand\s)$/.test(token)) names.push('');
    else if (names.length > 1 && /^\s*(?:[JS]r\.?|II|III|IV)\s*$/.test(token)) names[names.length - 2] += token;
    else names[names.length - 1] += token;
    if (token === '(') depth++;
  }
  return { names, affiliations: affiliations.filter((text) => /\p{L}/u.test(text)) };
}
