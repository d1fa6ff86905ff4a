// One record of each sort, made by the product itself. A generated lab is filled with altered copies of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { isIn, type PlannedStep, type VoyageStatus } from '#contract';
import { sql } from '#db';
import { addFinishedExperiment, makePdf, playAgent, playAuthor, playLibrarian, playPresenter } from '#testkit';
import { playReferee, playSupervisor, type ProcessLab } from '#testkit';
import { MODEL_CALL } from '../load/work.ts';

export const DEFINITION = {
  statement: 'Retrieval-augmented generation',
  categories: ['cs.CL'],
  keywords: ['retrieval-augmented generation'],
};
export const FINGERPRINT = `SHA256:${'A'.repeat(43)}`;

type Ending = 'gated' | 'asking';
type Work = 'build' | 'upload' | 'custom' | 'forge' | 'tournament' | 'agent' | 'deck' | 'draft' | 'review';

/** By their ids. */
export interface Originals {
  tasks: Record<Work | Ending, string>;
  experiment: string;
}

export async function makeOriginals(lab: ProcessLab): Promise<Originals> {
  for (const play of [playLibrarian, playPresenter, playSupervisor, playReferee, playAgent, playAuthor])
    play(lab.model);
  const { api } = lab.admin;
  async function run(starting: Promise<{ id: string }>, expected: VoyageStatus = 'done'): Promise<string> {
    const params = { id: (await starting).id };
    let task = await api('GET /voyages/:id', { params });
    while (isIn('active', task.status)) task = await sleep(100).then(() => api('GET /voyages/:id', { params }));
    if (task.status !== expected) throw new Error(`${task.kind} ended as ${task.status}: ${task.status_reason}`);
    return task.id;
  }

  const topic = { id: (await api('POST /projects', { body: { name: 'Originals' } })).id };
  const library = { id: (await api('POST /libraries', { body: { name: 'Originals', definition: DEFINITION } })).id };
  await api('PUT /projects/:id/libraries/:library_id', { params: { ...topic, library_id: library.id } });
  const knobs = { max_papers: 6, compile_top_n: 3, snowball_depth: 0 };
  const build = await run(
    api('POST /libraries/:id/ingest/run', { params: library, body: { mode: 'bootstrap', knobs } }),
  );
  const sections = [{ heading: 'Introduction', paragraphs: ['An unpublished draft. '.repeat(30)] }];
  const printed = await makePdf({ title: 'On drafts and their uses', sections, figures: ['A draft'] });
  const pdf = new File([new Uint8Array(printed)], 'draft.pdf');
  const upload = await run(api('POST /libraries/:id/import', { params: library, body: pdf }));

  async function workflow(steps: PlannedStep[], expected?: VoyageStatus, max_tokens?: number): Promise<string> {
    const params = await api('POST /skills', { body: { name: `Ends ${expected}`, kind: 'workflow', steps } });
    const body = { project_id: topic.id, budget: { max_tokens } };
    return run(api('POST /skills/:id/run', { params, body }), expected);
  }
  const note = { title: 'Note', action: 'artifact.write', params: { name: 'note', content: 'A note' } };
  const custom = await workflow([MODEL_CALL, MODEL_CALL, MODEL_CALL, MODEL_CALL, note], 'done');
  const gated = await workflow([note, { ...MODEL_CALL, requires_gate: 'sign_off' }], 'paused_gate');
  const asking = await workflow([note, MODEL_CALL], 'paused_ask', 1);

  const forge = await run(api('POST /projects/:id/forge', { params: topic, body: { knobs: { num_ideas: 2 } } }));
  const tournament = await run(api('POST /projects/:id/review/tournament', { params: topic, body: { rounds: 1 } }));
  const agent = await run(api('POST /projects/:id/agent-tasks', { params: topic, body: { prompt: 'Survey' } }));
  const { items } = await api('GET /libraries/:id/papers', { params: library, query: { status: 'compiled' } });
  const paper_ids = items.slice(0, 1).map(({ id }) => id);
  const deck = await run(api('POST /projects/:id/presentations', { params: topic, body: { paper_ids } }));

  const experiment = await addFinishedExperiment(lab, topic.id);
  const body = { title: 'Rings', experiment_id: experiment };
  const manuscript = { id: (await api('POST /projects/:id/manuscripts', { params: topic, body })).id };
  const draft = await run(api('POST /manuscripts/:id/draft', { params: manuscript, body: {} }));
  await api('POST /manuscripts/:id/compile', { params: manuscript });
  const review = await run(api('POST /manuscripts/:id/review', { params: manuscript, body: {} }));

  // Each pass adds an admin of its own.
  await lab.db.execute(sql`update users set email = 'founder@example.org'`);
  const tasks = { build, upload, custom, gated, asking, forge, tournament, agent, deck, draft, review };
  return { tasks, experiment };
}
