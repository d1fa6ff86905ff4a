import { Knobs } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import type { LibraryRow } from '../libraries/find.ts';
import { addCandidates, HELD_PAPERS } from '../libraries/memberships.ts';
import { mentionsAny, type Ranked, rankByKeywords } from '../papers/ranking.ts';
import type { PaperText } from '../papers/word-index.ts';
import { normalizeArxivId, normalizeDoi, titleKey } from '../sources/identifiers.ts';
import type { PaperIds, PaperRecord } from '../sources/record.ts';
import { counted, libraryOf, poolCandidates } from './common.ts';
import { LenientSources } from './lenient-sources.ts';
import { RELEVANCE_STAGE } from './prompts/relevance.ts';

const SEEDS = 10;
/** The search's best papers are ranked along with the new ones, so that both are on one scale. */
const YARDSTICKS = 200;
const PLACE = 'snowball_place';

interface Place {
  depth: number;
  seeds: PaperIds[];
  added: number;
}

export const snowball = defineAction({
  name: 'wiki.snowball',
  description: 'Adds the references and citations of the anchor papers and the best candidates.',
  params: Knobs.pick({ snowball_depth: true, max_papers: true }),
  async run(ctx, { snowball_depth, max_papers }) {
    if (snowball_depth === 0) {
      ctx.log('This task does not follow citations.');
      return { added: 0 };
    }
    const library = await libraryOf(ctx);
    const sources = new LenientSources(ctx);
    const best = await ctx.db.rows<PaperText & PaperIds>(sql`
      select paper.title, paper.abstract, paper.arxiv_id, paper.doi from ${HELD_PAPERS}
      where held.library_id = ${library.id} and held.status = 'candidate' order by held.rank desc, held.seq desc limit ${YARDSTICKS}`);
    const anchors = library.definition.anchor_papers.map((text) => ({
      arxiv_id: normalizeArxivId(text),
      doi: normalizeDoi(text),
    }));
    const first: Place = { depth: 0, seeds: [...anchors, ...best.slice(0, SEEDS)], added: 0 };
    let place = (await ctx.checkpoint.get<Place>(PLACE)) ?? first;

    while (place.depth < snowball_depth && place.seeds.length > 0) {
      const { depth, seeds, added }: Place = place;
      const found = await sources.neighboursOf(seeds);
      const own = depth === 0 ? await sources.recordsOf(anchors) : [];
      const ranked = await rankNew(ctx, library, found, best);
      const room = Math.ceil((2 * max_papers - added) / (snowball_depth - depth));
      const chosen = [...own.map((paper) => ({ ...paper, keyword_score: 1 })), ...ranked].slice(0, room);
      const candidates = await poolCandidates(ctx, await sources.withAbstracts(chosen));
      place = await ctx.commit(async (tx) => {
        const { length } = await addCandidates(tx, library.id, candidates, 'citation');
        const next = ranked.slice(0, SEEDS).map(({ arxiv_id, doi }) => ({ arxiv_id, doi }));
        const saved = { depth: depth + 1, seeds: next, added: added + length };
        await tx.setCheckpoint(PLACE, saved);
        return saved;
      });
      ctx.log(
        `${counted(seeds.length, 'paper')} led to ${found.length} references and citations. Added ${place.added - added}.`,
      );
    }
    if (place.depth === 0) ctx.log('There is no new candidate whose citations could be followed.');
    return { added: place.added, warnings: sources.warnings };
  },
});

async function rankNew(
  ctx: ActionContext,
  { id, definition }: LibraryRow,
  found: PaperRecord[],
  yardsticks: PaperText[],
): Promise<Ranked<PaperRecord>[]> {
  // What an earlier snowball added still takes its place here, so that a build that is run again does not grow.
  const held = await ctx.db.rows<{ title_key: string }>(sql`
    select title_key from papers join library_papers on paper_id = id
    where library_id = ${id} and (origin <> 'citation' or status = 'candidate')
      and title_key = any (${found.map(({ title }) => titleKey(title))})`);
  const isHeld = new Set(held.map(({ title_key }) => title_key));
  const isUnwanted = mentionsAny(definition.exclude);
  const fresh = found.filter((paper) => !isHeld.has(titleKey(paper.title)) && !isUnwanted(paper) && !paper.retracted);
  // Without a model nothing would ever weed out a paper that shares no word with the definition.
  const floor = (await ctx.route(RELEVANCE_STAGE)) ? -1 : 0;
  return rankByKeywords([...fresh, ...yardsticks], definition).filter(
    (paper): paper is Ranked<PaperRecord> => 'authors' in paper && paper.keyword_score > floor,
  );
}
