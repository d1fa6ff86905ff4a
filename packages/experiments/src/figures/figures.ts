import { uniq } from 'es-toolkit';
import type { ExperimentDetail, ExperimentFigure, Language } from '#contract';
import { type FileStore, type Queries, sql, toJson, type Tx } from '#db';
import { loadCurves } from '../records/curves.ts';
import { keepFile } from '../records/store.ts';
import { WORDS } from '../report/words.ts';
import type { Trace } from './charts.ts';
import { type Drawing, type Point, toPdf, toSvg } from './shapes.ts';

const MAX_CURVE_FIGURES = 6;
const POINTS_IN_CURVE = 500;
/** Latin, Greek and Cyrillic. A metric in another script is named by the caption alone. */
const IN_FONT = /^[ -~\u00a0-\u052f]+$/;

export interface DrawnFigure extends ExperimentFigure {
  hashes: { svg: string; pdf: string };
}

async function layOut(
  db: Queries,
  experiment: ExperimentDetail,
  language: Language,
): Promise<(ExperimentFigure & Drawing)[]> {
  const { id, plan, results, rounds, best_round } = experiment;
  if (!plan || !best_round) return [];
  const { lineChart, spreadChart } = await import('./charts.ts');
  const { captions } = WORDS[language];
  const primary = plan.primary_metric.name;
  const tracesOf = (pointsOf: (condition: string) => Point[] | undefined): Trace[] =>
    plan.conditions
      .map(({ name }, place) => ({ label: name, place, points: pointsOf(name) ?? [] }))
      .filter(({ points }) => points.length > 0);

  const compared = plan.conditions.flatMap(({ name }, place) =>
    results.flatMap((result) => (result.metric === primary && result.condition === name ? { ...result, place } : [])),
  );
  const figures = [{ name: 'comparison', caption: captions.comparison(primary), ...spreadChart(compared, primary) }];

  const byRound = tracesOf((condition) =>
    rounds.flatMap(({ number, job }) =>
      (job?.finals ?? [])
        .filter((final) => final.name === primary && final.condition === condition)
        .map(({ value }): Point => [number, value]),
    ),
  );
  if (byRound.some(({ points }) => points.length > 1)) {
    figures.push({ name: 'rounds', caption: captions.rounds(primary), ...lineChart(byRound, 'round', primary) });
  }

  const metrics = uniq(results.map((result) => result.metric)).slice(0, MAX_CURVE_FIGURES);
  for (const [place, metric] of metrics.entries()) {
    // A file name that TeX takes, and that no other metric has.
    const name = /^\w{1,60}$/.test(metric)
      ? `curves_${metric}`
      : `curves${place}_${metric.replaceAll(/\W/g, '').slice(0, 60)}`;
    const label = IN_FONT.test(metric) ? metric.slice(0, 40) : 'value';
    const curves = await loadCurves(db, id, { name: metric, points: POINTS_IN_CURVE, round: best_round });
    const traces = tracesOf(
      (wanted) => curves.find(({ seed, condition }) => seed === 0 && condition === wanted)?.points,
    );
    if (traces.every(({ points }) => points.length < 2)) continue;
    figures.push({ name, caption: captions.curves(metric, best_round), ...lineChart(traces, 'step', label) });
  }
  return figures;
}

export async function drawFigures(
  { db, files }: { db: Queries; files: FileStore },
  experiment: ExperimentDetail,
  language: Language,
): Promise<DrawnFigure[]> {
  return Array.fromAsync(await layOut(db, experiment, language), async ({ name, caption, ...drawing }) => ({
    name,
    caption,
    hashes: { svg: await files.put(toSvg(drawing)), pdf: await files.put(await toPdf(drawing)) },
  }));
}

export async function saveFigures(tx: Tx, id: string, drawn: DrawnFigure[]): Promise<void> {
  await tx.execute(sql`delete from experiment_files where experiment_id = ${id} and starts_with(path, 'figures/')`);
  for (const { name, hashes } of drawn) {
    for (const [format, hash] of Object.entries(hashes)) await keepFile(tx, id, `figures/${name}.${format}`, hash);
  }
  const figures = drawn.map(({ name, caption }) => ({ name, caption }));
  await tx.execute(sql`update experiments set figures = ${toJson(figures)} where id = ${id}`);
}
