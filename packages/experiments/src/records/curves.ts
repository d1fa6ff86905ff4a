import type { Curve } from '#contract';
import { empty, type Queries, sql } from '#db';

export const MAX_POINTS_IN_SERIES = 1000;

/** The least power of two whose multiples among `count` places are at most `most`. */
export function strideFor(count: number, most: number): number {
  let stride = 1;
  while (count > stride * most) stride *= 2;
  return stride;
}

/** A metric in each round and rerun, with at most `points` points, and the last value. */
export async function loadCurves(
  db: Queries,
  id: string,
  { name, points, round }: { name: string; points: number; round?: number },
): Promise<Curve[]> {
  const series = await db.rows<Omit<Curve, 'points'> & { id: string; step: number; value: number }>(sql`
    select series.id, round, seed, condition, count, step, value
    from experiment_jobs job join experiment_series series on job_id = job.id
    where experiment_id = ${id} and command = 'run' and status <> 'lost' and series.name = ${name}
      ${round ? sql`and round = ${round}` : empty}
    order by round, seed, condition`);
  const counts = series.map(({ count }) => count);
  const strides = counts.map((count) => strideFor(count, points));
  const thinned = await db.rows<Pick<Curve, 'points'>>(sql`select
      (select coalesce(json_agg(json_build_array(step, value) order by place), '[]') from experiment_points
        where series_id = wanted.id and place % stride = 0 and place < count - 1) as points
    from unnest(${series.map(({ id }) => id)}::uuid[], ${counts}::bigint[], ${strides}::bigint[])
      with ordinality as wanted(id, count, stride, position) order by position`);
  return series.map(({ round, seed, condition, count, step, value }, place) => ({
    round,
    seed,
    condition,
    count,
    points: [...thinned[place]!.points, [step, value]],
  }));
}
