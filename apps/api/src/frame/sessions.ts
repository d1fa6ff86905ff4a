import { Inject, Injectable } from '@nestjs/common';
import { APIError, betterAuth, type BetterAuthOptions } from 'better-auth';
import { fromNodeHeaders } from 'better-auth/node';
import { snakeCase } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ServerConfig } from '#config';
import { ApiError } from '#contract';
import { type Db, newId, sql } from '#db';
import { type Caller, limitFailures } from '#lab';
import { CONFIG, DB } from './tokens.ts';

const SESSION_SECONDS = 30 * 24 * 3600;

const table = <Name>(modelName: Name, ...fields: string[]): { modelName: Name; fields: Record<string, string> } => ({
  modelName,
  fields: Object.fromEntries([...fields, 'createdAt', 'updatedAt'].map((field) => [field, snakeCase(field)])),
});

function createAuth(db: Db, config: ServerConfig) {
  const text = { type: 'string', input: false } as const;
  return betterAuth({
    database: db.pool,
    secret: config.secret,
    baseURL: config.public_url,
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: {
      ...table('users', 'emailVerified'),
      additionalFields: { role: text, language: text, deactivated_at: { type: 'date', required: false, input: false } },
    },
    session: { ...table('sessions', 'userId', 'expiresAt', 'ipAddress', 'userAgent'), expiresIn: SESSION_SECONDS },
    account: table(
      'accounts',
      'userId',
      'accountId',
      'providerId',
      'idToken',
      'accessToken',
      'accessTokenExpiresAt',
      'refreshToken',
      'refreshTokenExpiresAt',
    ),
    verification: table('verifications', 'expiresAt'),
    advanced: { cookiePrefix: 'astrolabe', database: { generateId: newId, validateSchema: false } },
    logger: { disabled: true },
    telemetry: { enabled: false },
  } satisfies BetterAuthOptions);
}

const headersOf = (request: FastifyRequest): Headers => fromNodeHeaders(request.headers);
const passCookies = (headers: Headers, reply: FastifyReply): void =>
  void reply.header('set-cookie', headers.getSetCookie());

/** Passwords and cookie sessions. better-auth is only called from here; none of its own routes is served. */
@Injectable()
export class Sessions {
  readonly #auth: ReturnType<typeof createAuth>;

  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) config: ServerConfig,
  ) {
    this.#auth = createAuth(db, config);
  }

  /** With a `reply` to carry the new cookie, the session is extended too. */
  async callerOf(request: FastifyRequest, reply?: FastifyReply): Promise<Caller | undefined> {
    const { headers, response } = await this.#auth.api.getSession({
      headers: headersOf(request),
      query: { disableRefresh: !reply },
      returnHeaders: true,
    });
    if (reply) passCookies(headers, reply);
    if (!response || response.user.deactivated_at) return undefined;
    const { id, role, name, email, language } = response.user;
    return { id, role, name, email, language } as Caller;
  }

  /** Resolves to the person's id, or to undefined for a wrong password. */
  async signIn(reply: FastifyReply, email: string, password: string): Promise<string | undefined> {
    const { request } = reply;
    try {
      const { headers, response } = await limitFailures(this.db, { email, address: request.ip }, () =>
        this.#auth.api.signInEmail({ body: { email, password }, headers: headersOf(request), returnHeaders: true }),
      );
      if (response.user.deactivated_at) {
        await this.db.execute(sql`delete from sessions where token = ${response.token}`);
        throw new ApiError(403, 'USER_DEACTIVATED', 'This account is deactivated. Ask an admin to reactivate it.');
      }
      passCookies(headers, reply);
      return response.user.id;
    } catch (error) {
      if (error instanceof APIError && error.body?.code === 'INVALID_EMAIL_OR_PASSWORD') return undefined;
      throw error;
    }
  }

  async signOut(reply: FastifyReply): Promise<void> {
    const { headers } = await this.#auth.api.signOut({ headers: headersOf(reply.request), returnHeaders: true });
    passCookies(headers, reply);
  }
}
