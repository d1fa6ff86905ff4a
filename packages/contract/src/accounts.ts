import { z } from 'zod';
import { Flag, Id, Instant, Language, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const Role = z.enum(['admin', 'member']);
export type Role = z.infer<typeof Role>;

export const Email = z.string().trim().toLowerCase().max(254).pipe(z.email('must be an email address'));
const PersonName = z.string().trim().min(1).max(100);
const GivenPassword = z.string().max(128);
const NewPassword = GivenPassword.min(10, 'must have at least 10 characters');
const LinkToken = z.string().trim().max(200);

export const Colleague = Person.extend({ email: z.string() }).meta({ id: 'Colleague' });
export type Colleague = z.infer<typeof Colleague>;

export const User = Colleague.extend({
  role: Role,
  language: Language,
  monthly_budget: z.int().describe('Tokens'),
  used_tokens: z.int().describe('In this calendar month (UTC)'),
  deactivated_at: Instant.nullable(),
  created_at: Instant,
}).meta({ id: 'User' });
export type User = z.infer<typeof User>;

export const AccessToken = z
  .object({
    id: Id,
    name: z.string(),
    read_only: z.boolean(),
    expires_at: Instant.nullable(),
    last_used_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'AccessToken' });
export type AccessToken = z.infer<typeof AccessToken>;

export const NewAccessToken = z.object({
  name: z.string().trim().min(1).max(100),
  read_only: z.boolean().default(false),
  expires_in_days: z.int().min(1).max(3650).nullish(),
});
export type NewAccessToken = z.infer<typeof NewAccessToken>;

export const Invitation = z
  .object({ id: Id, email: z.string().nullable(), role: Role, expires_at: Instant, created_at: Instant })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof Invitation>;

export const NewInvitation = z.object({
  email: Email.nullish().describe('Without it, whoever has the link chooses the address'),
  role: Role.default('member'),
});
export type NewInvitation = z.infer<typeof NewInvitation>;

/** What a `/join#TOKEN` link is for. The form asks for whichever of `email` and `name` is null. */
export const JoinLink = z.object({
  purpose: z.enum(['first_admin', 'invitation', 'password']),
  email: z.string().nullable(),
  name: z.string().nullable(),
});
export type JoinLink = z.infer<typeof JoinLink>;

export const Joining = z.object({
  token: LinkToken,
  password: NewPassword,
  email: Email.optional(),
  name: PersonName.optional(),
  language: Language.optional(),
});
export type Joining = z.infer<typeof Joining>;

export const ProfileChange = z.object({ name: PersonName, language: Language }).partial();
export type ProfileChange = z.infer<typeof ProfileChange>;

export const UserChange = z
  .object({ role: Role, monthly_budget: z.int().min(0).max(1e13), active: z.boolean() })
  .partial();
export type UserChange = z.infer<typeof UserChange>;

export const UserQuery = PageQuery.extend({ q: z.string().trim().max(200).optional(), active: Flag.optional() });
export type UserQuery = z.infer<typeof UserQuery>;

export const Setup = z.object({
  has_model: z.boolean(),
  has_library: z.boolean(),
  has_topic: z.boolean(),
  has_task: z.boolean(),
  has_colleagues: z.boolean().describe('Someone else has an account or an invitation'),
  reachable: z
    .boolean()
    .describe('False while the public address works only on this machine; see ASTROLABE_PUBLIC_URL'),
  public_url: z.string(),
});
export type Setup = z.infer<typeof Setup>;

const Link = z.object({ url: z.string().describe('Shown only once') });

export const accountEndpoints = {
  'GET /health': {
    summary: 'Whether requests can be served',
    access: 'public',
    reply: z.object({ status: z.literal('ok'), version: z.string() }),
  },
  'GET /openapi.json': { summary: 'This document', access: 'public', reply: z.record(z.string(), z.unknown()) },
  'GET /setup': { summary: 'What is left to set up', access: 'admin', reply: Setup },

  'GET /auth/session': {
    summary: 'Who is signed in, if anyone, and whether the first admin is still to be created',
    access: 'public',
    reply: z.object({ user: User.nullable(), needs_admin: z.boolean() }),
  },
  'POST /auth/sign-in': {
    summary: 'Start a cookie session',
    access: 'public',
    body: z.object({ email: Email, password: GivenPassword }),
    reply: User,
  },
  'POST /auth/sign-out': { summary: 'End the cookie session', access: 'public' },
  'POST /auth/link': {
    summary: 'What a one-time link is for',
    access: 'public',
    body: z.object({ token: LinkToken }),
    reply: JoinLink,
  },
  'POST /auth/join': {
    summary: 'Use a one-time link to create an account or set its password, and sign in',
    access: 'public',
    body: Joining,
    reply: User,
  },

  'GET /me': { summary: 'My account', reply: User },
  'PATCH /me': { summary: 'Change my name or language', body: ProfileChange, reply: User },
  'POST /me/password': {
    summary: 'Change my password, which ends my other sessions',
    body: z.object({ current_password: GivenPassword, new_password: NewPassword }),
  },
  'GET /me/tokens': { summary: 'List my access tokens, newest first', query: PageQuery, reply: pageOf(AccessToken) },
  'POST /me/tokens': {
    summary: 'Create an access token',
    session_only: true,
    status: 201,
    body: NewAccessToken,
    reply: AccessToken.extend({ token: z.string().describe('Shown only once') }),
  },
  'DELETE /me/tokens/:id': { summary: 'Revoke one of my access tokens' },
  'GET /users': {
    summary: 'Find active colleagues by name or email address',
    query: UserQuery.omit({ active: true }),
    reply: pageOf(Colleague),
  },

  'GET /admin/users': {
    summary: 'List accounts by email address',
    access: 'admin',
    query: UserQuery,
    reply: pageOf(User),
  },
  'PATCH /admin/users/:id': {
    summary:
      "Change a role or budget. `active: false` ends a person's sessions, tokens and tasks, and erases their keys",
    access: 'admin',
    body: UserChange,
    reply: User,
  },
  'POST /admin/users/:id/password-link': {
    summary: 'Make a one-time link with which someone sets a new password',
    access: 'admin',
    session_only: true,
    status: 201,
    reply: Link,
  },
  'GET /admin/invitations': {
    summary: 'List open invitations, newest first',
    access: 'admin',
    query: PageQuery,
    reply: pageOf(Invitation),
  },
  'POST /admin/invitations': {
    summary: 'Make a link with which one person can join within 7 days',
    access: 'admin',
    session_only: true,
    status: 201,
    body: NewInvitation,
    reply: Invitation.extend(Link.shape),
  },
  'DELETE /admin/invitations/:id': { summary: 'Withdraw an invitation', access: 'admin' },
} satisfies EndpointTable;
