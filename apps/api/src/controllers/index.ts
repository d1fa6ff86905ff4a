import type { Type } from '@nestjs/common';
import { AgentTasksController } from './agent-tasks.controller.ts';
import { AuthController } from './auth.controller.ts';
import { DailyController } from './daily.controller.ts';
import { ExperimentsController } from './experiments.controller.ts';
import { HostsController } from './hosts.controller.ts';
import { IdeaTasksController } from './idea-tasks.controller.ts';
import { IdeasController } from './ideas.controller.ts';
import { ImportsController } from './imports.controller.ts';
import { ManuscriptsController } from './manuscripts.controller.ts';
import { PresentationsController } from './presentations.controller.ts';
import { PublicationsController } from './publications.controller.ts';
import { DocumentsController } from './documents.controller.ts';
import { BuildsController } from './builds.controller.ts';
import { LibrariesController } from './libraries.controller.ts';
import { PapersController } from './papers.controller.ts';
import { EventsController } from './events.controller.ts';
import { InboxController } from './inbox.controller.ts';
import { VoyagesController } from './voyages.controller.ts';
import { McpController } from './mcp.controller.ts';
import { MeController } from './me.controller.ts';
import { ModelsController } from './models.controller.ts';
import { SkillsController } from './skills.controller.ts';
import { WebhooksController } from './webhooks.controller.ts';
import { WorkflowsController } from './workflows.controller.ts';
import { UsageController } from './usage.controller.ts';
import { PeopleController } from './people.controller.ts';
import { ProjectAccessController } from './project-access.controller.ts';
import { ProjectsController } from './projects.controller.ts';
import { ReviewsController } from './reviews.controller.ts';
import { SearchController } from './search.controller.ts';
import { SystemController } from './system.controller.ts';

export const controllers: Type[] = [
  // Between them, these serve every entry of the endpoint table.
  AgentTasksController,
  AuthController,
  DailyController,
  ExperimentsController,
  HostsController,
  IdeasController,
  IdeaTasksController,
  ImportsController,
  ManuscriptsController,
  PresentationsController,
  PublicationsController,
  DocumentsController,
  BuildsController,
  LibrariesController,
  PapersController,
  EventsController,
  InboxController,
  VoyagesController,
  McpController,
  MeController,
  ModelsController,
  SkillsController,
  UsageController,
  WebhooksController,
  WorkflowsController,
  PeopleController,
  ProjectAccessController,
  ProjectsController,
  ReviewsController,
  SearchController,
  SystemController,
];
