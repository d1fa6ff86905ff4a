// One-time links. The token follows a `#`, so that it reaches no access log and no Referer header.
import { createHmac } from 'node:crypto';
import type { Config } from '#config';
import { conflict, type Invitation, type NewInvitation, notFound, type Page, type PageQuery } from '#contract';
import { newestFirst, newId, type Queries, sql } from '#db';
import { fingerprint, newSecret } from './secrets.ts';
import { emailTaken, findUser, getUser, hasAdmin } from './users.ts';

export type Site = Pick<Config, 'public_url' | 'secret'>;

const INVITATION = sql`id, email, role, expires_at, created_at`;
const EXPIRY = sql`now() + interval '7 days'`;

const linkTo = (site: Site, token: string): string => `${site.public_url}/join#${token}`;

/** Derived rather than stored, so that every API process and every restart prints the same link. */
export const firstAdminToken = (site: Site): string =>
  createHmac('sha256', site.secret).update('first admin').digest('base64url');

export async function firstAdminLink(db: Queries, site: Site): Promise<string | undefined> {
  return (await hasAdmin(db)) ? undefined : linkTo(site, firstAdminToken(site));
}

export async function invite(
  db: Queries,
  site: Site,
  admin_id: string,
  { email = null, role }: NewInvitation,
): Promise<Invitation & { url: string }> {
  if (email && (await findUser(db, email))) throw emailTaken(email);
  const token = newSecret();
  const invitation =
    await db.row<Invitation>(sql`insert into invitations (id, email, role, created_by, hash, expires_at)
    values (${newId()}, ${email}, ${role}, ${admin_id}, ${fingerprint(token)}, ${EXPIRY}) returning ${INVITATION}`);
  return { ...invitation!, url: linkTo(site, token) };
}

export function listInvitations(db: Queries, query: PageQuery): Promise<Page<Invitation>> {
  return newestFirst(
    db,
    sql`select ${INVITATION} from invitations where user_id is null and expires_at > now()`,
    query,
  );
}

export async function withdrawInvitation(db: Queries, id: string): Promise<void> {
  if (!(await db.execute(sql`delete from invitations where id = ${id}`))) throw notFound('invitation');
}

/** Replaces any earlier link for that person. */
export async function passwordLink(db: Queries, site: Site, user_id: string, admin_id?: string): Promise<string> {
  const { email, deactivated_at } = await getUser(db, user_id);
  if (deactivated_at) throw conflict('USER_DEACTIVATED', `${email} is deactivated. Reactivate the account first.`);
  const token = newSecret();
  await db.execute(sql`with earlier as (delete from invitations where user_id = ${user_id})
    insert into invitations (id, email, user_id, created_by, hash, expires_at)
    values (${newId()}, ${email}, ${user_id}, ${admin_id}, ${fingerprint(token)}, ${EXPIRY})`);
  return linkTo(site, token);
}
