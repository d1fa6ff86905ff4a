import { ApiError, conflict, type NewMember, notFound, type ProjectMember } from '#contract';
import { recordActivity, sql, type Tx } from '#db';
import type { Tasks } from '#engine';
import { type Caller, findUser } from '../accounts/users.ts';
import { lockProject, membersOf } from './projects.ts';

export interface MemberKey {
  id: string;
  user_id: string;
}

function record(
  tx: Tx,
  kind: string,
  caller: Caller,
  project_id: string,
  { name, role }: ProjectMember,
): Promise<void> {
  return recordActivity(tx, { kind, project_id, user_id: caller.id, details: { name, role } });
}

export async function addMember(
  tx: Tx,
  tasks: Tasks,
  caller: Caller,
  id: string,
  { email, role }: NewMember,
): Promise<ProjectMember> {
  await lockProject(tx, caller, id);
  const user = await findUser(tx, email);
  if (!user || user.deactivated_at) {
    throw new ApiError(404, 'USER_NOT_FOUND', `${email} has no active account. An admin can invite them.`);
  }
  const added = await tx.execute(sql`insert into project_members (project_id, user_id, role)
    values (${id}, ${user.id}, ${role}) on conflict do nothing`);
  if (!added) throw conflict('ALREADY_MEMBER', `${user.name} is already a member of this topic.`);
  const member = { id: user.id, name: user.name, email, role, active: true };
  await record(tx, 'member.added', caller, id, member);
  tasks.accessChanged(tx);
  return member;
}

/** With `losesRole`, refuses the last owner who can still sign in. */
async function findMember(tx: Tx, { id, user_id }: MemberKey, losesRole: boolean): Promise<ProjectMember> {
  const members = await membersOf(tx, id);
  const member = members.find((each) => each.id === user_id);
  if (!member) throw notFound('member');
  const owners = members.filter(({ role, active }) => role === 'owner' && active);
  if (losesRole && owners.length === 1 && owners[0] === member) {
    throw conflict('LAST_OWNER', 'A topic needs an owner. Make someone else an owner first.');
  }
  return member;
}

export async function changeMemberRole(
  tx: Tx,
  caller: Caller,
  key: MemberKey,
  role: ProjectMember['role'],
): Promise<ProjectMember> {
  await lockProject(tx, caller, key.id);
  const member = await findMember(tx, key, role !== 'owner');
  if (member.role === role) return member;
  await tx.execute(
    sql`update project_members set role = ${role} where project_id = ${key.id} and user_id = ${key.user_id}`,
  );
  await record(tx, 'member.role_changed', caller, key.id, { ...member, role });
  return { ...member, role };
}

export async function removeMember(tx: Tx, tasks: Tasks, caller: Caller, key: MemberKey): Promise<void> {
  await lockProject(tx, caller, key.id, { owned: key.user_id !== caller.id });
  const member = await findMember(tx, key, true);
  await tx.execute(sql`delete from project_members where project_id = ${key.id} and user_id = ${key.user_id}`);
  await record(tx, 'member.removed', caller, key.id, member);
  tasks.accessChanged(tx);
}
