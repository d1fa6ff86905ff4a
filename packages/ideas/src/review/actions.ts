import { range, sum } from 'es-toolkit';
import { z } from 'zod';
import { type IdeaDetail, MAX_ENTRANTS, type TournamentRequest } from '#contract';
import { newId, type Queries, sql, type Sql, toJson, type Tx } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { NO_PARAMS } from '../common.ts';
import { literal } from '../markdown.ts';
import { DEBATE_STAGE, JUDGE_STAGE } from '../prompts/debate.ts';
import { Desk } from '../reading/desk.ts';
import { latestTournament } from '../records/debates.ts';
import { selectIdea } from '../records/list.ts';
import { WORDS } from '../words.ts';
import { debate, type Minutes } from './debate.ts';
import { type Entrant, type Pair, pairRound, ratingShift, schedule } from './pairing.ts';

type Standing = Entrant & Pick<IdeaDetail, 'title' | 'wins' | 'draws' | 'losses'>;

interface Field {
  ids: string[];
  /** The matches of each round. */
  scheduled: number[];
}

const requestOf = (ctx: ActionContext): TournamentRequest => ctx.run.params as TournamentRequest;

/** The ideas named, or else every candidate, the best rated first. One more than may enter tells of too many. */
export function findEntrants(db: Queries, project_id: string | null, ids?: string[]): Promise<Standing[]> {
  const chosen: Sql = ids ? sql`id = any (${ids}::uuid[])` : sql`status = 'candidate'`;
  return db.rows(sql`select id, title, depth, rating, wins, draws, losses from ideas
    where project_id = ${project_id} and trashed_at is null and ${chosen}
    order by rating desc, id desc limit ${MAX_ENTRANTS + 1}`);
}

export const pair = defineAction({
  name: 'review.pair',
  params: NO_PARAMS,
  async run(ctx) {
    const { idea_ids, matches_per_idea } = requestOf(ctx);
    const found = await findEntrants(ctx.db, ctx.run.project_id, idea_ids);
    const entrants = found.filter((idea) => found.some((other) => other !== idea && other.depth === idea.depth));
    for (const { title, depth } of found.filter((idea) => !entrants.includes(idea))) {
      ctx.log(`“${title}” sits out, since it is the only ${depth}.`, 'warning');
    }
    if (entrants.length === 0) return { error: 'Fewer than two ideas of one depth are left. Restore some, and retry.' };
    const field: Field = { ids: entrants.map(({ id }) => id), scheduled: schedule(entrants, matches_per_idea) };
    const planned = sum(field.scheduled);
    await ctx.commit(async (tx) => {
      await tx.execute(sql`update ideas set entered = true where id = any (${field.ids}::uuid[])`);
      await tx.execute(sql`insert into tournaments (voyage_id, project_id, planned)
        values (${ctx.run.id}, ${ctx.run.project_id}, ${planned}) on conflict (voyage_id) do update set planned = ${planned}`);
    });
    ctx.checkpoint.set('field', field);
    return { ideas: entrants.length, planned, plan_signal: { rounds: field.scheduled.length } };
  },
});

/** Saved before any match is played, with the ratings of that moment, so that a round entered again is the same round. */
async function pairsOf(ctx: ActionContext, round: number): Promise<Pair[]> {
  const saved = (number: number): Promise<Pair[] | undefined> => ctx.checkpoint.get(`pairs.${number}`);
  const fixed = await saved(round);
  if (fixed) return fixed;
  const { ids, scheduled } = (await ctx.checkpoint.get<Field>('field'))!;
  const earlier = (await Promise.all(range(1, round).map(saved))).flatMap((pairs) => pairs ?? []);
  const entrants = await findEntrants(ctx.db, ctx.run.project_id, ids);
  const pairs = pairRound(entrants, earlier, requestOf(ctx).matches_per_idea);
  await ctx.commit(async (tx) => {
    await tx.setCheckpoint(`pairs.${round}`, pairs);
    await tx.execute(sql`update tournaments set planned = planned + ${pairs.length - scheduled[round - 1]!}
      where voyage_id = ${ctx.run.id}`);
  });
  return pairs;
}

/** An idea plays once in a round, so no other match touches these two ratings. False if either has been trashed. */
async function record(
  tx: Tx,
  { run }: ActionContext,
  round: number,
  [pro, con]: Pair,
  minutes: Minutes,
): Promise<boolean> {
  const present = await tx.execute(sql`select from ideas where id in (${pro.id}, ${con.id}) and trashed_at is null
    order by id for no key update`);
  if (present < 2) return false;
  const { outcome, exchanges, rulings } = minutes;
  const shift = ratingShift(pro.rating, con.rating, outcome);
  await tx.execute(sql`insert into debates (id, project_id, voyage_id, round, pro_id, con_id, pro_rating, con_rating,
      shift, outcome, exchanges, rulings)
    values (${newId()}, ${run.project_id}, ${run.id}, ${round}, ${pro.id}, ${con.id}, ${pro.rating}, ${con.rating},
      ${shift}, ${outcome}, ${toJson(exchanges)}, ${toJson(rulings)})`);
  await tx.execute(sql`update ideas set rating = rating + change, wins = wins + (side = ${outcome})::int,
      draws = draws + (${outcome} = 'draw')::int, losses = losses + (${outcome} not in (side, 'draw'))::int
    from (values (${pro.id}::uuid, 'pro', ${shift}::float8), (${con.id}, 'con', ${-shift})) result (idea_id, side, change)
    where id = idea_id`);
  return true;
}

export const match = defineAction({
  name: 'review.match',
  description: 'Debates two ideas, and judges which is better.',
  stages: [DEBATE_STAGE, JUDGE_STAGE],
  params: z.object({ round: z.int().min(1) }),
  async run(ctx, { round }) {
    const desk = await Desk.open(ctx);
    const read = ({ id }: Entrant): Promise<IdeaDetail | undefined> =>
      ctx.db.row(sql`${selectIdea(id)} and trashed_at is null`);
    const matches = (await pairsOf(ctx, round)).map((sides, index) => ({ id: `Match ${index + 1}`, sides }));
    const result = await ctx.each(
      matches,
      async ({ sides }, item) => {
        const [pro, con] = await Promise.all(sides.map(read));
        if (!pro || !con) return 'skipped';
        const minutes = await debate(desk, item, { pro, con }, requestOf(ctx));
        if (!(await item.commit((tx) => record(tx, ctx, round, sides, minutes)))) return 'skipped';
        const verb = { pro: 'beat', con: 'lost to', draw: 'drew with' }[minutes.outcome];
        return item.log(`“${pro.title}” ${verb} “${con.title}”.`);
      },
      { label: ({ id }) => id },
    );
    const countedBefore = (await ctx.checkpoint.get<number>(`failed.${round}`)) ?? 0;
    if (result.failed === countedBefore) return result;
    await ctx.commit(async (tx) => {
      await tx.setCheckpoint(`failed.${round}`, result.failed);
      await tx.execute(sql`update tournaments set failed = failed + ${result.failed - countedBefore}
        where voyage_id = ${ctx.run.id}`);
    });
    return result;
  },
});

export const summarize = defineAction({
  name: 'review.summarize',
  params: NO_PARAMS,
  async run(ctx) {
    const { ids } = (await ctx.checkpoint.get<Field>('field'))!;
    const { planned, completed, failed } = (await latestTournament(ctx.db, ctx.run.project_id!))!;
    const standings = await findEntrants(ctx.db, ctx.run.project_id, ids);
    const partial = completed < planned;
    const words = WORDS[ctx.run.language];
    const lines = [
      words.tally(completed, planned, failed),
      '',
      `| ${words.standing.join(' | ')} |`,
      '| --- | ---: | ---: | ---: | ---: |',
      ...standings.map(
        ({ title, rating, wins, draws, losses }) =>
          `| ${[literal(title), Math.round(rating), wins, draws, losses].join(' | ')} |`,
      ),
    ];
    ctx.checkpoint.set('artifacts.leaderboard.md', lines.join('\n'));
    return { completed, planned, failed, partial };
  },
});
