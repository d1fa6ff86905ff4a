import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { sql } from '#db';
import type { Member } from '#testkit';
import { kinds, step, useRig } from './rig.ts';

const rig = useRig({ worker: false });
const { lab } = rig;
let people: Member[];
beforeAll(async () => void (people = [lab.admin, ...(await Promise.all([1, 2, 3].map(() => lab.addUser())))]));

const person = fc.nat(3);
const world = fc.array(
  fc.record({
    level: fc.constantFrom('topic', 'library', 'lab'),
    starter: fc.option(person),
    maker: person,
    insiders: fc.uniqueArray(person, { maxLength: 2 }),
    is_public: fc.boolean(),
    is_trashed: fc.nat(4).map((roll) => roll === 0),
  }),
  { minLength: 3, maxLength: 6 },
);

async function listed(viewer: Member) {
  const ids: string[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await viewer.api('GET /voyages', { query: { cursor, limit: 2 } });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.next_cursor;
  }
  return ids;
}

test('what is listed opens, what does not open is not listed, and both follow the rule', async () => {
  await fc.assert(
    fc.asyncProperty(world, async (runs) => {
      await lab.db.execute(sql`delete from voyage_runs`);
      const ids: string[] = [];
      for (const { level, starter, maker, insiders, is_public, is_trashed } of runs) {
        const visibility = is_public ? 'public' : 'personal';
        const project = await lab.db.orm.Project.create({ name: 'Topic' });
        const library = await lab.db.orm.Library.create({
          name: 'Shelf',
          definition: {},
          visibility,
          created_by: people[maker]!.id,
        });
        for (const { id: user_id } of insiders.map((index) => people[index]!)) {
          if (level === 'topic')
            await lab.db.orm.ProjectMember.create({ project_id: project.id, user_id, role: 'member' });
          else await lab.db.orm.LibraryCurator.create({ library_id: library.id, user_id });
        }
        const request = {
          topic: { project_id: project.id },
          library: { kind: kinds.shelved, project_id: null, library_id: library.id },
          lab: { kind: kinds.labWide, project_id: null },
        }[level];
        const id = await rig.start([step()], { ...request, viewer: null });
        await lab.db.execute(
          sql`update voyage_runs set created_by = ${people[starter ?? -1]?.id ?? null} where id = ${id}`,
        );
        await lab.db
          .execute(sql`with topics as (update projects set trashed_at = now() where id = ${project.id} and ${is_trashed})
          update libraries set trashed_at = now() where id = ${library.id} and ${is_trashed}`);
        ids.push(id);
      }

      for (const [who, viewer] of people.entries()) {
        const expected = ids.filter((_, index) => {
          const { level, starter, maker, insiders, is_trashed } = runs[index]!;
          if (level === 'lab') return who === 0;
          return (
            !is_trashed &&
            (who === 0 || who === starter || insiders.includes(who) || (level === 'library' && who === maker))
          );
        });
        expect(await listed(viewer)).toEqual(expected.toReversed());
        for (const id of ids) {
          const statuses = await Promise.all(
            ['', '/logs', '/logs/download', '/messages', '/events'].map(async (path) => {
              const response = await fetch(`${lab.url}/api/voyages/${id}${path}`, {
                headers: { authorization: `Bearer ${viewer.token}` },
              });
              await response.body?.cancel();
              return response.status;
            }),
          );
          expect(new Set(statuses)).toEqual(new Set([expected.includes(id) ? 200 : 404]));
        }
      }
    }),
    { seed: 12, numRuns: 8 },
  );
});

test('the list filters by status group, kind and text, which stays text', async () => {
  const [plain, odd] = [
    await rig.start([], { goal: 'Plain words' }),
    await rig.start([], { goal: "100% o'_dd", kind: kinds.loop }),
  ];
  await rig.engine.tasks.cancel(rig.owner, plain);
  const found = async (query: object) =>
    (await rig.owner.api('GET /voyages', { query: { project_id: rig.project_id, ...query } })).items.map(
      ({ id }) => id,
    );
  expect(await found({ status: 'active' })).toEqual([odd]);
  expect(await found({ status: 'stopped' })).toEqual([plain]);
  expect(await found({ status: 'cancelled', q: 'WORDS' })).toEqual([plain]);
  expect(await found({ kind: 'loop' })).toEqual([odd]);
  expect(await found({ q: '%' })).toEqual([odd]);
});
