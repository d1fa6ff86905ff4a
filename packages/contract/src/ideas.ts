import { z } from 'zod';
import { Flag, Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Gate } from './gates.ts';
import { GAP_SIGNALS, PROPOSAL_SECTIONS, SCORE_AXES, SKETCH_SECTIONS } from './idea-parts.ts';

const Text = z.string().trim().min(1);

export const CitedPaper = z
  .object({
    key: z.string().describe('Texts cite it as `[P2]`'),
    id: Id.nullable().describe('Null for a paper from outside the libraries'),
    library_id: Id.nullable(),
    title: z.string(),
    authors: z.array(z.string()),
    year: z.int().nullable(),
    url: z.string().nullable().describe('At arXiv or its publisher; an outside paper always has one'),
  })
  .meta({ id: 'CitedPaper' });
export type CitedPaper = z.infer<typeof CitedPaper>;

export const ScoreAxis = z.enum(SCORE_AXES);
export type ScoreAxis = z.infer<typeof ScoreAxis>;

export const Scores = z.record(ScoreAxis, z.object({ reason: Text, score: z.number().min(0).max(10) }));
export type Scores = z.infer<typeof Scores>;

export const Signal = z.enum(GAP_SIGNALS);
export type Signal = z.infer<typeof Signal>;

export const Gap = z.object({
  source: z.enum([...Signal.options, 'model']),
  statement: z.string(),
  evidence: z.string().describe('Markdown that cites papers'),
});
export type Gap = z.infer<typeof Gap>;

export const ResearchGoal = z.object({
  research_type: z.enum(['method', 'benchmark', 'analysis', 'survey', 'application', 'theory']),
  task: Text,
  question: Text,
  objectives: z.array(Text).min(1).max(5),
  scope: Text,
  success_criteria: z.array(Text).min(1),
  resources: Text,
  grounding: z.array(z.object({ paper: z.string().describe('The key of a library paper, such as P2'), reason: Text })),
});
export type ResearchGoal = z.infer<typeof ResearchGoal>;

export const Section = z.enum([...SKETCH_SECTIONS, ...PROPOSAL_SECTIONS]);
export type Section = z.infer<typeof Section>;

export const Proposal = z.object({
  goal: ResearchGoal,
  outside_search: z.enum(['done', 'failed', 'off']).describe('Whether novelty was also checked outside the libraries'),
  reviewed: z.boolean().describe('False until reviewers have read this text'),
  revisions: z.int(),
  open_points: z.array(z.object({ axis: ScoreAxis, point: z.string() })).describe('What reviewers still want fixed'),
});
export type Proposal = z.infer<typeof Proposal>;

export const Idea = z
  .object({
    id: Id,
    project_id: Id,
    title: z.string(),
    summary: z.string(),
    depth: z.enum(['sketch', 'proposal']),
    status: z.enum(['candidate', 'promoted']),
    origin: z.enum(['forge', 'proposal', 'hand']),
    scores: Scores.nullable().describe('Null when no model has scored it'),
    composite: z.number().nullable(),
    rating: z.number(),
    wins: z.int(),
    draws: z.int(),
    losses: z.int(),
    comment_count: z.int(),
    promotion_gate_id: Id.nullable().describe('Set while its promotion waits for an owner'),
    voyage_id: Id.nullable(),
    creator: Person.nullable(),
    edited_at: Instant.nullable().describe('The last change by hand; its scores may be older'),
    trashed_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Idea' });
export type Idea = z.infer<typeof Idea>;

export const IdeaDetail = Idea.extend({
  version: z.int(),
  sections: z.partialRecord(Section, z.string()).describe('Markdown that cites `papers`'),
  gap: Gap.nullable(),
  papers: z.array(CitedPaper),
  proposal: Proposal.nullable(),
  parent: z.object({ id: Id, title: z.string() }).nullable().describe('The idea that it grew from'),
}).meta({ id: 'IdeaDetail' });
export type IdeaDetail = z.infer<typeof IdeaDetail>;

export const IdeaQuery = PageQuery.extend({
  status: Idea.shape.status.optional(),
  depth: Idea.shape.depth.optional(),
  origin: Idea.shape.origin.optional(),
  voyage_id: Id.optional(),
  q: z.string().trim().max(200).optional(),
  trashed: Flag.default(false),
  sort: z.enum(['newest', 'score', 'rating']).default('newest'),
});
export type IdeaQuery = z.infer<typeof IdeaQuery>;

export const NewIdea = z.object({
  title: Text.max(300),
  summary: Text.max(5000),
  sections: z.partialRecord(Section, z.string().trim().max(50_000)).optional().describe('Only those given change'),
  paper_ids: z.array(Id).max(100).optional().describe("Papers of the topic's libraries; one that a text cites stays"),
});
export type NewIdea = z.infer<typeof NewIdea>;

export const IdeaEdit = NewIdea.partial().extend({
  version: z.int().optional().describe('The version that was edited; 409 IDEA_CHANGED if there is a newer one'),
});
export type IdeaEdit = z.infer<typeof IdeaEdit>;

export const IdeaComment = z
  .object({ id: Id, text: z.string(), author: Person.nullable(), created_at: Instant })
  .meta({ id: 'IdeaComment' });
export type IdeaComment = z.infer<typeof IdeaComment>;

/** The payload of an `idea_goal` gate. */
export interface GoalPayload {
  goal: ResearchGoal;
  papers: CitedPaper[];
}

/** The payload of an `idea_pivot` gate: the goal, and why it is not new. */
export interface PivotPayload extends GoalPayload {
  diagnosis: string;
}

/** The payload of an `idea_promotion` gate, whose subject is the idea. */
export interface PromotionPayload {
  idea: Pick<Idea, 'id' | 'title' | 'summary' | 'depth' | 'composite' | 'rating'>;
  requested_by: Person;
}

export const ideaEndpoints = {
  'GET /projects/:id/ideas': { summary: "List a topic's ideas", query: IdeaQuery, reply: pageOf(Idea) },
  'POST /projects/:id/ideas': { summary: 'Add a sketch by hand', status: 201, body: NewIdea, reply: IdeaDetail },
  'GET /ideas/:id': { summary: 'Show an idea, also from the trash', reply: IdeaDetail },
  'PATCH /ideas/:id': { summary: 'Edit an idea', body: IdeaEdit, reply: IdeaDetail },
  'DELETE /ideas/:id': { summary: 'Move an idea to the trash' },
  'POST /ideas/:id/restore': { summary: 'Restore an idea from the trash', reply: IdeaDetail },
  'GET /ideas/:id/export': { summary: 'An idea or proposal as a Markdown file', reply: 'file' },
  'POST /ideas/:id/promote': { summary: "Ask the topic's owners to promote an idea", status: 201, reply: Gate },
  'GET /ideas/:id/comments': {
    summary: "An idea's comments, newest first",
    query: PageQuery,
    reply: pageOf(IdeaComment),
  },
  'POST /ideas/:id/comments': {
    summary: 'Comment on an idea; its debates read the comments',
    status: 201,
    body: z.object({ text: Text.max(5000) }),
    reply: IdeaComment,
  },
  'DELETE /ideas/:id/comments/:comment_id': { summary: "Delete my comment; a topic's owner may delete any" },
} satisfies EndpointTable;
