import { Controller, Inject } from '@nestjs/common';
import type { ServerConfig } from '#config';
import type { Reply, User } from '#contract';
import type { Db } from '#db';
import { Tasks } from '#engine';
import { changeUser, invite, listInvitations, listUsers, passwordLink, withdrawInvitation } from '#lab';
import { Caller, CONFIG, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class PeopleController {
  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) private readonly config: ServerConfig,
    private readonly tasks: Tasks,
  ) {}

  @Endpoint('GET /admin/users')
  users(@Input() { query }: Input<'GET /admin/users'>): Promise<Reply<'GET /admin/users'>> {
    return listUsers(this.db, query);
  }

  @Endpoint('PATCH /admin/users/:id')
  change(@Input() { params, body }: Input<'PATCH /admin/users/:id'>): Promise<User> {
    return this.db.transaction((tx) => changeUser(tx, this.tasks, params.id, body));
  }

  @Endpoint('POST /admin/users/:id/password-link')
  async passwordLink(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /admin/users/:id/password-link'>,
  ): Promise<Reply<'POST /admin/users/:id/password-link'>> {
    return { url: await passwordLink(this.db, this.config, params.id, caller.id) };
  }

  @Endpoint('GET /admin/invitations')
  invitations(@Input() { query }: Input<'GET /admin/invitations'>): Promise<Reply<'GET /admin/invitations'>> {
    return listInvitations(this.db, query);
  }

  @Endpoint('POST /admin/invitations')
  invite(
    @Caller() caller: Caller,
    @Input() { body }: Input<'POST /admin/invitations'>,
  ): Promise<Reply<'POST /admin/invitations'>> {
    return invite(this.db, this.config, caller.id, body);
  }

  @Endpoint('DELETE /admin/invitations/:id')
  withdraw(@Input() { params }: Input<'DELETE /admin/invitations/:id'>): Promise<void> {
    return withdrawInvitation(this.db, params.id);
  }
}
