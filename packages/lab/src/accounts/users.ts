import { z } from 'zod';
import {
  type Colleague,
  conflict,
  type Language,
  notFound,
  type Page,
  type ProfileChange,
  type Role,
  type User,
  type UserQuery,
} from '#contract';
import { containing, empty, newId, type Queries, readCursor, type Sql, sql, toPage, type Tx } from '#db';

/** The person behind a request. */
export interface Caller {
  id: string;
  role: Role;
  name: string;
  email: string;
  language: Language;
}

export interface NewUser {
  email: string;
  role: Role;
  name?: string;
  language?: Language;
}

const USER = sql`id, name, email, role, language, monthly_budget, deactivated_at, created_at,
  coalesce((select prompt_tokens + completion_tokens from usage_counters
    where key = users.id || to_char(now(), '/YYYY-MM')), 0) as used_tokens`;

export const emailTaken = (email: string): Error => conflict('EMAIL_TAKEN', `${email} already has an account.`);

/** Resolves to the new account's id. It has no password yet. */
export async function createUser(db: Queries, user: NewUser): Promise<string> {
  const { email, role, name = email.split('@')[0], language = 'en' } = user;
  const id = newId();
  const created = await db.execute(sql`insert into users (id, email, role, name, language)
    values (${id}, ${email}, ${role}, ${name}, ${language}) on conflict (email) do nothing`);
  if (!created) throw emailTaken(email);
  return id;
}

export async function getUser(db: Queries, id: string): Promise<User> {
  const user = await db.row<User>(sql`select ${USER} from users where id = ${id}`);
  if (!user) throw notFound('user', 'person');
  return user;
}

export function findUser(db: Queries, email: string): Promise<User | undefined> {
  return db.row<User>(sql`select ${USER} from users where email = ${email}`);
}

export async function changeProfile(db: Queries, id: string, { name, language }: ProfileChange): Promise<User> {
  await db.execute(sql`update users set name = coalesce(${name}, name), language = coalesce(${language}, language),
    updated_at = now() where id = ${id}`);
  return getUser(db, id);
}

export async function hasAdmin(db: Queries): Promise<boolean> {
  return !!(await db.row(sql`select from users where role = 'admin' and deactivated_at is null limit 1`));
}

/** Makes those who create the first admin, or remove one, take turns. */
export async function lockAdmins(tx: Tx): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('astrolabe.admins', 0))`);
}

async function list<Row extends Colleague>(db: Queries, columns: Sql, query: UserQuery): Promise<Page<Row>> {
  const { q, active, limit } = query;
  const rows = await db.rows<Row>(sql`select ${columns} from users where email > ${readCursor(query, z.string()) ?? ''}
    ${q ? sql`and (name ilike ${containing(q)} or email ilike ${containing(q)})` : empty}
    ${active === undefined ? empty : sql`and (deactivated_at is null) = ${active}`}
    order by email limit ${limit + 1}`);
  return toPage(rows, query, ({ email }) => email);
}

export const listUsers = (db: Queries, query: UserQuery): Promise<Page<User>> => list(db, USER, query);

export const listColleagues = (db: Queries, query: UserQuery): Promise<Page<Colleague>> =>
  list(db, sql`id, name, email`, { ...query, active: true });
