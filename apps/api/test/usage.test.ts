import { beforeAll, expect, test } from 'vitest';
import { newId, sql } from '#db';
import { type Member, useLab } from '#testkit';

const lab = useLab({ worker: false });
const today = Temporal.Now.plainDateISO('UTC').toString();
const february = { from: '2024-02-28', to: '2024-03-01' };
let member: Member;
let library_id: string;

function spend(created_at: string, prompt_tokens: number, more: object = {}): Promise<{ id: string }> {
  const call = {
    state: 'settled',
    stage: 'workflow',
    provider: 'cloud',
    model: 'small',
    counters: [],
    estimated: false,
  };
  return lab.db.orm.LlmUsage.create({
    ...call,
    user_id: member.id,
    created_at,
    prompt_tokens,
    completion_tokens: 1,
    ...more,
  });
}

beforeAll(async () => {
  member = await lab.addUser({ name: 'Busy member' });
  library_id = newId();
  await lab.db.execute(
    sql`insert into libraries (id, name, definition, created_by) values (${library_id}, 'Retrieval', '{}', ${member.id})`,
  );
  await spend('2024-02-27T23:59:59.999Z', 5000);
  await spend('2024-02-28T00:00:00Z', 9, { cost: 0.25 });
  await spend('2024-02-28T23:59:59.999Z', 19, { cost: 0.5, state: 'lost', estimated: true });
  await spend('2024-03-01T12:00:00Z', 99, { user_id: null, library_id, stage: 'relevance' });
});

test('a report groups the ledger, and counts a late call once it is settled', async () => {
  const late = await spend('2024-03-01T23:00:00Z', 8000, { state: 'open' });
  const report = () => lab.admin.api('GET /admin/usage', { query: february });
  const [first, second] = await Promise.all([report(), report()]);
  expect(second).toEqual(first);
  expect(first).toMatchObject({
    total: { calls: 3, estimated_calls: 1, prompt_tokens: 127, completion_tokens: 3, total_tokens: 130, cost: 0.75 },
    by_day: [
      { key: '2024-02-28', total_tokens: 30, cost: 0.75 },
      { key: '2024-02-29', total_tokens: 0, cost: null },
      { key: '2024-03-01', total_tokens: 100, cost: null },
    ],
    by_person: [
      { key: null, total_tokens: 100 },
      { key: member.id, name: 'Busy member', total_tokens: 30 },
    ],
    by_library: [
      { key: library_id, name: 'Retrieval', total_tokens: 100 },
      { key: null, total_tokens: 30 },
    ],
    by_stage: [
      { name: 'relevance', calls: 1 },
      { name: 'workflow', calls: 2 },
    ],
    by_model: [{ name: 'small (cloud)', total_tokens: 130 }],
  });

  await lab.db.orm.LlmUsage.where({ id: late.id }).updateFirst({ state: 'settled', prompt_tokens: 69 });
  expect((await report()).total.total_tokens).toBe(200);
  const ofLibrary = await lab.admin.api('GET /admin/usage', { query: { ...february, library_id } });
  expect(ofLibrary.total.total_tokens).toBe(100);
});

test('a member sees their own month and budget, and nothing of others', async () => {
  await spend(`${today}T00:00:00Z`, 41);
  await spend(`${today}T00:00:00Z`, 700, { user_id: lab.admin.id });
  await lab.db.orm.UsageCounter.create({
    key: `${member.id}/${today.slice(0, 7)}`,
    prompt_tokens: 41,
    completion_tokens: 1,
  });
  await lab.db.orm.UsageCounter.create({ key: `${member.id}/2024-02`, prompt_tokens: 5028 });
  const query = { user_id: lab.admin.id, to: today };
  expect(await member.api('GET /me/usage', { query })).toMatchObject({
    from: `${today.slice(0, 7)}-01`,
    total: { total_tokens: 42 },
    budget: { monthly_budget: 50_000_000, used_tokens: 42 },
  });
  await expect(member.api('GET /admin/usage')).rejects.toMatchObject({ status: 403 });

  const first = await lab.admin.api('GET /admin/budgets', { query: { limit: 1 } });
  const second = await lab.admin.api('GET /admin/budgets', { query: { limit: 1, cursor: first.next_cursor! } });
  expect([...first.items, ...second.items]).toMatchObject([
    { name: 'Admin', used_tokens: 0 },
    { name: 'Busy member', used_tokens: 42 },
  ]);
  expect((await lab.admin.api('GET /admin/budgets', { query: { of: 'libraries', q: 'retr' } })).items).toMatchObject([
    { id: library_id, monthly_budget: 10_000_000, used_tokens: 0 },
  ]);
});

test.each([
  { from: '2024-03-02', to: '2024-03-01' },
  { from: '1900-01-01' },
  { from: '2023-02-29' },
  { to: '0000-01-01' },
])('the period %j is refused', async (query) => {
  await expect(lab.admin.api('GET /admin/usage', { query })).rejects.toMatchObject({
    status: 400,
    details: [{ field: 'from' }],
  });
});
