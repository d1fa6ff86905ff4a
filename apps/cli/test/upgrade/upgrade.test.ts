// Never make a released version's backup anew to get this to pass: labs have such backups, and such databases.
import { globSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClient, isFinished, STATUS_GROUPS } from '#contract';
import { catalogue } from '#kinds';
import { astrolabe, createTestDatabase, generatedCorpus, startLab } from '#testkit';
import { Visitor } from '../../../api/test/visitor.ts';
import { finishAll, PAID_FOR, playAlong, tasksOf } from './unfinished-lab.ts';

const backups = globSync('*.tar.zst', { cwd: import.meta.dirname });

test('the first release has a backup here', () => expect(backups).toContain('0.1.0.tar.zst'));

test.each(backups)('%s is restored, and its tasks are finished', async (name) => {
  await using db = await createTestDatabase({ empty: true });
  await using folder = await mkdtempDisposable(join(tmpdir(), 'astrolabe-upgrade-'));
  const env = { DATABASE_URL: db.url, ASTROLABE_DATA_DIR: folder.path };
  const restore = astrolabe(['restore', join(import.meta.dirname, name)], env);
  expect(await restore.exited, restore.output).toBe(0);

  await using lab = await startLab({ env, worker: false, catalogue: { ...catalogue, schedules: [] } });
  const admin = new Visitor(lab.url);
  await admin.signIn({ email: 'admin@example.org', password: 'a password for tests' });
  const { body } = await admin.send('POST /me/tokens', { name: 'Upgrade' });
  const api = createClient({ url: lab.url, token: body.token as string });
  const before = await tasksOf(api);
  expect(new Set(before.map(({ status }) => status))).toEqual(new Set(Object.values(STATUS_GROUPS).flat()));
  expect((await api('GET /admin/providers')).items).toMatchObject([{ key: 'set' }]);

  // A build searches the months before its start, however long ago that is.
  lab.sources.papers = generatedCorpus({ until: new Date(before[0]!.created_at) });
  playAlong(lab.model);
  await lab.startWorker();
  const endings = before.map(({ id, status }) => ({ id, status: isFinished(status) ? status : 'done' }));
  expect(await finishAll(api)).toMatchObject(endings);
  expect(lab.model.calls.filter(({ schema_name, prompt }) => !schema_name && prompt.includes(PAID_FOR))).toEqual([]);

  const { items: libraries } = await api('GET /libraries');
  expect(libraries).toHaveLength(3);
  for (const { id } of libraries) {
    const { items: papers } = await api('GET /libraries/:id/papers', { params: { id } });
    expect(papers.filter(({ has_article }) => has_article)).not.toEqual([]);
  }
});
