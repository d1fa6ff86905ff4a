import { type AccessToken, type NewAccessToken, notFound, type Page, type PageQuery } from '#contract';
import { newestFirst, newId, type Queries, sql } from '#db';
import { fingerprint, newSecret } from './secrets.ts';
import type { Caller } from './users.ts';

const TOKEN = sql`id, name, read_only, expires_at, last_used_at, created_at`;

export async function createToken(
  db: Queries,
  user_id: string,
  { name, read_only, expires_in_days = null }: NewAccessToken,
): Promise<AccessToken & { token: string }> {
  // The prefix lets people and secret scanners tell what a leaked token is.
  const token = `astro_${newSecret()}`;
  const stored =
    await db.row<AccessToken>(sql`insert into access_tokens (id, user_id, name, hash, read_only, expires_at)
    values (${newId()}, ${user_id}, ${name}, ${fingerprint(token)}, ${read_only},
      now() + make_interval(days => ${expires_in_days}))
    returning ${TOKEN}`);
  return { ...stored!, token };
}

export function listTokens(db: Queries, user_id: string, query: PageQuery): Promise<Page<AccessToken>> {
  return newestFirst(db, sql`select ${TOKEN} from access_tokens where user_id = ${user_id}`, query);
}

export async function revokeToken(db: Queries, user_id: string, id: string): Promise<void> {
  const deleted = await db.execute(sql`delete from access_tokens where id = ${id} and user_id = ${user_id}`);
  if (!deleted) throw notFound('token');
}

/** One indexed read. The time of use is written at most once a minute, so that a busy script takes no row lock. */
export async function bearerOf(
  db: Queries,
  token: string,
): Promise<{ caller: Caller; read_only: boolean } | undefined> {
  const hash = fingerprint(token);
  const row = await db.row<Caller & { read_only: boolean; used_lately: boolean | null }>({
    name: 'bearer_of',
    text: `select users.id, role, users.name, email, language, read_only,
        last_used_at > now() - interval '1 minute' as used_lately
      from access_tokens join users on users.id = user_id
      where hash = $1 and deactivated_at is null and (expires_at is null or expires_at > now())`,
    values: [hash],
  });
  if (!row) return undefined;
  const { read_only, used_lately, ...caller } = row;
  if (!used_lately) await db.execute(sql`update access_tokens set last_used_at = now() where hash = ${hash}`);
  return { caller, read_only };
}
