import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Idea, Signal } from './ideas.ts';
import { Voyage } from './voyages.ts';

export const MAX_ENTRANTS = 200;

export const ForgeRequest = z.object({
  knobs: z
    .strictObject({
      num_ideas: z.int().min(1).max(20).default(8),
      dedup_threshold: z.number().gt(0).max(1).default(0.85),
      max_context_papers: z.int().min(1).max(100).default(20),
      signals: z.array(Signal).max(3).default(Signal.options),
    })
    .prefault({}),
});
export type ForgeRequest = z.infer<typeof ForgeRequest>;

const Budget = z.int().min(1000).max(1e10);
const Persona = z.string().trim().min(1).max(20_000).optional().describe('In words, or the id of a persona skill');

export const TournamentRequest = z.object({
  idea_ids: z.array(Id).max(MAX_ENTRANTS).optional().describe('By default, every candidate'),
  rounds: z.int().min(1).max(5).default(2).describe('Exchanges in a match'),
  matches_per_idea: z.int().min(1).max(10).default(3),
  personas: z.strictObject({ pro: Persona, con: Persona, judge: Persona }).default({}),
  budget_tokens: Budget.optional().describe('By default, ample for the planned matches'),
});
export type TournamentRequest = z.infer<typeof TournamentRequest>;

export const ProposalRequest = z.object({
  seed: z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), value: z.string().trim().min(1).max(10_000) }),
    z.object({ type: z.enum(['concept', 'paper', 'idea']), value: Id }),
  ]),
  knobs: z
    .strictObject({
      confirm_goal: z.boolean().default(true),
      max_tool_calls: z.int().min(3).max(40).default(15),
      external_search: z.boolean().default(true),
      revise_rounds: z.int().min(0).max(4).default(2),
      budget_tokens: Budget.default(400_000),
    })
    .prefault({}),
});
export type ProposalRequest = z.infer<typeof ProposalRequest>;

export const Tournament = z.object({
  voyage_id: Id,
  status: Voyage.shape.status,
  planned: z.int(),
  completed: z.int(),
  failed: z.int(),
  partial: z.boolean().describe('It has ended without playing every planned match'),
  status_reason: z.string().nullable(),
  created_at: Instant,
});
export type Tournament = z.infer<typeof Tournament>;

export const Leaderboard = z.object({
  items: z.array(Idea).describe('Those that have entered a tournament, the best rated first'),
  next_cursor: z.string().nullable(),
  tournament: Tournament.nullable().describe('The latest'),
});
export type Leaderboard = z.infer<typeof Leaderboard>;

export const LeaderboardQuery = PageQuery.extend({ depth: Idea.shape.depth.optional() });
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

const Side = z.enum(['pro', 'con']);
export type Side = z.infer<typeof Side>;

const Entrant = z.object({ id: Id, title: z.string(), rating_before: z.number(), rating_change: z.number() });

export const Debate = z
  .object({
    id: Id,
    project_id: Id,
    voyage_id: Id.nullable(),
    round: z.int(),
    pro: Entrant.describe('The idea that pro argued for'),
    con: Entrant.describe('The idea that con argued for'),
    outcome: z.enum([...Side.options, 'draw']),
    created_at: Instant,
  })
  .meta({ id: 'Debate' });
export type Debate = z.infer<typeof Debate>;

export const DebateDetail = Debate.extend({
  exchanges: z.array(z.record(Side, z.string())).describe('Markdown; both sides speak at once'),
  rulings: z.array(z.object({ first: Side.describe('The side shown first'), winner: Side, reason: z.string() })),
}).meta({ id: 'DebateDetail' });
export type DebateDetail = z.infer<typeof DebateDetail>;

export const DebateQuery = PageQuery.extend({ idea_id: Id.optional(), voyage_id: Id.optional() });
export type DebateQuery = z.infer<typeof DebateQuery>;

const starts = { status: 201, starts_task: true, reply: Voyage } as const;

export const ideaTaskEndpoints = {
  'POST /projects/:id/forge': {
    summary: "Forge ideas from the gaps in a topic's libraries",
    body: ForgeRequest.prefault({}),
    ...starts,
  },
  'POST /projects/:id/review/tournament': {
    summary: 'Rank ideas in debates',
    body: TournamentRequest.prefault({}),
    ...starts,
  },
  'POST /projects/:id/ideas/deep': { summary: 'Grow a seed into a proposal', body: ProposalRequest, ...starts },
  'GET /projects/:id/leaderboard': {
    summary: "A topic's ideas by rating",
    query: LeaderboardQuery,
    reply: Leaderboard,
  },
  'GET /projects/:id/debates': {
    summary: "List a topic's debates, newest first",
    query: DebateQuery,
    reply: pageOf(Debate),
  },
  'GET /debates/:id': { summary: 'Read a debate', reply: DebateDetail },
} satisfies EndpointTable;
