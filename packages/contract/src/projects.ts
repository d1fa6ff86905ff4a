import { z } from 'zod';
import { Colleague, Email } from './accounts.ts';
import { Flag, Id, Instant, Language, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

const MemberRole = z.enum(['owner', 'member']);

export const Project = z
  .object({
    id: Id,
    name: z.string(),
    description: z.string(),
    language: Language.describe('The language that its tasks write in'),
    provider_id: Id.nullable().describe('The only model provider that its tasks may use'),
    can_manage: z.boolean().describe('Whether I am an owner or an admin'),
    member_count: z.int(),
    trashed_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Project' });
export type Project = z.infer<typeof Project>;

export const ProjectMember = Colleague.extend({ role: MemberRole, active: z.boolean() }).meta({ id: 'ProjectMember' });
export type ProjectMember = z.infer<typeof ProjectMember>;

export const ProjectDetail = Project.extend({
  members: z.array(ProjectMember),
  libraries: z.array(z.object({ id: Id, name: z.string() })),
}).meta({ id: 'ProjectDetail' });
export type ProjectDetail = z.infer<typeof ProjectDetail>;

export const ProjectChange = z
  .object({
    name: z.string().trim().min(1).max(200),
    description: z.string().trim().max(10_000),
    language: Language,
    provider_id: Id.nullable(),
  })
  .partial();
export type ProjectChange = z.infer<typeof ProjectChange>;

export const NewProject = ProjectChange.required({ name: true });
export type NewProject = z.infer<typeof NewProject>;

export const NewMember = z.object({ email: Email, role: MemberRole.default('member') });
export type NewMember = z.infer<typeof NewMember>;

export const ProjectQuery = PageQuery.extend({
  q: z.string().trim().max(200).optional(),
  trashed: Flag.default(false).describe('The trashed topics that I can restore'),
});
export type ProjectQuery = z.infer<typeof ProjectQuery>;

export const Activity = z
  .object({
    id: Id,
    kind: z.string().describe('Such as `project.created`, `member.added` or `library.linked`'),
    user: Person.nullable(),
    details: z.record(z.string(), z.unknown()),
    created_at: Instant,
  })
  .meta({ id: 'Activity' });
export type Activity = z.infer<typeof Activity>;

export const projectEndpoints = {
  'GET /projects': { summary: 'List my topics, newest first', query: ProjectQuery, reply: pageOf(Project) },
  'POST /projects': { summary: 'Create a topic that I own', status: 201, body: NewProject, reply: ProjectDetail },
  'GET /projects/:id': { summary: 'Show a topic with its members and libraries', reply: ProjectDetail },
  'PATCH /projects/:id': { summary: 'Change a topic that I own', body: ProjectChange, reply: ProjectDetail },
  'DELETE /projects/:id': { summary: "Cancel a topic's tasks and move it to the trash for 30 days" },
  'POST /projects/:id/restore': { summary: 'Take a topic out of the trash', reply: ProjectDetail },
  'POST /projects/:id/members': { summary: 'Add a member', status: 201, body: NewMember, reply: ProjectMember },
  'PATCH /projects/:id/members/:user_id': {
    summary: "Change a member's role",
    body: z.object({ role: MemberRole }),
    reply: ProjectMember,
  },
  'DELETE /projects/:id/members/:user_id': { summary: 'Remove a member, or leave' },
  'PUT /projects/:id/libraries/:library_id': {
    summary: "Link a public library, or one that I manage; the topic's members can then read it",
  },
  'DELETE /projects/:id/libraries/:library_id': { summary: 'Unlink a library' },
  'GET /projects/:id/activity': {
    summary: 'What happened in a topic, newest first',
    query: PageQuery,
    reply: pageOf(Activity),
  },
} satisfies EndpointTable;
