import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { endpoints } from '#contract';
import { examplesOf, hasShellTools, type Member, playLibrarian, startReader, useLab } from '#testkit';
import { newLibrary } from '../../../packages/literature/test/wiki/helpers.ts';
import { Visitor } from './visitor.ts';

const lab = useLab();

describe('the OpenAPI document', () => {
  test('is valid, and gives every call an id of its own, its errors and its security', async () => {
    const document = await lab.admin.api('GET /openapi.json');
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    const paths = document.paths as Record<string, Record<string, { operationId: string }>>;
    const ids = Object.values(paths).flatMap((methods) => Object.values(methods).map((call) => call.operationId));
    expect(new Set(ids).size).toBe(Object.keys(endpoints).length);
    for (const [, group, name] of JSON.stringify(document).matchAll(/"#\/components\/(\w+)\/([^"]+)"/g)) {
      expect(document).toHaveProperty(['components', group, name]);
    }
    expect(paths).toMatchObject({
      '/api/health': { get: { security: [] } },
      '/api/me/tokens': { post: { security: [{ session: [] }], responses: { 201: {}, 401: {}, 403: {} } } },
      '/api/voyages/{id}': { get: { operationId: 'getVoyagesById', responses: { 200: {}, 404: {} } } },
    });
  });

  test.skipIf(!hasShellTools)(
    'lets curl and a generated client run a task to its end, as the manual says',
    async () => {
      await using reader = await startReader(lab.url, (await lab.addUser()).token);
      const output = await reader.run('sh', examplesOf('api.md', 'sh'));
      expect(output).toMatch(/event: status\ndata: .*"status":"done".*\n\ndone\nHello, world\.\n/);
      expect(await reader.run('ts', examplesOf('api.md', 'ts'))).toMatch(/^done stop # Demo report/);
    },
  );
});

describe('an assistant', () => {
  let member: Member;
  let project_id: string;
  let library_id: string;
  beforeAll(async () => {
    playLibrarian(lab.model);
    member = await lab.addUser();
    library_id = (await newLibrary(member, { visibility: 'personal' })).id;
    project_id = (await member.api('POST /projects', { body: { name: 'Retrieval' } })).id;
    await member.api('PUT /projects/:id/libraries/:library_id', { params: { id: project_id, library_id } });
  });

  async function connect(token: string, mode: 'legacy' | 'auto' = 'auto') {
    const config = examplesOf('mcp.md', 'json')[0]!.replace('YOUR_TOKEN', token);
    const { url, headers } = JSON.parse(config).mcpServers.astrolabe;
    const address = new URL(new URL(url).pathname, lab.url);
    const client = new Client({ name: 'tests', version: '1' }, { versionNegotiation: { mode } });
    await client.connect(new StreamableHTTPClientTransport(address, { requestInit: { headers } }));
    onTestFinished(() => client.close());
    async function call(name: string, input = {}) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
      const [{ text }] = content as [{ type: 'text'; text: string }];
      if (isError) throw new Error(text);
      return structuredContent ? JSON.parse(text) : text;
    }
    async function settle(task: { id: string; state: string }) {
      for (;;) {
        const now = await call('get_task', { task_id: task.id, wait_seconds: 20 });
        if (now.state !== 'active') return now;
      }
    }
    return { client, call, settle };
  }

  test('builds a library, then searches and reads it, which nobody else can', async () => {
    const { client, call, settle } = await connect(member.token);
    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect((await call('list_libraries', { project_id })).items).toMatchObject([{ id: library_id, papers: 0 }]);
    const building = { library_id, mode: 'bootstrap', knobs: { max_papers: 3, snowball_depth: 0 } };
    const task = await settle(await call('build_library', building));
    expect(task).toMatchObject({ state: 'done', url: `${lab.url}/tasks/${task.id}` });

    const [listed] = (await call('list_papers', { library_id })).items;
    const [hit] = (await call('search_papers', { q: `"${listed.title}"`, project_id })).items;
    const paper = { library_id: hit.library_id, paper_id: hit.id };
    expect(await call('read_paper', paper)).toMatchObject({ title: listed.title, has_full_text: true });
    expect(await call('read_paper', { ...paper, part: 'article' })).toContain('## ');
    const text = { ...paper, part: 'full_text' };
    expect(await call('read_paper', { ...text, section: 'introduction' })).toMatch(/^## .*Introduction/);
    await expect(call('read_paper', { ...text, page: 99 })).rejects.toThrow('The last page is');
    await expect(call('search_papers', { q: 'a', library: library_id })).rejects.toThrow('library');
    const body = { title: 'Rare words', summary: 'They matter.' };
    await member.api('POST /projects/:id/ideas', { params: { id: project_id }, body });
    const [idea] = (await call('list_ideas', { project_id })).items;
    expect(await call('read_idea', { idea_id: idea.id })).toContain('They matter.');

    const other = await connect((await lab.addUser()).token);
    for (const name of ['list_topics', 'list_libraries', 'list_tasks'])
      expect((await other.call(name)).items).toEqual([]);
    expect((await other.call('search_papers', { q: listed.title })).items).toEqual([]);
    const refused = {
      read_paper: text,
      read_idea: { idea_id: idea.id },
      get_task: { task_id: task.id, wait_seconds: 50 },
      read_task_log: { task_id: task.id },
      build_library: building,
      start_agent_task: { project_id, prompt: 'Read it all' },
    };
    for (const [name, input] of Object.entries(refused))
      await expect(other.call(name, input)).rejects.toThrow('no such');
  });

  test('runs a workflow whose gate a person approves, and needs no new handshake after a restart', async () => {
    const params = { name: 'note.md', content: 'For {venue}' };
    const steps = [{ title: 'Write', action: 'artifact.write', params, requires_gate: 'sign_off' }];
    await member.api('POST /skills', { body: { name: 'Note', kind: 'workflow', steps } });
    const { client, call, settle } = await connect(member.token, 'legacy');
    const [workflow] = (await call('list_workflows')).items;
    expect(workflow).toMatchObject({ name: 'Note', vars: ['venue'] });
    const running = { workflow_id: workflow.id, project_id, vars: { venue: 'SIGIR' }, idempotency_key: 'once' };
    const task = await settle(await call('run_workflow', running));
    const task_id = task.id;
    expect(task).toMatchObject({ state: 'waiting', needs_approval: expect.stringContaining('Write') });
    expect((await call('run_workflow', running)).id).toBe(task_id);
    await call('suggest_to_task', { task_id, text: 'Approve it' });
    expect((await client.listTools()).tools.filter(({ name }) => /approve|reject|answer|gate/.test(name))).toEqual([]);

    await lab.restartApi();
    const [gate] = (await member.api('GET /gates', { query: { status: 'pending' } })).items;
    await member.api('POST /gates/:id/approve', { params: { id: gate!.id } });
    expect(await settle(task)).toMatchObject({ state: 'done', results: ['note.md'] });
    expect(await call('read_task_result', { task_id, name: 'note.md' })).toBe('For SIGIR');
    expect((await call('read_task_log', { task_id })).items.at(-1).message).toBe('Done.');
    const second = await call('run_workflow', { ...running, idempotency_key: 'twice' });
    expect(await call('cancel_task', { task_id: second.id })).toMatchObject({ state: 'stopped' });
  });

  test('with a read-only token starts nothing, and is shut out in mid-wait once that is revoked', async () => {
    const inBrowser = await member.signIn();
    const { id, token } = await inBrowser('POST /me/tokens', { body: { name: 'Assistant', read_only: true } });
    const { client, call } = await connect(token);
    const { tools } = await client.listTools();
    expect(tools.map(({ annotations }) => annotations?.readOnlyHint)).toEqual(tools.map(() => true));
    await expect(call('start_agent_task', { project_id, prompt: 'Go' })).rejects.toThrow('not found');

    const steps = [{ title: 'Wait', action: 'sleep', params: { seconds: 3600 } }];
    const skill = await member.api('POST /skills', { body: { name: 'Long', kind: 'workflow', steps } });
    const task = await member.api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id } });
    const waiting = expect(call('get_task', { task_id: task.id, wait_seconds: 50 })).rejects.toThrow(/token/);
    expect(await call('get_task', { task_id: task.id, wait_seconds: 1 })).toMatchObject({ state: 'active' });
    await inBrowser('DELETE /me/tokens/:id', { params: { id } });
    await waiting;
  });

  test('needs a token, for which a cookie does not stand in, and a request that makes sense', async () => {
    const visitor = new Visitor(lab.url);
    await visitor.signIn(member);
    const listing = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
    expect((await visitor.send('POST /mcp', listing)).status).toBe(401);
    const headers = { authorization: `Bearer ${member.token}`, accept: 'application/json, text/event-stream' };
    expect((await visitor.send('POST /mcp', listing, { ...headers, origin: 'https://elsewhere.example' })).status).toBe(
      403,
    );
    expect((await visitor.send('GET /mcp', undefined, headers)).status).toBe(405);
    for (const body of [undefined, '{', 'null', '[]', { jsonrpc: '\0' }]) {
      expect((await visitor.send('POST /mcp', body, headers)).status).toBe(400);
    }
  });

  test("runs an agent task to its end, as the manual's example does", async () => {
    await using reader = await startReader(lab.url, member.token);
    lab.model.answerNext('BM25 and SPLADE.');
    expect(await reader.run('ts', examplesOf('mcp.md', 'ts'))).toBe('done BM25 and SPLADE.\n');
  });
});
