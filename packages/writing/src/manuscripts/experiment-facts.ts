import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { clamp } from 'es-toolkit';
import { type ExperimentDetail, type FactPack, invalid, type ManuscriptFile } from '#contract';
import type { FigureFact, ResultFact } from '#contract';
import { type Queries, sql } from '#db';
import { figureHash, readExperiment } from '#experiments';
import { bullets } from '#ideas';
import { counted, paragraphs } from '#literature';
import type { Stores } from './versions.ts';

export interface ExperimentFacts extends Pick<FactPack, 'experiment' | 'hypotheses' | 'results' | 'figures'> {
  idea_id: string | null;
}

const slug = (name: string): string => name.replaceAll(/[^\w-]+/g, '_');

/** A metric's values line up in a table: its `largest` has three significant digits, and none has fewer than two. */
function printed(value: number, largest: number): string {
  const decimalsFor = (digits: number, size: number): number => (size ? digits - 1 - Math.floor(Math.log10(size)) : 0);
  return value.toFixed(clamp(Math.max(decimalsFor(3, largest), decimalsFor(2, Math.abs(value))), 0, 20));
}

function resultFacts({ results, plan, best_round, seeds_run }: ExperimentDetail): ResultFact[] {
  const baseline = plan!.conditions.find((condition) => condition.baseline)?.name;
  const facts = new Map<string, ResultFact>();
  for (const { metric, condition, values, mean, std, difference } of results) {
    const runs = `${seeds_run > 0 ? counted(values.length, 'seed') : 'a single run'} of round ${best_round}`;
    const base = results.find((other) => other.metric === metric && other.condition === baseline)?.mean;
    const largest = Math.max(...results.flatMap((other) => (other.metric === metric ? Math.abs(other.mean) : [])));
    let stem = `${slug(condition)}.${slug(metric)}`;
    while (facts.has(`${stem}.mean`)) stem += '_';
    function add(statistic: string, value: number, meaning: string, text = printed(value, largest)): void {
      const name = `${stem}.${statistic}`;
      facts.set(name, { name, value, text, meaning: `${meaning}, over ${runs}` });
    }
    add('mean', mean, `Mean ${metric} of ${condition}`);
    if (std !== null) add('std', std, `Standard deviation of ${metric} of ${condition}`);
    if (difference === null || condition === baseline) continue;
    const way = difference < 0 ? 'lower' : 'higher';
    add('difference', difference, `Mean ${metric} of ${condition} minus that of ${baseline}`);
    if (difference < 0)
      add('drop', -difference, `By how much mean ${metric} of ${condition} is lower than that of ${baseline}`);
    if (!base) continue;
    const percent = Math.abs((100 * difference) / base);
    add(
      'percent',
      percent,
      `By how many percent mean ${metric} of ${condition} is ${way} than that of ${baseline}`,
      percent.toFixed(1),
    );
  }
  return [...facts.values()];
}

/** How it was run, without any result: those are quoted only by name. */
function describe({ goal, idea_id, plan, rounds, best_round, seeds_run, settings }: ExperimentDetail): string {
  const { summary, conditions, primary_metric: primary } = plan!;
  const lineage: string[] = [];
  for (let number = best_round; number !== null;) {
    const round = rounds.find((each) => each.number === number)!;
    lineage.unshift(`Round ${round.number}: ${round.change}`);
    number = round.parent;
  }
  return paragraphs(
    idea_id ? '' : goal,
    summary,
    settings.notes,
    'Conditions:',
    bullets(
      conditions.map(
        ({ name, description, baseline }) => `${name}${baseline ? ' (the baseline)' : ''}: ${description}`,
      ),
    ),
    `The primary metric is ${primary.name} of ${primary.condition}, to ${primary.direction}.`,
    `${counted(rounds.length, 'round')} ran. The best one was chosen by the primary metric, and came about so:`,
    bullets(lineage),
    seeds_run > 0 ? `It was run again on ${counted(seeds_run, 'seed')}.` : 'It was run once, so its spread is unknown.',
  );
}

/** Settings such as a learning rate are recorded nowhere else. */
async function codeOf(db: Queries, { id, best_round }: ExperimentDetail): Promise<string> {
  const round = await db.row<{ written: [string, string | null][] }>(
    sql`select written from experiment_rounds where experiment_id = ${id} and number = ${best_round}`,
  );
  return paragraphs(...(round?.written ?? []).flatMap(([path, text]) => (text ? `## ${path}\n\n${text}` : [])));
}

export async function experimentFacts({ db }: Stores, project_id: string, id: string): Promise<ExperimentFacts> {
  const experiment = await readExperiment(db, project_id, id);
  if (!experiment?.report) {
    throw invalid({ field: 'experiment_id', message: 'must be an experiment of this topic that has its report' });
  }
  return {
    idea_id: experiment.idea_id,
    experiment: { id, title: experiment.title, text: describe(experiment), code: await codeOf(db, experiment) },
    hypotheses: experiment.hypotheses.map(({ statement, verdict }) => ({ statement, verdict })),
    results: resultFacts(experiment),
    figures: experiment.figures.map(({ name, caption }) => ({ path: `figures/${name}.pdf`, caption })),
  };
}

/** None once the experiment is deleted. */
export async function figureFiles({ db, files }: Stores, id: string, figures: FigureFact[]): Promise<ManuscriptFile[]> {
  const found: ManuscriptFile[] = [];
  for (const { path } of figures) {
    const file_hash = await figureHash(db, id, posix.basename(path));
    if (file_hash) found.push({ path, file_hash, size: (await stat(files.path(file_hash))).size });
  }
  return found;
}
