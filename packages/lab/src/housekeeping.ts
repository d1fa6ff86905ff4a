import { TRASH_DAYS } from '#contract';
import { raw, sql } from '#db';
import { defineSchedule, type Host } from '#engine';

/** One at a time, each under a lock that keeps a restore and other workers away. */
async function purge({ db, tasks }: Host, table: 'projects' | 'libraries', now: Date): Promise<boolean> {
  return db.transaction(async (tx) => {
    const due = await tx.row<{ id: string }>(sql`select id from ${raw(table)}
      where trashed_at < ${now}::timestamptz - make_interval(days => ${TRASH_DAYS}) limit 1 for update skip locked`);
    if (!due) return false;
    await tasks.deleteRuns(tx, table === 'projects' ? { project_id: due.id } : { library_id: due.id });
    await tx.execute(sql`delete from ${raw(table)} where id = ${due.id}`);
    return true;
  });
}

/** Empties the trash of what has lain there for 30 days, and forgets expired sessions, links and attempts. */
export const housekeeping = defineSchedule({
  name: 'lab.housekeeping',
  cron: '17 * * * *',
  async run(host, now, signal) {
    for (const table of ['projects', 'libraries'] as const) {
      while (await purge(host, table, now)) signal.throwIfAborted();
    }
    await host.db.execute(sql`delete from sessions where expires_at < now()`);
    await host.db.execute(sql`delete from invitations where expires_at < now()`);
    await host.db.execute(sql`delete from password_attempts where since < now() - interval '1 hour'`);
  },
});
