import { Controller, Inject } from '@nestjs/common';
import type { Activity, Page, Project, ProjectDetail } from '#contract';
import type { Db } from '#db';
import { changeProject, createProject, listProjects, projectActivity, showProject } from '#lab';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class ProjectsController {
  constructor(@Inject(DB) private readonly db: Db) {}

  @Endpoint('GET /projects')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /projects'>): Promise<Page<Project>> {
    return listProjects(this.db, caller, query);
  }

  @Endpoint('POST /projects')
  create(@Caller() caller: Caller, @Input() { body }: Input<'POST /projects'>): Promise<ProjectDetail> {
    return this.db.transaction((tx) => createProject(tx, caller, body));
  }

  @Endpoint('GET /projects/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /projects/:id'>): Promise<ProjectDetail> {
    return showProject(this.db, caller, params.id);
  }

  @Endpoint('PATCH /projects/:id')
  change(@Caller() caller: Caller, @Input() { params, body }: Input<'PATCH /projects/:id'>): Promise<ProjectDetail> {
    return this.db.transaction((tx) => changeProject(tx, caller, params.id, body));
  }

  @Endpoint('GET /projects/:id/activity')
  activity(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/activity'>,
  ): Promise<Page<Activity>> {
    return projectActivity(this.db, caller, params.id, query);
  }
}
