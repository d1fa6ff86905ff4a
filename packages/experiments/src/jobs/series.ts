import type { ExperimentPlan } from '#contract';
import { newId, sql, toJson, type Tx } from '#db';
import { MAX_POINTS_IN_SERIES, strideFor } from '../records/curves.ts';
import type { MetricLine } from './output.ts';

export const MAX_SERIES_IN_JOB = 200;

interface Series {
  id: string;
  name: string;
  condition: string;
  count: number;
  step: number;
  value: number;
}

const keyOf = (name: string, condition: string): string => JSON.stringify([name, condition]);
const strideOf = ({ count }: Pick<Series, 'count'>): number => strideFor(count, MAX_POINTS_IN_SERIES);

/** Adds values to a job's series, whose size stays bounded. Resolves to how many were refused, for too many names. */
export async function recordMetrics(
  tx: Tx,
  job_id: string,
  plan: ExperimentPlan,
  lines: MetricLine[],
): Promise<number> {
  if (lines.length === 0) return 0;
  const { conditions, primary_metric: primary } = plan;
  const unnamed = conditions.length === 1 ? conditions[0]!.name : '';
  const stored = await tx.rows<Series>(sql`select * from experiment_series where job_id = ${job_id}`);
  const known = new Map(stored.map((series) => [keyOf(series.name, series.condition), series]));
  const strides = new Map(stored.map((series) => [series.id, strideOf(series)]));
  const added = new Map<Series, { series_id: string; place: number; step: number; value: number }[]>();
  let refused = 0;
  for (const { name, step, value, ...line } of lines) {
    const condition = line.condition ?? unnamed;
    const key = keyOf(name, condition);
    const isPlanned = name === primary.name && conditions.some((planned) => planned.name === condition);
    if (!known.has(key) && known.size >= MAX_SERIES_IN_JOB && !isPlanned) {
      refused++;
      continue;
    }
    const series = known.getOrInsertComputed(key, () => ({ id: newId(), name, condition, count: 0, step: 0, value }));
    const place = series.count++;
    Object.assign(series, { step: step ?? place, value });
    added.getOrInsert(series, []).push({ series_id: series.id, place, step: series.step, value });
  }

  await tx.execute(sql`insert into experiment_series (job_id, id, name, condition, count, step, value)
    select ${job_id}, series.* from json_to_recordset(${toJson([...added.keys()])})
      as series(id uuid, name text, condition text, count bigint, step float8, value float8)
    on conflict (id) do update set count = excluded.count, step = excluded.step, value = excluded.value`);
  const points = [...added].flatMap(([series, all]) => all.filter(({ place }) => place % strideOf(series) === 0));
  await tx.execute(sql`insert into experiment_points (series_id, place, step, value)
    select * from json_to_recordset(${toJson(points)}) as point(series_id uuid, place bigint, step float8, value float8)`);
  for (const series of stored.filter((grown) => strideOf(grown) > strides.get(grown.id)!)) {
    await tx.execute(
      sql`delete from experiment_points where series_id = ${series.id} and place % ${strideOf(series)} <> 0`,
    );
  }
  return refused;
}
