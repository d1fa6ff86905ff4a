import { range } from 'es-toolkit';
import { sql, toJson } from '#db';
import type { ActionContext } from '#engine';
import type { LibraryRow } from '../libraries/find.ts';
import type { ArxivPage } from '../sources/arxiv.ts';
import { createSources } from '../sources/sources.ts';
import { callFrom, counted } from './common.ts';

export const MAX_LISTED = 5000;
const PAGE_SIZE = 1000;
const SLICES = 10;
const PLACE = 'search_place';

export interface Window {
  from: string;
  to: string;
  order: ArxivPage['order'];
}

/** Where a listing stands. It is saved with each page. */
interface Place {
  windows: Window[];
  /** Within the first window. */
  start: number;
  /** Of the windows that are done. */
  listed: number;
  matched: number;
}

/** Lists arXiv's matches into `search_matches`, going on from the last saved page. Gives how many there are in all. */
export async function listMatches(ctx: ActionContext, library: LibraryRow, windows: Window[]): Promise<number> {
  const { arxiv } = ctx.use(createSources);
  const forget = sql`delete from search_matches where library_id = ${library.id}`;
  let place = await ctx.checkpoint.get<Place>(PLACE);
  if (!place) await ctx.commit((tx) => tx.execute(forget));
  place ??= { windows, start: 0, listed: 0, matched: 0 };

  while (place.windows[0]) {
    const { start, listed, matched }: Place = place;
    const [window, ...later] = place.windows as [Window, ...Window[]];
    // What a sparse window leaves goes to the later ones.
    const share = Math.floor((MAX_LISTED - listed) / place.windows.length);
    const query = { ...library.definition, from: new Date(window.from), to: new Date(window.to) };
    const page = { start, size: Math.min(PAGE_SIZE, share - start), order: window.order };
    const { total, papers } = await arxiv.search(query, page, callFrom(ctx));

    if (total > share && window.order === 'oldest' && start === 0) {
      const advice = 'Narrower keywords or a shorter period would let all of them be ranked.';
      ctx.log(
        `arXiv has ${counted(total, 'match', 'matches')}. Listing the closest ${share.toLocaleString('en')}, from all parts of the period. ${advice}`,
        'warning',
      );
      place = { ...place, windows: [...slicesOf(window), ...later] };
      continue;
    }

    const end = start + papers.length;
    const isDone = papers.length === 0 || end >= Math.min(total, share);
    const next: Place = isDone
      ? { windows: later, start: 0, listed: listed + end, matched: matched + total }
      : { ...place, start: end };
    await ctx.commit(async (tx) => {
      await tx.execute(sql`insert into search_matches (library_id, arxiv_id, record)
        select ${library.id}, record ->> 'arxiv_id', record from json_array_elements(${toJson(papers)}) record
        on conflict do nothing`);
      await tx.setCheckpoint(PLACE, next);
    });
    place = next;
    ctx.progress(listed + end, window.order === 'oldest' ? listed + Math.min(total, share) : MAX_LISTED);
    ctx.log(
      `Listed ${end} of ${total} papers submitted from ${window.from.slice(0, 10)} to ${window.to.slice(0, 10)}.`,
    );
  }
  return place.matched;
}

/** arXiv counts in minutes and includes both ends, so each slice stops just before the next. */
function slicesOf({ from, to }: Window): Window[] {
  const [first, last] = [Date.parse(from), Date.parse(to)];
  const edge = (index: number): number => Math.floor((first + ((last - first) * index) / SLICES) / 60_000) * 60_000;
  return range(SLICES).map((index) => ({
    from: new Date(edge(index)).toISOString(),
    to: new Date(index === SLICES - 1 ? last : edge(index + 1) - 1).toISOString(),
    order: 'relevance',
  }));
}
