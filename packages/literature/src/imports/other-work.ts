import { termsOf } from '../search/index.ts';
import type { PaperRecord } from '../sources/record.ts';
import { hasTitle } from './entries.ts';

/** A warning where an entry's id leads to a paper of quite another title. Versions of one paper share most words. */
export function otherWork(reference: PaperRecord, record: Pick<PaperRecord, 'title'>): string | undefined {
  if (!hasTitle(reference)) return undefined;
  const [ours, theirs] = [new Set(termsOf(reference.title)), new Set(termsOf(record.title))];
  if (ours.intersection(theirs).size * 2 >= Math.min(ours.size, theirs.size)) return undefined;
  return `Its ${reference.arxiv_id ? 'arXiv id' : 'DOI'} belongs to "${record.title}". Check the entry.`;
}
