import { conflict, type User, type UserChange } from '#contract';
import { sql, type Tx } from '#db';
import type { Tasks } from '#engine';
import { getUser, hasAdmin, lockAdmins } from './users.ts';

export async function changeUser(tx: Tx, tasks: Tasks, id: string, change: UserChange): Promise<User> {
  await lockAdmins(tx);
  const before = await getUser(tx, id);
  const { role = before.role, monthly_budget = before.monthly_budget, active = !before.deactivated_at } = change;
  await tx.execute(sql`update users set role = ${role}, monthly_budget = ${monthly_budget}, updated_at = now(),
    deactivated_at = ${active ? sql`null` : sql`coalesce(deactivated_at, now())`} where id = ${id}`);
  if (!(await hasAdmin(tx))) throw conflict('LAST_ADMIN', 'The lab needs an admin. Make someone else an admin first.');

  // Links that they made would otherwise let a former admin back in.
  if (role !== 'admin' || !active) await tx.execute(sql`delete from invitations where created_by = ${id}`);
  if (!active) await shutOut(tx, tasks, id);
  tasks.accessChanged(tx);
  return getUser(tx, id);
}

async function shutOut(tx: Tx, tasks: Tasks, id: string): Promise<void> {
  for (const table of [sql`sessions`, sql`access_tokens`, sql`invitations`, sql`user_keys`]) {
    await tx.execute(sql`delete from ${table} where user_id = ${id}`);
  }
  // A worker erases them, with their keys, as soon as it has stopped the jobs on them.
  await tx.execute(sql`update ssh_hosts set removed_at = coalesce(removed_at, now()) where user_id = ${id}`);
  await tasks.cancelAll(tx, { created_by: id }, 'The account that started it was deactivated.');
}
