import { chunk, maxBy, sortBy, uniq } from 'es-toolkit';
import { z } from 'zod';
import { replaceCitations } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { dot, termsOf, unit } from '#literature';
import { type Content, meritOf } from '../records/store.ts';
import { Count, readDrafts } from './sketches.ts';

/** Of a topic's existing ideas, only those nearest in wording to a new one are embedded. */
const SHORTLIST = 5;
const TEXTS_A_REQUEST = 32;

interface Gist {
  id: string;
  title: string;
  text: string;
  terms: Set<string>;
}

type Likeness = (a: Gist, b: Gist) => number;
type Summary = { id: string } & Pick<Content, 'title' | 'summary'>;

function gistOf({ id, title, summary }: Summary): Gist {
  const text = replaceCitations(`${title}\n${summary}`, () => '');
  return { id, title, text, terms: new Set(termsOf(text)) };
}

/** The cosine of the two sets of words. */
const byWords: Likeness = ({ terms: a }, { terms: b }) => a.intersection(b).size / (Math.sqrt(a.size * b.size) || 1);

async function byVectors(ctx: ActionContext, gists: Gist[]): Promise<Likeness> {
  const batches = chunk(gists, TEXTS_A_REQUEST).map((batch) => ctx.embed(batch.map(({ text }) => text)));
  const vectors = (await Promise.all(batches)).flatMap((reply) => reply.vectors.map(unit));
  const vectorOf = new Map(gists.map((gist, index) => [gist, vectors[index]!]));
  return (a, b) => (a.text === b.text ? 1 : dot(vectorOf.get(a)!, vectorOf.get(b)!));
}

export const dedup = defineAction({
  name: 'forge.dedup',
  params: Count.extend({ threshold: z.number() }),
  async run(ctx, { count, threshold }) {
    // Of two near-copies, the better scored stays.
    const drafts = sortBy(await readDrafts(ctx, count), [({ scores }) => -meritOf(scores)]).map(gistOf);
    const rows = await ctx.db.rows<Summary>(sql`select id, title, summary from ideas
      where project_id = ${ctx.run.project_id} and trashed_at is null order by id`);
    const existing = rows.map(gistOf);
    const nearestTo = (draft: Gist): Gist[] =>
      existing
        .map((other) => ({ other, likeness: byWords(draft, other) }))
        .sort((a, b) => b.likeness - a.likeness)
        .slice(0, SHORTLIST)
        .map(({ other }) => other);
    const rivals = uniq(drafts.flatMap(nearestTo));
    const hasVectors = (await ctx.embeddingRoute()) !== null;
    const likeness = hasVectors ? await byVectors(ctx, [...drafts, ...rivals]) : byWords;

    const kept: Gist[] = [];
    for (const draft of drafts) {
      const twin = maxBy([...rivals, ...kept], (other) => likeness(draft, other));
      if (twin && likeness(draft, twin) >= threshold)
        ctx.log(`Dropped “${draft.title}”, a near-copy of “${twin.title}”.`);
      else kept.push(draft);
    }
    const ids = kept.map(({ id }) => id);
    ctx.checkpoint.set('kept', ids);
    return { kept: kept.length, dropped: drafts.length - kept.length, compared_by: hasVectors ? 'vectors' : 'words' };
  },
});
