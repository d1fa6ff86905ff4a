import { chunk, omit } from 'es-toolkit';
import type { ActionContext, WorkContext } from '#engine';
import { libraryById, type LibraryRow } from '../libraries/find.ts';
import type { Candidate } from '../libraries/memberships.ts';
import { poolPapers } from '../papers/pool.ts';
import type { Ranked } from '../papers/ranking.ts';
import type { Call } from '../sources/http.ts';
import type { PaperRecord } from '../sources/record.ts';

const PAPERS_PER_COMMIT = 500;

/** The action itself says whether it worked. */
export const acceptance = { checks: [{ kind: 'no_error' as const }] };

export const libraryOf = (ctx: ActionContext): Promise<LibraryRow> => libraryById(ctx.db, ctx.run.library_id);

/** A request that stops with its task, and tells the terminal why it waits. */
export const callFrom = (ctx: WorkContext): Call => ({
  signal: ctx.signal,
  onRetry: (message) => ctx.log(message, 'warning'),
});

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

export const byTitle = { label: ({ title }: { title: string }): string => title };

/** In short transactions, since other tasks wait for the pool. Doing it twice changes nothing. */
export async function poolCandidates(ctx: ActionContext, papers: Ranked<PaperRecord>[]): Promise<Candidate[]> {
  const ids: string[] = [];
  for (const batch of chunk(papers, PAPERS_PER_COMMIT)) {
    const records = batch.map((paper) => omit(paper, ['keyword_score']));
    ids.push(
      ...(await ctx.commit((tx) => poolPapers(tx, records, { verified: true, library_id: ctx.run.library_id }))),
    );
  }
  return papers.map(({ keyword_score }, index) => ({ paper_id: ids[index]!, keyword_score }));
}
