import { Controller, Inject, Res } from '@nestjs/common';
import { hashPassword } from 'better-auth/crypto';
import type { FastifyReply } from 'fastify';
import { invalid, type Reply, type User } from '#contract';
import type { Db } from '#db';
import { Tasks } from '#engine';
import { changeProfile, createToken, getUser, listColleagues, listTokens, revokeToken, setPassword } from '#lab';
import { Caller, DB, Endpoint, Input, Sessions } from '../frame/index.ts';

@Controller()
export class MeController {
  constructor(
    @Inject(DB) private readonly db: Db,
    private readonly sessions: Sessions,
    private readonly tasks: Tasks,
  ) {}

  @Endpoint('GET /me')
  show(@Caller() caller: Caller): Promise<User> {
    return getUser(this.db, caller.id);
  }

  @Endpoint('PATCH /me')
  change(@Caller() caller: Caller, @Input() { body }: Input<'PATCH /me'>): Promise<User> {
    return changeProfile(this.db, caller.id, body);
  }

  @Endpoint('POST /me/password')
  async changePassword(
    @Caller() { id, email }: Caller,
    @Input() { body }: Input<'POST /me/password'>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    if (!(await this.sessions.signIn(reply, email, body.current_password))) {
      throw invalid({ field: 'current_password', message: 'is not your password' });
    }
    const hash = await hashPassword(body.new_password);
    await this.db.transaction((tx) => {
      this.tasks.accessChanged(tx);
      return setPassword(tx, id, hash);
    });
    await this.sessions.signIn(reply.removeHeader('set-cookie'), email, body.new_password);
  }

  @Endpoint('GET /me/tokens')
  tokens(@Caller() caller: Caller, @Input() { query }: Input<'GET /me/tokens'>): Promise<Reply<'GET /me/tokens'>> {
    return listTokens(this.db, caller.id, query);
  }

  @Endpoint('POST /me/tokens')
  addToken(@Caller() caller: Caller, @Input() { body }: Input<'POST /me/tokens'>): Promise<Reply<'POST /me/tokens'>> {
    return createToken(this.db, caller.id, body);
  }

  @Endpoint('DELETE /me/tokens/:id')
  revokeToken(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /me/tokens/:id'>): Promise<void> {
    return this.db.transaction((tx) => {
      this.tasks.accessChanged(tx);
      return revokeToken(tx, caller.id, params.id);
    });
  }

  @Endpoint('GET /users')
  colleagues(@Input() { query }: Input<'GET /users'>): Promise<Reply<'GET /users'>> {
    return listColleagues(this.db, query);
  }
}
