import { Controller, Inject } from '@nestjs/common';
import type { ProjectDetail, ProjectMember } from '#contract';
import type { Db } from '#db';
import { Tasks } from '#engine';
import {
  addMember,
  changeMemberRole,
  linkLibrary,
  removeMember,
  restoreProject,
  trashProject,
  unlinkLibrary,
} from '#lab';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

/** The calls that change who can see what through a topic. */
@Controller()
export class ProjectAccessController {
  constructor(
    @Inject(DB) private readonly db: Db,
    private readonly tasks: Tasks,
  ) {}

  @Endpoint('DELETE /projects/:id')
  trash(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /projects/:id'>): Promise<void> {
    return this.db.transaction((tx) => trashProject(tx, this.tasks, caller, params.id));
  }

  @Endpoint('POST /projects/:id/restore')
  restore(@Caller() caller: Caller, @Input() { params }: Input<'POST /projects/:id/restore'>): Promise<ProjectDetail> {
    return this.db.transaction((tx) => restoreProject(tx, this.tasks, caller, params.id));
  }

  @Endpoint('POST /projects/:id/members')
  addMember(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /projects/:id/members'>,
  ): Promise<ProjectMember> {
    return this.db.transaction((tx) => addMember(tx, this.tasks, caller, params.id, body));
  }

  @Endpoint('PATCH /projects/:id/members/:user_id')
  changeRole(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'PATCH /projects/:id/members/:user_id'>,
  ): Promise<ProjectMember> {
    return this.db.transaction((tx) => changeMemberRole(tx, caller, params, body.role));
  }

  @Endpoint('DELETE /projects/:id/members/:user_id')
  removeMember(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /projects/:id/members/:user_id'>,
  ): Promise<void> {
    return this.db.transaction((tx) => removeMember(tx, this.tasks, caller, params));
  }

  @Endpoint('PUT /projects/:id/libraries/:library_id')
  link(@Caller() caller: Caller, @Input() { params }: Input<'PUT /projects/:id/libraries/:library_id'>): Promise<void> {
    return this.db.transaction((tx) => linkLibrary(tx, caller, params));
  }

  @Endpoint('DELETE /projects/:id/libraries/:library_id')
  unlink(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /projects/:id/libraries/:library_id'>,
  ): Promise<void> {
    return this.db.transaction((tx) => unlinkLibrary(tx, caller, params));
  }
}
