import { uniqBy } from 'es-toolkit';
import { type Definition, IngestRequest, Knobs } from '#contract';
import { raw, sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { readDailyPool } from '../daily/pool.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { addCandidates } from '../libraries/memberships.ts';
import { RECORD_COLUMNS } from '../papers/pool.ts';
import { mentionsAny, rankByKeywords } from '../papers/ranking.ts';
import type { PaperRecord } from '../sources/record.ts';
import { counted, libraryOf, poolCandidates } from './common.ts';
import { listMatches, type Window } from './listing.ts';

export const SEARCHED_AT = 'watermark_candidate';
const RESULT = 'search_result';
/** A gap that ends within this time of now is the latest batch, and is searched up to now. */
const WEEKEND_MS = 3.5 * 86_400_000;

type Result = { matched: number; kept: number; added: number };

export const isSearchable = ({ categories, keywords }: Definition): boolean => categories.length + keywords.length > 0;

export function monthsBefore(time: Date, months: number): Date {
  return new Date(time.toTemporalInstant().toZonedDateTimeISO('UTC').subtract({ months }).epochMilliseconds);
}

export const searchCandidates = defineAction({
  name: 'wiki.search_candidates',
  description: "Lists a library's matches on arXiv, and keeps the best as candidates.",
  params: Knobs.pick({ months_back: true, max_papers: true }).extend({ mode: IngestRequest.shape.mode }),
  async run(ctx, { mode, months_back, max_papers }) {
    const finished = await ctx.checkpoint.get<Result>(RESULT);
    if (finished) return finished;
    const library = await libraryOf(ctx);
    const now = (await ctx.checkpoint.get<string>(SEARCHED_AT)) ?? new Date().toISOString();
    await ctx.commit((tx) => tx.setCheckpoint(SEARCHED_AT, now));
    if (!isSearchable(library.definition)) {
      ctx.log('The library names no category or keyword, so only its anchor papers are followed.');
      return { matched: 0, kept: 0, added: 0 };
    }

    const since = mode === 'incremental' ? library.ingest_state?.watermark : undefined;
    const from = monthsBefore(new Date(now), months_back).toISOString();
    const { announced, windows } = since
      ? await sinceLastRun(ctx, library, since, now)
      : { announced: [], windows: [{ from, to: now, order: 'oldest' } as const] };
    const onArxiv = await listMatches(ctx, library, windows);
    const rows = await ctx.db.rows<{ record: PaperRecord }>(
      sql`select record from search_matches where library_id = ${library.id} order by arxiv_id desc`,
    );
    const listed = uniqBy([...rows.map(({ record }) => record), ...announced], ({ arxiv_id }) => arxiv_id);
    const matched = onArxiv + listed.length - rows.length;

    // A build that is run again finds the same best papers. A sync looks only at what the library has not seen.
    const seen = since ? await heldIds(ctx, library, listed) : new Set();
    const best = rankByKeywords(listed, library.definition)
      .filter(({ arxiv_id }) => !seen.has(arxiv_id))
      .slice(0, max_papers);
    const candidates = await poolCandidates(ctx, best);
    const result = await ctx.commit(async (tx): Promise<Result> => {
      const added = await addCandidates(tx, library.id, candidates, 'search');
      const counts = { matched, kept: best.length, added: added.length };
      await tx.execute(sql`delete from search_matches where library_id = ${library.id}`);
      await tx.setCheckpoint(RESULT, counts);
      return counts;
    });

    if (matched === 0 && !since)
      ctx.log('No paper matched. Check the categories, or try broader keywords or a longer period.', 'warning');
    else
      ctx.log(
        `${counted(matched, 'paper')} matched. Kept the best ${result.kept}, of which ${result.added} are new to the library.`,
      );
    return result;
  },
});

async function sinceLastRun(
  ctx: ActionContext,
  { definition }: LibraryRow,
  since: string,
  now: string,
): Promise<{ announced: PaperRecord[]; windows: Window[] }> {
  const { paper_ids, gaps } = await readDailyPool(ctx.db, { categories: definition.categories, since, now });
  const pooled = await ctx.db.rows<PaperRecord>(
    sql`select ${raw(RECORD_COLUMNS.join())} from papers where id in (${paper_ids})`,
  );
  const [isWanted, isUnwanted] = [mentionsAny(definition.keywords), mentionsAny(definition.exclude)];
  const announced = pooled.filter(
    (paper) => (definition.keywords.length === 0 || isWanted(paper)) && !isUnwanted(paper),
  );
  ctx.log(`The daily feed has ${counted(announced.length, 'match', 'matches')} since ${since.slice(0, 10)}.`);
  if (gaps.length > 0) ctx.log('Asking arXiv about the days that the feed does not cover.');
  const windows = gaps.map(({ from, to }, index): Window => ({
    from: from.toISOString(),
    to: index === gaps.length - 1 && Date.parse(now) - to.getTime() < WEEKEND_MS ? now : to.toISOString(),
    order: 'oldest',
  }));
  return { announced, windows };
}

async function heldIds(ctx: ActionContext, library: LibraryRow, papers: PaperRecord[]): Promise<Set<string | null>> {
  const held = await ctx.db.rows<{
    arxiv_id: string;
  }>(sql`select arxiv_id from papers join library_papers on paper_id = id
    where library_id = ${library.id} and arxiv_id = any (${papers.map(({ arxiv_id }) => arxiv_id)})`);
  return new Set(held.map(({ arxiv_id }) => arxiv_id));
}
