// Each errand makes real calls in an order that works, and ends the tasks that it starts.
import { randomUUID } from 'node:crypto';
import { omit } from 'es-toolkit';
import { ZipFile } from 'yazl';
import { buffer } from 'node:stream/consumers';
import { createClient } from '#contract';
import { sql } from '#db';
import { MODEL_CALL } from '../load/work.ts';
import { DEFINITION, FINGERPRINT } from './originals.ts';
import type { Errand, Visit } from './visit.ts';

const ROUNDS = 3;

type Identified = { id: string };

const ended = async ({ api }: Visit, starting: Promise<Identified>): Promise<Identified> =>
  api('POST /voyages/:id/cancel', { params: { id: (await starting).id } });

async function zipOf(path: string, text: string): Promise<File> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return new File([new Uint8Array(await buffer(zip.outputStream))], 'files.zip');
}

/** A copy of a generated task that waits in this way, since each can be steered only once. */
export async function waitingTask(
  visit: Visit,
  status: 'paused_gate' | 'paused_ask' | 'paused_error',
): Promise<Identified> {
  const [id, original] = [randomUUID(), status === 'paused_error' ? 'paused_ask' : status];
  await visit.lab.db
    .execute(sql`with original as (select * from voyage_runs where status = ${original} order by id limit 1),
    run as (insert into voyage_runs select (jsonb_populate_record(null::voyage_runs, to_jsonb(original) || jsonb_build_object('id', ${id}::text,
      'status', ${status}::text, 'project_id', ${visit.any('projects').id}::text))).* from original),
    steps as (insert into voyage_steps (run_id, seq, rank, status, definition, state) select ${id}::uuid, seq, rank, step.status, definition, state
      from voyage_steps step join original on id = run_id),
    gates as (insert into gates select (json_populate_record(gate, json_build_object('id', gen_random_uuid(), 'voyage_id', ${id}::text,
      'subject_id', gen_random_uuid()))).* from gates gate join original on original.id = voyage_id)
    insert into voyage_messages select (json_populate_record(message, json_build_object('id', gen_random_uuid(), 'run_id', ${id}::text))).*
      from voyage_messages message join original on original.id = run_id where original.status = ${status}`);
  return { id };
}

const FOR_ALL: Record<string, Errand['run']> = {
  async account(visit) {
    const { api, member, lab } = visit;
    const { email, password } = member;
    await visit.timed(createClient({ url: lab.url }))('POST /auth/sign-in', { body: { email, password } });
    const session = visit.timed(await member.signIn());
    await api('PATCH /me', { body: { language: 'en' } });
    await api('DELETE /me/tokens/:id', { params: await session('POST /me/tokens', { body: { name: 'Spare' } }) });
    await session('POST /auth/sign-out');
  },

  async topics(visit) {
    const { api } = visit;
    const { id } = await api('POST /projects', { body: { name: 'New' } });
    const [params, { id: user_id, email }] = [{ id }, visit.any('users')];
    await api('PATCH /projects/:id', { params, body: { name: 'Newer' } });
    await api('POST /projects/:id/members', { params, body: { email: email! } });
    await api('PATCH /projects/:id/members/:user_id', { params: { id, user_id }, body: { role: 'owner' } });
    await api('DELETE /projects/:id/members/:user_id', { params: { id, user_id } });
    const link = { params: { id, library_id: visit.any('libraries').id } };
    await api('PUT /projects/:id/libraries/:library_id', link);
    await ended(visit, api('POST /projects/:id/ingest', { params, body: { mode: 'bootstrap' } }));
    await api('DELETE /projects/:id/libraries/:library_id', link);
    await api('DELETE /projects/:id', { params });
    await api('POST /projects/:id/restore', { params });
    await api('DELETE /projects/:id', { params });
  },

  async tasks(visit) {
    const { api, member } = visit;
    const project_id = visit.any('projects').id;
    const { id } = await api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'Try it' } });
    await api('POST /voyages/:id/messages', { params: { id }, body: { text: 'Be brief.' } });
    await api('POST /voyages/:id/cancel', { params: { id } });
    await api('DELETE /voyages/:id', { params: { id } });
    const params = visit.any('workflows');
    await ended(visit, api('POST /voyages/:id/rerun', { params }));
    const from_step_id = (await member.api('GET /voyages/:id', { params })).steps[2]!.id;
    await ended(visit, api('POST /voyages/:id/fork', { params, body: { from_step_id } }));
    for (const decision of ['POST /gates/:id/approve', 'POST /gates/:id/reject'] as const) {
      const { pending_gate } = await member.api('GET /voyages/:id', {
        params: await waitingTask(visit, 'paused_gate'),
      });
      await api(decision, { params: pending_gate!, body: {} });
    }
    const asking = await member.api('GET /voyages/:id', { params: await waitingTask(visit, 'paused_ask') });
    const ask = { id: asking.id, message_id: asking.open_ask!.id };
    await api('POST /voyages/:id/asks/:message_id/answer', { params: ask, body: { choice: 'abort' } });
    await ended(visit, api('POST /voyages/:id/resume', { params: await waitingTask(visit, 'paused_error') }));
    await ended(visit, api('POST /projects/:id/agent-tasks', { params: { id: project_id }, body: { prompt: 'Look' } }));
    await ended(visit, api('POST /platform/v1/agent-tasks', { body: { prompt: 'Look', projectId: project_id } }));
  },

  async skills(visit) {
    const { api } = visit;
    const project_id = visit.any('projects').id;
    const { id } = await api('POST /skills', { body: { name: 'New', kind: 'workflow', steps: [MODEL_CALL] } });
    await api('PATCH /skills/:id', { params: { id }, body: { name: 'Newer', version: 1 } });
    await api('PUT /projects/:id/skills/:skill_id', { params: { id: project_id, skill_id: id } });
    await ended(visit, api('POST /skills/:id/run', { params: { id }, body: { project_id } }));
    await api('DELETE /projects/:id/skills/:skill_id', { params: { id: project_id, skill_id: id } });
    await api('DELETE /skills/:id', { params: { id } });
  },

  async libraries(visit) {
    const { api } = visit;
    const made = { id: (await api('POST /libraries', { body: { name: 'New', definition: DEFINITION } })).id };
    await api('DELETE /libraries/:id', { params: made });
    await api('POST /libraries/:id/restore', { params: made });
    await api('DELETE /libraries/:id', { params: made });
    const [{ id }, curator, paper_ids] = [visit.any('libraries'), visit.any('users'), [visit.any('papers').id]];
    const params = { id };
    await api('PATCH /libraries/:id', { params, body: { daily_sync: true } });
    await api('POST /libraries/preview', { body: { definition: DEFINITION, library_id: id } });
    await api('POST /libraries/:id/papers/decisions', { params, body: { paper_ids, decision: 'keep' } });
    await api('POST /daily/papers/:id/collect', { params: visit.any('feed'), body: { library_id: id } });
    await ended(visit, api('POST /libraries/:id/ingest/run', { params, body: { mode: 'bootstrap' } }));
    await ended(visit, api('POST /libraries/:id/articles', { params, body: { paper_ids } }));
    await ended(visit, api('POST /libraries/:id/import', { params, body: new File(['2307.00001'], 'ids.txt') }));
    await api('POST /libraries/:id/restore', { params: made });
    await api('POST /libraries/:id/curators', { params: made, body: { email: curator.email! } });
    await api('DELETE /libraries/:id/curators/:user_id', { params: { ...made, user_id: curator.id } });
    await api('DELETE /libraries/:id', { params: made });
  },

  async ideas(visit) {
    const { api } = visit;
    const [topic, paper_ids] = [visit.any('projects'), [visit.any('papers').id]];
    const add = (): Promise<Identified> =>
      api('POST /projects/:id/ideas', { params: topic, body: { title: 'New', summary: 'An idea', paper_ids } });
    const [{ id }, rival] = [await add(), await add()];
    const params = { id };
    await api('PATCH /ideas/:id', { params, body: { title: 'Newer', version: 1 } });
    const comment = await api('POST /ideas/:id/comments', { params, body: { text: 'Why not?' } });
    await api('DELETE /ideas/:id/comments/:comment_id', { params: { id, comment_id: comment.id } });
    await ended(
      visit,
      api('POST /projects/:id/review/tournament', { params: topic, body: { idea_ids: [id, rival.id] } }),
    );
    await ended(visit, api('POST /projects/:id/forge', { params: topic, body: {} }));
    await ended(
      visit,
      api('POST /projects/:id/ideas/deep', { params: topic, body: { seed: { type: 'idea', value: id } } }),
    );
    await ended(visit, api('POST /projects/:id/presentations', { params: topic, body: { paper_ids } }));
    await api('POST /ideas/:id/promote', { params });
    await api('DELETE /ideas/:id', { params });
    await api('POST /ideas/:id/restore', { params });
  },

  async experiments(visit) {
    const { api, lab } = visit;
    const topic = visit.any('projects');
    // The host is the model's stand-in, so its test fails at once.
    const { hostname: address, port } = new URL(lab.model.url);
    const body = { name: randomUUID(), address, port: Number(port), username: 'bench' };
    const params = { id: (await api('POST /hosts', { body })).id };
    await api('PUT /hosts/:id', { params, body });
    await api('PUT /hosts/:id/host-key', { params, body: { hop: 'host', fingerprint: FINGERPRINT } });
    await api('POST /hosts/:id/test', { params });
    await api('POST /projects/:id/experiments/code', { params: topic, body: await zipOf('train.py', 'print(1)') });
    const starting = api('POST /projects/:id/experiments', {
      params: topic,
      body: { goal: 'Measure', host_id: params.id },
    });
    await api('DELETE /experiments/:id', { params: await ended(visit, starting) });
    await api('DELETE /hosts/:id', { params });
  },

  async reviews(visit) {
    const { api, lab } = visit;
    await api('POST /manuscripts/:id/submit', { params: visit.any('manuscripts') });
    const params = { id: visit.any('reviews').id, subject: 'a'.repeat(32) };
    // The generated reviews doubt nothing, so one citation is opened to a vouch.
    await lab.db
      .execute(sql`update review_citations set citation = citation::jsonb || jsonb_build_object('subject', ${params.subject}::text)
      where review_id = ${params.id} and position = 0`);
    await api('PUT /reviews/:id/vouches/:subject', { params, body: { note: 'I have read it.' } });
    await api('DELETE /reviews/:id/vouches/:subject', { params });
  },

  async manuscripts(visit) {
    const { api } = visit;
    const [topic, experiment_id] = [visit.any('projects'), visit.any('experiments').id];
    const text = String.raw`\documentclass{article}\begin{document}Hello\end{document}`;
    await api('POST /projects/:id/manuscripts/import', { params: topic, body: await zipOf('main.tex', text) });
    const params = {
      id: (await api('POST /projects/:id/manuscripts', { params: topic, body: { title: 'New', experiment_id } })).id,
    };
    await api('PATCH /manuscripts/:id', { params, body: { title: 'Newer' } });
    await api('POST /manuscripts/:id/versions', {
      params,
      body: { changes: [{ path: 'a.tex', text: 'A', base_hash: null }] },
    });
    await api('POST /manuscripts/:id/files', { params, query: { path: 'b.tex' }, body: new File(['B'], 'b.tex') });
    await api('POST /manuscripts/:id/files/move', { params, body: { path: 'b.tex', to: 'c.tex' } });
    await api('POST /manuscripts/:id/revert', { params, body: { version: 1 } });
    await api('PUT /manuscripts/:id/facts', { params, body: { experiment_id } });
    await ended(visit, api('POST /manuscripts/:id/draft', { params, body: {} }));
    await ended(visit, api('POST /manuscripts/:id/review', { params, body: { citations_only: true } }));
    await api('DELETE /manuscripts/:id', { params });
    await api('POST /manuscripts/:id/restore', { params });
  },
};

const FOR_ADMINS: Record<string, Errand['run']> = {
  async people(visit) {
    const { api, member, lab } = visit;
    const [session, stranger] = [visit.timed(await member.signIn()), visit.timed(createClient({ url: lab.url }))];
    await api('DELETE /admin/invitations/:id', { params: await session('POST /admin/invitations', { body: {} }) });
    const { url } = await session('POST /admin/invitations', { body: {} });
    const token = /[\w-]+$/.exec(url)![0];
    await stranger('POST /auth/link', { body: { token } });
    const { password } = member;
    await stranger('POST /auth/join', {
      body: { token, password, name: 'New', email: `new${randomUUID()}@example.org` },
    });
    const other = await lab.addUser();
    await visit.timed(await other.signIn())('POST /me/password', {
      body: { current_password: password, new_password: `${password}!` },
    });
    await session('POST /admin/users/:id/password-link', { params: { id: other.id } });
    await api('PATCH /admin/users/:id', { params: { id: other.id }, body: { active: false } });
  },

  async models({ api, lab }) {
    const { id } = await api('POST /admin/providers', {
      body: { name: randomUUID(), base_url: lab.model.url },
    });
    const [route, key] = [{ params: { id, stage: 'default' } }, { params: { provider_id: id } }] as const;
    await api('PATCH /admin/providers/:id', { params: { id }, body: { concurrency: 4 } });
    await api('PUT /admin/providers/:id/routes/:stage', { ...route, body: { model: 'spare', pinned_only: true } });
    await api('POST /admin/routes/test', { body: { provider_id: id, model: 'spare' } });
    await api('PUT /me/keys/:provider_id', { ...key, body: { api_key: 'a-key' } });
    await api('POST /me/keys/:provider_id/test', key);
    await api('DELETE /me/keys/:provider_id', key);
    await api('DELETE /admin/providers/:id/routes/:stage', route);
    await api('DELETE /admin/providers/:id', { params: { id } });
  },

  async settings(visit) {
    const { api, member } = visit;
    await api('PUT /daily/settings', { body: { categories: DEFINITION.categories } });
    await ended(visit, api('POST /daily/refresh'));
    await api('PUT /admin/sandbox', { body: omit(await member.api('GET /admin/sandbox'), ['fault']) });
  },

  async webhooks({ api, lab }) {
    const { id } = await api('POST /admin/webhooks', { body: { name: 'New', url: lab.model.url } });
    const params = { id };
    await api('PATCH /admin/webhooks/:id', { params, body: { name: 'Newer' } });
    await api('POST /admin/webhooks/:id/secret', { params });
    const delivery = await api('POST /admin/webhooks/:id/test', { params });
    await api('POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver', {
      params: { id, delivery_id: delivery.id },
    });
    await api('DELETE /admin/webhooks/:id', { params });
  },
};

/** Too slow to repeat. */
const ONCE: Record<string, Errand['run']> = {
  async publications({ api, member, lab }) {
    const { name } = (await lab.db.row<{ name: string }>(
      sql`select authors -> 0 ->> 'name' as name from papers where id = nth('paper', 0)`,
    ))!;
    await api('PUT /me/author-profile', { body: { name_variants: [name] } });
    const params = (await member.api('GET /me/publications')).items[0]!;
    await api('POST /me/publications/:id/reject', { params: { id: params.id } });
    await api('POST /me/publications/:id/confirm', { params: { id: params.id } });
  },

  async programs({ api, role }) {
    if (role === 'admin') await api('POST /admin/sandbox/test');
  },

  async compiling(visit) {
    await visit.api('POST /manuscripts/:id/compile', { params: visit.any('manuscripts') });
  },
};

const errandsOf = (group: Record<string, Errand['run']>, rounds: number, admins_only = false): Errand[] =>
  Object.entries(group).map(([name, run]) => ({ name: `change ${name}`, rounds, admins_only, run }));

export const writes: Errand[] = [
  ...errandsOf(FOR_ALL, ROUNDS),
  ...errandsOf(FOR_ADMINS, ROUNDS, true),
  ...errandsOf(ONCE, 1),
];
