import { Controller, Inject, type OnModuleInit } from '@nestjs/common';
import type { Reply } from '#contract';
import type { Db } from '#db';
import { catalogue } from '#kinds';
import {
  createSkill,
  deleteSkill,
  editSkill,
  installBuiltInSkills,
  listSkills,
  listVersions,
  setSkillEnabled,
  showSkill,
  skillCatalog,
} from '#lab';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

const catalog = skillCatalog(catalogue.kinds);

@Controller()
export class SkillsController implements OnModuleInit {
  constructor(@Inject(DB) private readonly db: Db) {}

  onModuleInit(): Promise<void> {
    return installBuiltInSkills(this.db);
  }

  @Endpoint('GET /skills')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /skills'>): Promise<Reply<'GET /skills'>> {
    return listSkills(this.db, caller, query);
  }

  @Endpoint('GET /skills/catalog')
  catalog(): Reply<'GET /skills/catalog'> {
    return catalog;
  }

  @Endpoint('POST /skills')
  create(@Caller() caller: Caller, @Input() { body }: Input<'POST /skills'>): Promise<Reply<'POST /skills'>> {
    return createSkill(this.db, caller, body, catalog);
  }

  @Endpoint('GET /skills/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /skills/:id'>): Promise<Reply<'GET /skills/:id'>> {
    return showSkill(this.db, caller, params.id);
  }

  @Endpoint('PATCH /skills/:id')
  edit(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'PATCH /skills/:id'>,
  ): Promise<Reply<'PATCH /skills/:id'>> {
    return editSkill(this.db, caller, params.id, body, catalog);
  }

  @Endpoint('DELETE /skills/:id')
  delete(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /skills/:id'>): Promise<void> {
    return deleteSkill(this.db, caller, params.id);
  }

  @Endpoint('GET /skills/:id/versions')
  versions(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /skills/:id/versions'>,
  ): Promise<Reply<'GET /skills/:id/versions'>> {
    return listVersions(this.db, caller, params.id, query);
  }

  @Endpoint('PUT /projects/:id/skills/:skill_id')
  enable(@Caller() caller: Caller, @Input() { params }: Input<'PUT /projects/:id/skills/:skill_id'>): Promise<void> {
    return setSkillEnabled(this.db, caller, params.id, params.skill_id, true);
  }

  @Endpoint('DELETE /projects/:id/skills/:skill_id')
  disable(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /projects/:id/skills/:skill_id'>,
  ): Promise<void> {
    return setSkillEnabled(this.db, caller, params.id, params.skill_id, false);
  }
}
