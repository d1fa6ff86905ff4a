import { expect } from 'vitest';
import { sql } from '#db';
import {
  addFinishedExperiment,
  type Lab,
  makePdf,
  type Member,
  playAgent,
  playLibrarian,
  playPresenter,
  playReferee,
  playSupervisor,
} from '#testkit';
import { newLibrary, RAG, settled } from '../../../../packages/literature/test/wiki/helpers.ts';
import { FINGERPRINT, type Records } from './inputs.ts';

const first = ({ items }: { items: { id: string }[] }): string => items[0]!.id;

/** What anyone can make without running a task. Every name in it has the `mark`. */
export async function plainRecords(lab: Lab, member: Member, mark: string): Promise<Records> {
  const { api } = member;
  const project = await api('POST /projects', { body: { name: mark } });
  const params = { id: project.id };
  const definition = { ...RAG, statement: `${RAG.statement} ${mark}` };
  const library = await newLibrary(member, { name: mark, definition, visibility: 'personal' });
  await api('PUT /projects/:id/libraries/:library_id', { params: { ...params, library_id: library.id } });
  const step = { title: mark, action: 'artifact.write', params: { name: mark, content: mark } };
  const steps = [step, { ...step, requires_gate: 'sign_off' }];
  const skill = await api('POST /skills', { body: { name: mark, kind: 'workflow', visibility: 'personal', steps } });
  const voyage = await api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id: project.id } });
  const { steps: planned, pending_gate } = await settled(member, voyage);
  const idea = await api('POST /projects/:id/ideas', { params, body: { title: mark, summary: mark } });
  const comment = await api('POST /ideas/:id/comments', { params: { id: idea.id }, body: { text: mark } });
  const token = await (await member.signIn())('POST /me/tokens', { body: { name: mark } });
  const { hostname: address, port } = new URL(lab.model.url);
  const host = await api('POST /hosts', { body: { name: mark, address, port: Number(port), username: mark } });
  const manuscript = await api('POST /projects/:id/manuscripts', { params, body: { title: mark } });
  return {
    manuscripts: manuscript.id,
    projects: project.id,
    libraries: library.id,
    skills: skill.id,
    voyages: voyage.id,
    steps: planned[0]!.id,
    gates: pending_gate!.id,
    ideas: idea.id,
    comments: comment.id,
    tokens: token.id,
    hosts: host.id,
    members: member.id,
  };
}

/** One record of every kind that a path names. A new kind of record is added here. */
export async function allRecords(lab: Lab, member: Member, mark: string): Promise<Records> {
  for (const play of [playLibrarian, playPresenter, playSupervisor, playReferee, playAgent]) play(lab.model);
  const records = await plainRecords(lab, member, mark);
  const { api } = member;
  const [topic, library] = [{ id: records.projects! }, { id: records.libraries! }];
  async function run(starting: Promise<{ id: string }>, status = 'done') {
    const task = await settled(member, await starting);
    expect(task).toMatchObject({ status });
    return task;
  }

  const knobs = { max_papers: 3, snowball_depth: 0 };
  await run(api('POST /libraries/:id/ingest/run', { params: library, body: { mode: 'bootstrap', knobs } }));
  const sections = [{ heading: 'Introduction', paragraphs: [`${mark} is unpublished. `.repeat(30)] }];
  const pdf = await makePdf({ title: `On ${mark} and its uses`, sections, figures: [mark] });
  const upload = await run(
    api('POST /libraries/:id/import', { params: library, body: new File([pdf], `${mark}.pdf`) }),
  );
  const papers = first(await api('GET /libraries/:id/papers', { params: library, query: { q: mark } }));

  await api('POST /projects/:id/ideas', { params: topic, body: { title: `Another ${mark}`, summary: mark } });
  await run(api('POST /projects/:id/review/tournament', { params: topic, body: { rounds: 1, matches_per_idea: 1 } }));
  const agent = await run(api('POST /projects/:id/agent-tasks', { params: topic, body: { prompt: mark } }));
  const penniless = { kind: 'demo', project_id: topic.id, goal: mark, budget: { max_tokens: 1 } } as const;
  const asking = await run(api('POST /voyages', { body: penniless }), 'paused_ask');
  const listed = new File([`Title,Authors\nA draft on ${mark},Uma Rao`], 'mine.csv');
  await run(api('POST /libraries/:id/import', { params: library, body: listed }));
  await api('PUT /me/author-profile', { body: { name_variants: ['Uma Rao', mark] } });

  const host_id = records.hosts!;
  await api('PUT /hosts/:id/host-key', { params: { id: host_id }, body: { hop: 'host', fingerprint: FINGERPRINT } });
  const experiments = await addFinishedExperiment(lab, topic.id);
  const job = await lab.db.row<{ id: string }>(
    sql`select id from experiment_jobs where experiment_id = ${experiments}`,
  );
  const deck = await run(api('POST /projects/:id/presentations', { params: topic, body: { paper_ids: [papers] } }));
  const manuscript = { id: records.manuscripts! };
  await run(api('POST /manuscripts/:id/review', { params: manuscript, body: { citations_only: true } }));

  return {
    ...records,
    presentations: deck.id,
    reviews: first(await api('GET /manuscripts/:id/reviews', { params: manuscript })),
    experiments,
    jobs: job!.id,
    papers,
    documents: (await api('GET /papers/:id/document', { params: { id: papers } })).id,
    concepts: first(await api('GET /libraries/:id/concepts', { params: library })),
    imports: upload.id,
    debates: first(await api('GET /projects/:id/debates', { params: topic })),
    'agent-tasks': agent.id,
    asks: asking.open_ask!.id,
    publications: first(await api('GET /me/publications')),
    curators: member.id,
  };
}

/** What the whole lab shares, and only admins change. */
export async function labRecords(lab: Lab): Promise<Records> {
  const provider = await lab.admin.api('POST /admin/providers', { body: { name: 'Spare', base_url: lab.model.url } });
  const invitation = await (await lab.admin.signIn())('POST /admin/invitations', { body: {} });
  const webhook = await lab.admin.api('POST /admin/webhooks', { body: { name: 'Chat', url: lab.model.url } });
  const delivery = await lab.admin.api('POST /admin/webhooks/:id/test', { params: { id: webhook.id } });
  return {
    webhooks: webhook.id,
    deliveries: delivery.id,
    providers: provider.id,
    keys: provider.id,
    invitations: invitation.id,
    users: (await lab.addUser()).id,
  };
}
