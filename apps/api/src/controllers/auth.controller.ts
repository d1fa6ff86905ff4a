import { Controller, Inject, Res } from '@nestjs/common';
import { hashPassword } from 'better-auth/crypto';
import type { FastifyReply } from 'fastify';
import type { ServerConfig } from '#config';
import { ApiError, type JoinLink, type Reply, type User } from '#contract';
import type { Db } from '#db';
import { Tasks } from '#engine';
import { describeLink, getUser, hasAdmin, joinByLink } from '#lab';
import { CONFIG, DB, Endpoint, Input, Sessions } from '../frame/index.ts';

@Controller()
export class AuthController {
  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) private readonly config: ServerConfig,
    private readonly sessions: Sessions,
    private readonly tasks: Tasks,
  ) {}

  @Endpoint('GET /auth/session')
  async session(@Res({ passthrough: true }) reply: FastifyReply): Promise<Reply<'GET /auth/session'>> {
    const caller = await this.sessions.callerOf(reply.request, reply);
    if (!caller) return { user: null, needs_admin: !(await hasAdmin(this.db)) };
    return { user: await getUser(this.db, caller.id), needs_admin: false };
  }

  @Endpoint('POST /auth/sign-in')
  signIn(
    @Input() { body }: Input<'POST /auth/sign-in'>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<User> {
    return this.#enter(reply, body.email, body.password);
  }

  @Endpoint('POST /auth/sign-out')
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    const caller = await this.sessions.callerOf(reply.request);
    await this.sessions.signOut(reply);
    if (caller) await this.db.transaction(async (tx) => this.tasks.accessChanged(tx));
  }

  @Endpoint('POST /auth/link')
  link(@Input() { body }: Input<'POST /auth/link'>): Promise<JoinLink> {
    return describeLink(this.db, this.config, body.token);
  }

  @Endpoint('POST /auth/join')
  async join(
    @Input() { body }: Input<'POST /auth/join'>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<User> {
    // Hashing is slow by design, so only the holder of a link may cause it.
    await describeLink(this.db, this.config, body.token);
    const hash = await hashPassword(body.password);
    const email = await this.db.transaction((tx) => {
      this.tasks.accessChanged(tx);
      return joinByLink(tx, this.config, body, hash);
    });
    return this.#enter(reply, email, body.password);
  }

  async #enter(reply: FastifyReply, email: string, password: string): Promise<User> {
    const id = await this.sessions.signIn(reply, email, password);
    if (!id) throw new ApiError(401, 'WRONG_PASSWORD', 'The email address or the password is wrong.');
    return getUser(this.db, id);
  }
}
