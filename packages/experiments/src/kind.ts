import { truncate } from 'es-toolkit/compat';
import { conflict, ExperimentRequest, invalid, notFound, type Voyage } from '#contract';
import { type Queries, recordActivity, sql, toJson } from '#db';
import { defineKind, type Host, type Junction, modelNotConfigured, type PlanEdit, type StepOf } from '#engine';
import { readIdeaText } from '#ideas';
import { joinedProject, sleep } from '#lab';
import { counted, type Requester } from '#literature';
import { findPlace } from './places/index.ts';
import { WORDS } from './report/words.ts';
import { analyze } from './steps/analyze.ts';
import type { Branch } from './steps/branches.ts';
import { DONE, STAGES } from './steps/common.ts';
import { planExperiment } from './steps/plan.ts';
import { setup, smoke } from './steps/prepare.ts';
import { run } from './steps/run.ts';
import { figures, report } from './steps/wrap-up.ts';

const actions = [planExperiment, setup, smoke, run, analyze, figures, report, sleep];
type Planned = StepOf<(typeof actions)[number]>;

const round = (number: number): Planned[] => [
  { title: `Run round ${number}`, action: 'experiment.run', params: {} },
  { title: `Analyse round ${number}`, action: 'experiment.analyze', params: {} },
];

/** In the plan from the start, so that tokens are held back for them and a spent budget still ends in a report. */
const WRAP_UP: Planned[] = [
  { title: 'Draw the figures', action: 'experiment.figures', params: {}, wrapup: true },
  { title: 'Write the report', action: 'experiment.report', params: {}, wrapup: true },
];

const plan = (): Planned[] => [
  { title: 'Plan the experiment', action: 'experiment.plan', params: {} },
  {
    title: 'Write the code and set up the host',
    action: 'experiment.setup',
    params: {},
    requires_gate: 'compute_budget',
  },
  {
    title: 'Try the code',
    action: 'experiment.smoke',
    params: {},
    acceptance: { checks: [{ kind: 'exit_code', value: 0 }] },
    on_failure: 'fail',
  },
  ...round(1),
  ...WRAP_UP,
];

function stepsFor(branch: Branch, { seeds }: ExperimentRequest): PlanEdit<Planned> {
  switch (branch.to) {
    case 'ask': {
      const title = `Weigh the answer about round ${branch.round}`;
      const add: Planned[] = [{ title, action: 'experiment.analyze', params: {} }];
      return { reason: 'The analysis has a question.', ask: branch.question, add };
    }
    case 'round':
      return { reason: 'Another round is worth trying.', add: round(branch.round) };
    case 'stop': {
      const title = `Run round ${branch.rerun} again on ${counted(seeds, 'seed')}`;
      const add: Planned[] = branch.rerun ? [{ title, action: 'experiment.run', params: { seeds: true } }] : [];
      return { reason: WORDS.en.stops[branch.why], add };
    }
  }
}

/** Whatever a model has made of the plan, a branch is followed by the figures and the report, and by nothing else. */
function followBranch(signal: unknown, { params, later }: Junction<ExperimentRequest>): PlanEdit<Planned> {
  const edit = stepsFor(signal as Branch, params);
  const isIntact = later.map(({ action }) => action).join() === WRAP_UP.map(({ action }) => action).join();
  return isIntact ? edit : { ...edit, add: [...edit.add!, ...WRAP_UP], obsolete: later.map(({ seq }) => seq) };
}

async function aimOf(
  db: Queries,
  project_id: string,
  { idea_id, goal }: ExperimentRequest,
): Promise<{ title: string; text: string }> {
  if (!idea_id) return { title: truncate(goal!.split('\n')[0]!, { length: 200 }).toWellFormed(), text: goal! };
  const idea = await readIdeaText(db, project_id, idea_id);
  if (!idea) throw notFound('idea');
  if (idea.status !== 'promoted') {
    throw conflict(
      'IDEA_NOT_PROMOTED',
      'Only a promoted idea can be put to an experiment. Promote it, or give a goal.',
    );
  }
  return idea;
}

export const experiment = defineKind({
  name: 'experiment',
  mode: 'loop',
  level: 'topic',
  params: ExperimentRequest,
  actions,
  creator_steers: true,
  gates: ['compute_budget'],
  done_criteria: Object.values(DONE).map((key) => ({ kind: 'artifact_exists', key })),
  plan,
  onSignal: followBranch,
  async admit({ db, project_id, created_by, params, hasModel }) {
    await aimOf(db, project_id!, params);
    await findPlace(db, created_by!, params.host_id);
    const code = sql`select from starting_codes where id = ${params.code_id} and project_id = ${project_id}`;
    if (params.code_id && !(await db.execute(code))) {
      throw invalid({ field: 'code_id', message: 'must be code that was uploaded to this topic' });
    }
    if (!(await hasModel(Object.values(STAGES)))) throw modelNotConfigured();
    return { max_tokens: params.budget.max_tokens };
  },
  async started(tx, { id, project_id, created_by, params }) {
    const { idea_id = null, code_id = null, host_id } = params;
    const { title, text } = await aimOf(tx, project_id!, params);
    const { name } = await findPlace(tx, created_by!, host_id);
    await tx.execute(sql`insert into experiments
        (id, voyage_id, project_id, idea_id, code_id, created_by, title, goal, settings, host_id, host_name)
      values (${id}, ${id}, ${project_id}, ${idea_id}, ${code_id}, ${created_by}, ${title}, ${text}, ${toJson(params)},
        ${host_id}, ${name})`);
    const details = { experiment_id: id, title };
    await recordActivity(tx, { kind: 'experiment.started', project_id: project_id!, user_id: created_by, details });
  },
});

export async function startExperiment(
  host: Host,
  by: Requester,
  project_id: string,
  params: ExperimentRequest,
): Promise<Voyage> {
  await joinedProject(host.db, by.viewer, project_id);
  const { title } = await aimOf(host.db, project_id, params);
  return host.tasks.start(experiment, { ...by, project_id, goal: title, params });
}
