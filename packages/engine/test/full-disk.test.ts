import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileStore, raw } from '#db';
import { step, useRig } from './rig.ts';

const rig = useRig({ env: { ASTROLABE_LOG_LEVEL: 'silent' } });
const { lab } = rig;

const waitsForRoom = (id: string) =>
  expect.poll(async () => (await rig.logs(id)).some(({ message }) => message.includes('disk is full'))).toBe(true);

async function expectUnharmed(id: string, calls: number) {
  expect(await rig.settled(id)).toMatchObject({ status: 'done', steps: [{ attempt: 1 }] });
  expect(lab.model.calls).toHaveLength(calls);
  expect((await rig.logs(id)).filter(({ level }) => level === 'error')).toEqual([]);
}

test.skipIf(!existsSync('/dev/full'))(
  'a batch that finds no room waits, holds up no other task and loses no item',
  async () => {
    let target = '/dev/full';
    const id = await rig.start([
      step((ctx) =>
        ctx.each([{ id: 'a' }, { id: 'b' }], async ({ id: name }, item) => {
          const text = await item.model.text('work', name);
          if (name === 'b') await writeFile(target, text);
          await item.commit(async () => {});
        }),
      ),
    ]);
    await waitsForRoom(id);
    expect(await rig.run([step()])).toMatchObject({ status: 'done' });
    target = '/dev/null';
    await expectUnharmed(id, 2);
  },
);

test.each(['voyage_replies', 'voyage_events', 'voyage_checkpoints'])(
  'a database without room in %s loses no reply',
  async (table) => {
    const [entered, refused] = [Promise.withResolvers<void>(), raw('select from refusals where last_value > 1')];
    const id = await rig.start([
      step(async (ctx) => {
        await entered.promise;
        const text = await ctx.model.text('work', 'Think.');
        await ctx.commit((tx) => tx.setCheckpoint('text', text));
      }),
    ]);
    await rig.until(id, ({ steps }) => steps[0]?.status === 'running');
    await lab.db.execute(
      raw(`create sequence refusals;
      create function no_room() returns trigger language plpgsql as $$ begin perform nextval('refusals'); raise disk_full; end $$;
      create trigger no_room before insert on ${table} for each row execute function no_room()`),
    );
    entered.resolve();
    await expect.poll(() => lab.db.execute(refused)).toBe(1);
    await lab.db.execute(raw('drop function no_room cascade; drop sequence refusals'));
    await expectUnharmed(id, 1);
  },
);

test('near the end of the disk, workers let go of their tasks and uploads are refused, until there is room', async () => {
  const room = vi.spyOn(FileStore.prototype, 'room');
  onTestFinished(() => room.mockRestore());
  const fillDisk = vi.fn<(signal: AbortSignal) => unknown>().mockImplementationOnce((signal) => {
    room.mockResolvedValue({ free_bytes: 1, is_full: true });
    return once(signal, 'abort');
  });
  const id = await rig.start([
    step(async (ctx) => {
      await ctx.model.text('work', 'Think.');
      await fillDisk(ctx.signal);
    }),
  ]);
  await waitsForRoom(id);
  const later = await rig.start([step()]);
  const idle = { disk: { is_full: true }, queued: 2, workers: [{ driving: 0 }] };
  await expect.poll(() => lab.admin.api('GET /admin/workers')).toMatchObject(idle);

  const library = await rig.owner.api('POST /libraries', { body: { name: 'Mine', definition: { statement: 'Any' } } });
  const body = new File(['@article{a, title = {A title}}'], 'papers.bib');
  const upload = rig.owner.api('POST /libraries/:id/import', { params: { id: library.id }, body });
  await expect(upload).rejects.toMatchObject({ status: 507, code: 'DISK_FULL' });

  room.mockRestore();
  await expectUnharmed(id, 1);
  expect(await rig.settled(later)).toMatchObject({ status: 'done' });
});
