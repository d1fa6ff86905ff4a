import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { cleanText, migrate, newId, sql, toJson, violatesUnique } from '#db';
import { createTestDatabase } from '#testkit';

const db = await createTestDatabase();
afterAll(() => db.drop());

test('the ORM and hand-written SQL share one transaction', async () => {
  const effects = [];
  const work = (name, fail) =>
    db.transaction(async (tx) => {
      await tx.execute(sql`insert into settings values (${name}, '1')`);
      const project = await tx.orm.Project.create({ name });
      await tx.orm.Project.where({ id: project.id }).updateFirst({ description: 'changed' });
      expect(await tx.orm.Setting.first({ key: name })).toMatchObject({ value: 1 });
      expect(await tx.row(sql`select description from projects where name = ${name}`)).toEqual({
        description: 'changed',
      });
      tx.afterCommit(() => effects.push(name));
      if (fail) throw new Error('undo');
    });
  await expect(work('lost', true)).rejects.toThrow('undo');
  await work('kept', false);
  expect(await db.rows(sql`select name from projects union all select key from settings`)).toEqual([
    { name: 'kept' },
    { name: 'kept' },
  ]);
  expect(effects).toEqual(['kept']);
});

test('a transaction whose connection is cut fails alone', async () => {
  await expect(db.transaction((tx) => tx.execute(sql`select pg_terminate_backend(pg_backend_pid())`))).rejects.toThrow(
    /terminat|transaction/i,
  );
  expect(await db.transaction((tx) => tx.row(sql`select 1 as one`))).toEqual({ one: 1 });
});

test('both ways of asking read the same values and report a duplicate alike', async () => {
  const user = await db.orm.User.create({ name: 'a\0b\ud800', email: 'member@example.org' });
  const row = await db.row(sql`select * from users where id = ${user.id}`);
  expect(row).toMatchObject({ name: 'a\uFFFDb\uFFFD', monthly_budget: user.monthly_budget });
  expect(Date.parse(row.created_at)).toBe(Date.parse(user.created_at));
  await expect(db.orm.User.create({ name: 'b', email: user.email })).rejects.toSatisfy((error) =>
    violatesUnique(error, 'users_email'),
  );
});

test('any text survives as JSON, with only what PostgreSQL cannot store replaced', async () => {
  const text = fc.string({ unit: fc.constantFrom('\0', '\ud800', '\udc00', '\\', 'u0000', 'ud800', '"', '\x01', 'é') });
  await fc.assert(
    fc.asyncProperty(text, text, async (key, value) => {
      const row = await db.row(sql`select ${toJson({ [key]: value })}::jsonb as stored`);
      expect(row.stored).toEqual({ [cleanText(key)]: cleanText(value) });
      const setting = await db.orm.Setting.create({ key: newId(), value: { [key]: value } });
      expect(setting.value).toEqual(row.stored);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('migrating twice at once, and again, gives one schema', async () => {
  await using fresh = await createTestDatabase({ empty: true });
  await Promise.all([migrate(fresh.url), migrate(fresh.url)]);
  await migrate(fresh.url);
  expect(await fresh.orm.User.all()).toEqual([]);
});
