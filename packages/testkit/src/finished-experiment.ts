import { range } from 'es-toolkit';
import { ExperimentRequest, SANDBOX } from '#contract';
import { newId, sql, toJson } from '#db';
import { composeReport, drawFigures, readExperiment, recordMetrics, saveFigures } from '#experiments';
import { EXPERIMENT_PLAN, trainingProgram } from './experimenter.ts';
import type { Grounds } from './lab/grounds.ts';

const GOAL = 'Does a hidden layer help to separate a disc from a ring?';
const EPOCHS = 10;
const CHANGES = ['A linear model and a network with two hidden units.', 'Widen the hidden layer to eight units.'];

/** Made-up final accuracies. The last three are the best round's seeds: 0.592 ± 0.010 against 0.935 ± 0.015. */
const RUNS = [
  { round: 1, seed: 0, linear: 0.59, hidden_layer: 0.78 },
  { round: 2, seed: 0, linear: 0.59, hidden_layer: 0.94 },
  { round: 2, seed: 1, linear: 0.58, hidden_layer: 0.92 },
  { round: 2, seed: 2, linear: 0.6, hidden_layer: 0.935 },
  { round: 2, seed: 3, linear: 0.595, hidden_layer: 0.95 },
];

const PROSE = {
  summary: 'A hidden layer separates the disc from the ring, and a linear model does not.',
  hypotheses: [
    { verdict: 'supported' as const, evidence: 'The network is ahead on every seed.' },
    { verdict: 'open' as const, evidence: 'It was not tried.' },
  ],
  limits: ['The data is generated, and small.'],
};

/** The records of a finished experiment, with real figures and a report, made without a host or a model. */
export async function addFinishedExperiment(
  { db, files }: Pick<Grounds, 'db' | 'files'>,
  project_id: string,
  { idea_id = null }: { idea_id?: string | null } = {},
): Promise<string> {
  const id = newId();
  const settings = ExperimentRequest.parse({ host_id: SANDBOX, ...(idea_id ? { idea_id } : { goal: GOAL }) });
  await db.transaction(async (tx) => {
    await tx.execute(sql`insert into experiments
        (id, project_id, idea_id, title, goal, settings, host_id, host_name, plan, best_round, best_score, stop_reason)
      values (${id}, ${project_id}, ${idea_id}, ${GOAL}, ${GOAL}, ${toJson(settings)}, ${SANDBOX}, 'Sandbox',
        ${toJson(EXPERIMENT_PLAN)}, 2, 0.94, 'decided')`);
    for (const [place, change] of CHANGES.entries()) {
      const written = [['train.py', trainingProgram().replace('UNITS = 2', `UNITS = ${place ? 8 : 2}`)]];
      await tx.execute(sql`insert into experiment_rounds (experiment_id, number, parent, change, repairs, written)
        values (${id}, ${place + 1}, ${place || null}, ${change}, '[]', ${toJson(written)})`);
    }
    for (const { round, seed, ...finals } of RUNS) {
      const [job_id, name] = [newId(), `round-${round}-seed-${seed}`];
      await tx.execute(sql`insert into experiment_jobs (id, experiment_id, name, purpose, command, round, seed, status, exit_code, seconds)
        values (${job_id}, ${id}, ${name}, ${name}, 'run', ${round}, ${seed}, 'exited', 0, 1)`);
      const lines = Object.entries(finals).flatMap(([condition, final]) =>
        range(1, EPOCHS + 1).flatMap((step) => {
          const value = final - (final - 0.5) * (1 - step / EPOCHS) ** 2;
          return [
            { name: 'accuracy', condition, step, value },
            { name: 'loss', condition, step, value: -Math.log(value) },
          ];
        }),
      );
      await recordMetrics(tx, job_id, EXPERIMENT_PLAN, lines);
    }
  });
  const drawn = await drawFigures({ db, files }, (await readExperiment(db, project_id, id))!, 'en');
  await db.transaction((tx) => saveFigures(tx, id, drawn));
  const { markdown, verdicts } = composeReport((await readExperiment(db, project_id, id))!, PROSE, 'en', new Map());
  await db.execute(sql`update experiments set report = ${markdown}, findings = ${toJson(verdicts)} where id = ${id}`);
  return id;
}
