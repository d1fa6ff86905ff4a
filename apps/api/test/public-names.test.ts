// What scripts depend on, written out by hand and called without the typed client: paths, codes, plans and defaults.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { VoyageDetail } from '#contract';
import { findProgram, type Member, useLab } from '#testkit';

const lab = useLab();
const ids: Record<string, string> = {};
let member: Member;

/** `{name}` stands for an id, in the path and in the body. */
async function call(line: string, sent?: object, as = member) {
  const filled = (text: string) => text.replaceAll(/\{(\w+)\}/g, (_, name: string) => ids[name]!);
  const [method, path] = filled(line).split(' ');
  const headers = { authorization: `Bearer ${as.token}`, ...(sent && { 'content-type': 'application/json' }) };
  const response = await fetch(`${lab.url}/api${path}`, {
    method,
    headers,
    body: sent && filled(JSON.stringify(sent)),
  });
  return { status: response.status, body: JSON.parse((await response.text()) || 'null') };
}

async function create(name: string, ...request: Parameters<typeof call>) {
  const reply = await call(...request);
  expect(reply).toMatchObject({ status: 201 });
  ids[name] = reply.body.id;
  return reply.body;
}

async function refusal(...request: Parameters<typeof call>): Promise<string> {
  const { status, body } = await call(...request);
  return [status, body?.code, body?.details?.[0]?.field].filter(Boolean).join(' ');
}

const taskOnce = (holds: (task: VoyageDetail) => boolean, as = member): Promise<VoyageDetail> =>
  vi.waitUntil(() => call('GET /voyages/{task}', undefined, as).then(({ body }) => holds(body) && body), {
    timeout: 60_000,
  });

const listed = async (query: string, as = member): Promise<boolean> =>
  (await call(`GET /voyages?${query}`, undefined, as)).body.items.some(({ id }: VoyageDetail) => id === ids.task);

beforeAll(async () => {
  member = await lab.addUser();
  await create('topic', 'POST /projects', { name: 'Retrieval' });
  const definition = { statement: 'Retrieval', categories: ['cs.CL'], keywords: ['retrieval-augmented generation'] };
  await create('library', 'POST /libraries', { name: 'Retrieval', definition });
  await call('PUT /projects/{topic}/libraries/{library}');
  const body = new File(['Title,Abstract\nDense retrieval,We retrieve passages.'], 'papers.csv');
  ids.task = (await member.api('POST /libraries/:id/import', { params: { id: ids.library! }, body })).id;
  await taskOnce(({ status }) => status === 'done');
  ids.paper = (await call('GET /libraries/{library}/papers')).body.items[0].id;
  for (const title of ['One', 'Two']) await create('idea', 'POST /projects/{topic}/ideas', { title, summary: title });
  await create('manuscript', 'POST /projects/{topic}/manuscripts', { title: 'A paper' });
  // No experiment here gets as far as connecting.
  const { hostname: address, port } = new URL(lab.model.url);
  await create('host', 'POST /hosts', { name: 'Host', address, port: Number(port), username: 'lab' });
  await call('PUT /hosts/{host}/host-key', { hop: 'host', fingerprint: `SHA256:${'a'.repeat(43)}` });
});

test('a demo answers each call with its status and code, from its gate to its deletion', async () => {
  const demo = { kind: 'demo', project_id: '{topic}', goal: 'Map the field' };
  await create('task', 'POST /voyages', demo);
  const waiting = await taskOnce(({ status }) => status === 'paused_gate');
  expect(waiting).toMatchObject({ mode: 'loop', cursor: 1, pending_gate: { kind: 'compute_budget' }, open_ask: null });
  ids.gate = (await call('GET /gates?status=pending')).body.items[0].id;
  const filters = ['status=waiting', 'status=paused_gate', 'kind=demo', 'q=field', 'status=active', 'status=stopped'];
  expect(await Promise.all(filters.map((query) => listed(query)))).toEqual([true, true, true, true, false, false]);
  expect(await refusal('GET /voyages/{task}', undefined, await lab.addUser())).toBe('404 VOYAGE_NOT_FOUND');
  expect(await refusal('GET /voyages?limit=201')).toBe('400 INVALID_REQUEST limit');
  expect(await refusal('POST /voyages/{task}/resume')).toBe('409 VOYAGE_NOT_PAUSED_ERROR');
  expect(await refusal('DELETE /voyages/{task}')).toBe('409 VOYAGE_STILL_RUNNING');
  await create('message', 'POST /voyages/{task}/messages', { text: 'Be brief.' });

  expect(await call('POST /gates/{gate}/approve')).toMatchObject({ status: 200, body: { status: 'approved' } });
  expect(await refusal('POST /gates/{gate}/reject', {})).toBe('409 GATE_ALREADY_DECIDED');
  const done = await taskOnce(({ status }) => status === 'done');
  expect(done).toMatchObject({ finish_reason: 'stop', artifacts: { 'demo-report.md': expect.any(String) } });
  expect(await refusal('POST /voyages/{task}/cancel')).toBe('409 VOYAGE_ALREADY_FINISHED');
  expect(await refusal('POST /voyages/{task}/messages', { text: 'Late' })).toBe('409 VOYAGE_ALREADY_FINISHED');
  await create('fork', 'POST /voyages/{task}/fork', { from_step_id: done.steps[2]!.id });
  expect((await call('DELETE /voyages/{task}')).status).toBe(204);
  expect(await refusal('GET /voyages/{task}/logs')).toBe('404 VOYAGE_NOT_FOUND');

  await create('task', 'POST /voyages', demo);
  ids.gate = (await taskOnce(({ status }) => status === 'paused_gate')).pending_gate!.id;
  await call('POST /gates/{gate}/reject', { comment: 'No.' });
  expect((await call('GET /voyages/{task}')).body.status).toBe('failed');
});

test('a workflow asks at a fatal step, and only an answer moves it', async () => {
  const acceptance = { checks: [{ kind: 'exit_code' }] };
  const budget = { max_attempts: 1, max_tokens: 5, max_gpu_hours: 1 };
  const steps = [{ title: 'Wait', action: 'sleep', params: { seconds: 0.01 }, acceptance, budget, on_failure: 'fail' }];
  await create('skill', 'POST /skills', { name: 'Waiting', kind: 'workflow', steps });
  expect(await create('task', 'POST /skills/{skill}/run', { project_id: '{topic}' })).toMatchObject({
    kind: 'custom',
    mode: 'loop',
  });
  const { open_ask } = await taskOnce(({ status }) => status === 'paused_ask');
  expect(open_ask).toMatchObject({ ask_kind: 'fatal_step', choices: ['retry', 'replan', 'abort'] });
  ids.ask = open_ask!.id;
  expect(await refusal('POST /voyages/{task}/resume')).toBe('409 VOYAGE_WAITING_ANSWER');
  const answer = 'POST /voyages/{task}/asks/{ask}/answer';
  expect(await refusal(answer, { choice: 'accept' })).toBe('400 INVALID_REQUEST choice');
  expect((await call(answer, { choice: 'abort' })).body.status).toBe('failed');
  expect(await refusal(answer, { choice: 'retry' })).toBe('409 ASK_ALREADY_ANSWERED');
});

test.each<[string, object, string]>([
  [
    'POST /libraries/{library}/ingest/run',
    { mode: 'bootstrap', knobs: { months_back: 121 } },
    '400 INVALID_REQUEST knobs.months_back',
  ],
  [
    'POST /libraries/{library}/ingest/run',
    { mode: 'bootstrap', knobs: { max_papers: 5001 } },
    '400 INVALID_REQUEST knobs.max_papers',
  ],
  ['POST /projects/{topic}/forge', { knobs: { num_ideas: 21 } }, '400 INVALID_REQUEST knobs.num_ideas'],
  ['POST /projects/{topic}/review/tournament', { idea_ids: ['{idea}'] }, '400 NOT_ENOUGH_IDEAS'],
  ['POST /projects/{topic}/review/tournament', { idea_ids: ['{idea}', '{paper}'] }, '400 INVALID_IDEA_IDS'],
  ['POST /projects/{topic}/experiments', { idea_id: '{idea}', host_id: '{host}' }, '409 IDEA_NOT_PROMOTED'],
  ['POST /manuscripts/{manuscript}/review', {}, '409 COMPILE_REQUIRED'],
  ['POST /manuscripts/{manuscript}/submit', {}, '409 REVIEW_REQUIRED'],
  ['POST /daily/refresh', {}, '403 FORBIDDEN'],
])('%s with %j is refused', async (line, sent, expected) => {
  expect(await refusal(line, sent)).toBe(expected);
});

const WIKI = {
  mode: 'pipeline',
  level: 'library',
  actions: `wiki.search_candidates wiki.snowball wiki.score_relevance wiki.fetch_extract wiki.compile wiki.link_concepts
    wiki.update_watermark`,
  params: {
    knobs: {
      months_back: 6,
      max_papers: 150,
      relevance_threshold: 0.8,
      snowball_depth: 1,
      compile_top_n: 50,
      unlimited: false,
    },
  },
  max_tokens: 3_000_000,
  busy: 'INGEST_ALREADY_RUNNING',
};
const IDEAS = { mode: 'pipeline', level: 'topic', busy: 'IDEA_VOYAGE_ALREADY_RUNNING' };

interface Expected {
  kind: string;
  line: string;
  sent?: object;
  mode: string;
  level: string;
  actions: string;
  params?: object;
  max_tokens?: number | null;
  /** The code of a second start. */
  busy?: string;
  /** Every step asks when it fails. */
  is_fatal?: boolean;
}

const KINDS: Expected[] = [
  { ...WIKI, kind: 'wiki_bootstrap', line: 'POST /libraries/{library}/ingest/run', sent: { mode: 'bootstrap' } },
  { ...WIKI, kind: 'wiki_ingest', line: 'POST /projects/{topic}/ingest', sent: { mode: 'incremental' } },
  {
    kind: 'daily_feed_sync',
    line: 'POST /daily/refresh',
    mode: 'pipeline',
    level: 'lab',
    actions: 'daily.fetch daily.upsert daily.cleanup daily.embed daily.sync_libraries',
    max_tokens: null,
    busy: 'DAILY_FEED_RUNNING',
  },
  {
    ...IDEAS,
    kind: 'idea_forge',
    line: 'POST /projects/{topic}/forge',
    actions: `forge.read_context forge.collect_signals forge.gap_analysis forge.generate forge.score forge.dedup
      forge.persist`,
    params: { knobs: { num_ideas: 8, dedup_threshold: 0.85, max_context_papers: 20 } },
    max_tokens: 160_000,
  },
  {
    ...IDEAS,
    kind: 'idea_review',
    line: 'POST /projects/{topic}/review/tournament',
    actions: 'review.pair review.summarize',
    params: { rounds: 2, matches_per_idea: 3 },
  },
  {
    ...IDEAS,
    kind: 'idea_proposal',
    line: 'POST /projects/{topic}/ideas/deep',
    sent: { seed: { type: 'text', value: 'Rare questions' } },
    mode: 'template',
    actions: `goal.explore goal.refine proposal.related_work proposal.design proposal.experiments proposal.novelty_check
      proposal.risks proposal.assemble proposal.review_revise`,
    params: { knobs: { confirm_goal: true, max_tool_calls: 15, external_search: true, revise_rounds: 2 } },
    max_tokens: 400_000,
  },
  {
    kind: 'experiment',
    line: 'POST /projects/{topic}/experiments',
    sent: { goal: 'Compare two retrievers', host_id: '{host}' },
    mode: 'loop',
    level: 'topic',
    actions: `experiment.plan experiment.setup experiment.smoke experiment.run experiment.analyze experiment.figures
      experiment.report`,
    params: { seeds: 3, budget: { max_hours: 24, max_runs: 10, no_improve_stop: 2 } },
    max_tokens: 2_000_000,
  },
  {
    kind: 'presentation',
    line: 'POST /projects/{topic}/presentations',
    sent: { paper_ids: ['{paper}'] },
    mode: 'pipeline',
    level: 'topic',
    actions: 'present.collect present.outline present.slides present.build',
    is_fatal: true,
  },
];

const WITH_TEX: Expected[] = [
  {
    kind: 'paper_writing',
    line: 'POST /manuscripts/{manuscript}/draft',
    mode: 'pipeline',
    level: 'topic',
    actions: `${'writing.section '.repeat(6)}writing.compile writing.related_work writing.compile`,
    max_tokens: 240_000,
    busy: 'WRITING_IN_PROGRESS',
    is_fatal: true,
  },
  // Starting the draft has compiled the manuscript.
  {
    kind: 'paper_review',
    line: 'POST /manuscripts/{manuscript}/review',
    mode: 'pipeline',
    level: 'topic',
    actions:
      'review.citation_check review.fact_check review.render review.referees review.meta_review review.guardrail',
    max_tokens: 150_000,
    busy: 'REVIEW_IN_PROGRESS',
    is_fatal: true,
  },
];

describe('while no model or source answers', () => {
  beforeAll(() => {
    lab.model.script(() => ({ hang: true }));
    for (const source of ['arxiv_api', 'arxiv_rss'] as const) lab.sources.rule({ source, reply: { status: 400 } });
  });

  async function startsAsDescribed({ kind, line, sent, mode, level, actions, ...more }: Expected): Promise<void> {
    const as = level === 'lab' ? lab.admin : member;
    const scope = {
      project_id: level === 'topic' ? ids.topic : null,
      library_id: level === 'library' ? ids.library : null,
    };
    expect(await create('task', line, sent, as)).toMatchObject({ kind, mode, ...scope });
    const { steps, params, budget } = await taskOnce((task) => task.steps.length > 0, as);
    const first = steps.filter(({ provenance }) => provenance.plan_iteration === 0);
    if (more.busy) expect.soft(await refusal(line, sent, as)).toBe(`409 ${more.busy}`);
    expect((await call('POST /voyages/{task}/cancel', undefined, as)).body.status).toBe('cancelled');

    expect(first.map(({ action }) => action)).toEqual(actions.split(/\s+/));
    expect(params).toMatchObject(more.params ?? {});
    if (more.max_tokens !== undefined) expect(budget.max_tokens).toBe(more.max_tokens);
    expect(first.every(({ provenance }) => provenance.on_failure === 'fail')).toBe(more.is_fatal ?? false);
    expect([await listed('project_id={topic}'), await listed('')]).toEqual([level === 'topic', level !== 'lab']);
  }

  test.each(KINDS)('$kind has its path, mode, level, plan and defaults', startsAsDescribed);
  test.skipIf(!findProgram('pdflatex')).each(WITH_TEX)('and so has $kind', startsAsDescribed);
});
