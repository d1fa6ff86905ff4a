import { ApiError, invalid, type Joining, type JoinLink, type Role } from '#contract';
import { newId, type Queries, sql, type Tx } from '#db';
import { firstAdminToken, type Site } from './links.ts';
import { fingerprint } from './secrets.ts';
import { changeProfile, createUser, hasAdmin, lockAdmins } from './users.ts';

type OpenLink = JoinLink & { role: Role; user_id: string | null };

async function openLink(db: Queries, site: Site, token: string): Promise<OpenLink> {
  const hash = fingerprint(token);
  if (hash === fingerprint(firstAdminToken(site)) && !(await hasAdmin(db))) {
    return { purpose: 'first_admin', email: null, name: null, role: 'admin', user_id: null };
  }
  // Someone who has never had a password has not chosen a name either.
  const link = await db.row<OpenLink>(sql`select email, role, user_id,
      case when user_id is null then 'invitation' else 'password' end as purpose,
      (select name from users join accounts on accounts.user_id = users.id where users.id = link.user_id) as name
    from invitations link where hash = ${hash} and expires_at > now()`);
  if (link) return link;
  throw new ApiError(410, 'LINK_EXPIRED', 'This link has been used, has expired or is incomplete. Ask for a new one.');
}

export async function describeLink(db: Queries, site: Site, token: string): Promise<JoinLink> {
  const { purpose, email, name } = await openLink(db, site, token);
  return { purpose, email, name };
}

/** Uses a link up, and resolves to the email address that can now sign in. Earlier sessions of that account end. */
export async function joinByLink(tx: Tx, site: Site, joining: Joining, password_hash: string): Promise<string> {
  await lockAdmins(tx);
  const link = await openLink(tx, site, joining.token);
  const email = link.email ?? joining.email;
  if (!email) throw invalid({ field: 'email', message: 'is needed to create the account' });
  const id = link.user_id ?? (await createUser(tx, { email, role: link.role }));
  await changeProfile(tx, id, joining);
  await tx.execute(sql`delete from invitations where hash = ${fingerprint(joining.token)} or email = ${email}`);
  await setPassword(tx, id, password_hash);
  await tx.execute(sql`delete from password_attempts where key = ${email}`);
  return email;
}

/** Writes the row that better-auth checks at sign-in. */
export async function setPassword(tx: Tx, user_id: string, password_hash: string): Promise<void> {
  await tx.execute(sql`delete from sessions where user_id = ${user_id}`);
  await tx.execute(sql`delete from accounts where user_id = ${user_id}`);
  await tx.execute(sql`insert into accounts (id, user_id, account_id, provider_id, password)
    values (${newId()}, ${user_id}, ${user_id}, 'credential', ${password_hash})`);
}
