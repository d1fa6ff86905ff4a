// A lab that is caught with tasks in every status, and what it takes to finish them.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, isFinished, type PlannedStep, type Voyage, type VoyageStatus } from '#contract';
import { type ModelScript, type ModelServer, playLibrarian, type ProcessLab } from '#testkit';

const POLL_MS = 100;
const PATIENCE_MS = 120_000;
const LIBRARY = {
  statement: 'Retrieval-augmented generation',
  categories: ['cs.CL'],
  keywords: ['retrieval-augmented generation'],
};
const KNOBS = { max_papers: 3, compile_top_n: 1, snowball_depth: 0 };

const write = (part: string, more?: Partial<PlannedStep>): PlannedStep => ({
  title: part,
  action: 'llm.complete',
  params: { prompt: `Write the ${part} of {goal}.`, artifact: part },
  ...more,
});
const judged: Partial<PlannedStep> = { acceptance: { checks: [{ kind: 'llm_rubric', rubric: 'It is ready.' }] } };

/** Each goal is unique, so that the model can tell the tasks apart. */
const WORKFLOWS: Record<string, { status: VoyageStatus; last: PlannedStep }> = {
  'a finished task': { status: 'done', last: write('end') },
  'a task at a gate': { status: 'paused_gate', last: write('end', { requires_gate: 'compute_budget' }) },
  'a cancelled task': { status: 'cancelled', last: write('end', { requires_gate: 'compute_budget' }) },
  'a task that asks': { status: 'paused_ask', last: write('flawed end', { ...judged, on_failure: 'fail' }) },
  'a task given up': { status: 'failed', last: write('flawed end', { ...judged, on_failure: 'fail' }) },
  'a task in a call': { status: 'executing', last: write('slow end') },
  'a task being judged': { status: 'verifying', last: write('puzzling end', judged) },
  'a task being replanned': { status: 'replanning', last: write('flawed end', judged) },
  'a sleeping task': { status: 'executing', last: { title: 'nap', action: 'sleep', params: { seconds: 5 } } },
};

/** Calls that made a step pass before the backup, and so must never be made again. */
export const PAID_FOR = 'Write the beginning';

async function until<Value>(read: () => Promise<Value | false | undefined>): Promise<Value> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const value = await read();
    if (value) return value;
    await sleep(POLL_MS, null, { signal });
  }
}

export const tasksOf = async (api: Client): Promise<Voyage[]> =>
  (await api('GET /voyages', { query: { limit: 200 } })).items.filter(({ kind }) => kind !== 'daily_feed_sync');

const stubborn: ModelScript = ({ schema_name, prompt }) => {
  if (schema_name === 'navigator') return { hang: true };
  if (schema_name === 'sextant')
    return prompt.includes('puzzling') ? { hang: true } : { json: { passed: false, reason: 'Not yet.' } };
  return prompt.includes('slow end') ? { hang: true } : undefined;
};

export function playAlong(model: ModelServer): void {
  playLibrarian(model);
  model.onSchema('sextant', () => ({ passed: true, reason: 'It is ready.' }));
  model.onSchema('navigator', () => ({ reason: 'Try anew.', decision: 'edit', add_nodes: [write('end')] }));
}

/** `freezeWorker` stops the lab's only worker where it is. */
export async function leaveUnfinished(lab: ProcessLab, freezeWorker: () => void): Promise<void> {
  const { api } = lab.admin;
  const reaches = (id: string, status: VoyageStatus) =>
    until(async () => {
      const task = await api('GET /voyages/:id', { params: { id } });
      return task.status === status && task;
    });
  async function build(name: string, definition = LIBRARY): Promise<string> {
    const { id } = await api('POST /libraries', { body: { name, definition } });
    return (await api('POST /libraries/:id/ingest/run', { params: { id }, body: { mode: 'bootstrap', knobs: KNOBS } }))
      .id;
  }
  const { id: project_id } = await api('POST /projects', { body: { name: 'Upgrades' } });
  async function run(goal: string, last: PlannedStep): Promise<string> {
    const skill = await api('POST /skills', {
      body: { name: goal, kind: 'workflow', steps: [write('beginning'), last] },
    });
    return (await api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id, goal } })).id;
  }

  await api('POST /admin/providers', {
    body: { name: 'Spare', base_url: lab.model.url, api_key: 'a-stored-key-of-a-provider' },
  });
  playLibrarian(lab.model);
  await reaches(await build('Built'), 'done');
  lab.sources.rule({ source: 'arxiv_api', reply: { status: 403 } });
  await reaches(await build('Paused'), 'paused_error');
  lab.sources.heal();
  let scorings = 0;
  lab.model.script((call) => (call.schema_name === 'relevance' && ++scorings > 1 ? { hang: true } : stubborn(call)));
  const halfBuilt = await build('Half built');
  await until(
    async () => scorings > 1 && (await api('GET /voyages/:id', { params: { id: halfBuilt } })).progress?.done === 1,
  );

  for (const [goal, { status, last }] of Object.entries(WORKFLOWS)) {
    const id = await run(goal, last);
    const params = { id };
    await until(async () => (await api('GET /voyages/:id', { params })).cursor > 0);
    if (status === 'cancelled') await api('POST /voyages/:id/cancel', { params });
    if (status === 'failed') {
      const message_id = (await reaches(id, 'paused_ask')).open_ask!.id;
      await api('POST /voyages/:id/asks/:message_id/answer', { params: { id, message_id }, body: { choice: 'abort' } });
    }
    if (last.action === 'sleep') await until(async () => (await api('GET /admin/workers')).sleeping > 0);
    else await reaches(id, status);
  }
  freezeWorker();
  await api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'a task that no worker has seen' } });
}

/** Approves, answers and resumes as a person would, until no task is left unfinished. */
export function finishAll(api: Client): Promise<Voyage[]> {
  const resumed = new Set<string>();
  return until(async () => {
    for (const { gate, ask, voyage } of (await api('GET /inbox')).items) {
      if (gate) await api('POST /gates/:id/approve', { params: { id: gate.id }, body: {} });
      const params = ask && { id: voyage!.id, message_id: ask.id };
      if (params) await api('POST /voyages/:id/asks/:message_id/answer', { params, body: { choice: 'retry' } });
    }
    const tasks = await tasksOf(api);
    for (const { id, status, status_reason } of tasks) {
      if (status !== 'paused_error') continue;
      if (resumed.has(id)) throw new Error(`A task is paused again: ${status_reason}`);
      resumed.add(id);
      await api('POST /voyages/:id/resume', { params: { id } });
    }
    return tasks.every(({ status }) => isFinished(status)) && tasks;
  });
}
