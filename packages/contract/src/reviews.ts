import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Gate } from './gates.ts';
import { Voyage } from './voyages.ts';

export const REFEREES = ['methodologist', 'domain_expert', 'reproducer'] as const;

export const ReviewRequest = z.object({
  personas: z
    .array(z.string().trim().min(1).max(20_000))
    .max(5)
    .default([])
    .describe(
      `Each in words, the id of a persona skill, or one of ${REFEREES.join(', ')}, which fill the list up to three`,
    ),
  citations_only: z.boolean().default(false).describe('Only the checks that need neither TeX nor a model'),
  budget_tokens: z.int().min(10_000).max(1e10).default(150_000),
});
export type ReviewRequest = z.infer<typeof ReviewRequest>;

const Place = z.object({ file: z.string(), line: z.int() });
const Subject = z.string().regex(/^[\da-f]{32}$/, 'must be the `subject` of a citation or a number');

export const Vouch = z
  .object({ note: z.string(), creator: Person.nullable(), created_at: Instant })
  .meta({ id: 'Vouch' });
export type Vouch = z.infer<typeof Vouch>;

const Vouchable = z.object({
  subject: Subject.nullable().describe('Set where a person may vouch for it'),
  vouch: Vouch.nullable(),
});

export const CitationStatus = z.enum(['exact', 'minor', 'fabricated', 'not_found', 'retracted', 'not_checked']);
export type CitationStatus = z.infer<typeof CitationStatus>;

export const CitationNote = z.enum([
  'wrong_year',
  'title_differs',
  'authors_differ',
  'id_of_other_work',
  'id_of_nothing',
  'no_entry',
  'unreadable_entry',
  'index_down',
  'topic_pinned',
  'retraction_not_checked',
]);
export type CitationNote = z.infer<typeof CitationNote>;

const Work = z.object({
  title: z.string(),
  authors: z.array(z.string()).describe('The first few'),
  year: z.int().nullable(),
  url: z.string().nullable(),
});

export const Support = z.enum(['supported', 'unsupported', 'unclear', 'not_checked']);

export const CheckedCitation = z
  .object({
    key: z.string(),
    status: CitationStatus,
    notes: z.array(CitationNote),
    cause: z.string().nullable().describe('What could not be read of its entry'),
    entry: Place.extend(Work.shape).nullable(),
    match: Work.extend({
      source: z.enum(['library', 'arxiv', 'semantic_scholar', 'openalex', 'crossref']),
      paper_id: Id.nullable(),
      library_id: Id.nullable(),
    })
      .nullable()
      .describe('The work that was found; of a fabricated citation, what its id or else its title leads to'),
    uses: z.array(Place.extend({ sentence: z.string(), support: Support, reason: z.string().nullable() })),
    ...Vouchable.shape,
  })
  .meta({ id: 'CheckedCitation' });
export type CheckedCitation = z.infer<typeof CheckedCitation>;

export const CheckedNumber = Place.extend({
  text: z.string(),
  before: z.string(),
  after: z.string(),
  status: z.enum(['correct', 'wrong', 'not_checked']),
  basis: z
    .enum(['recorded', 'derived', 'reported', 'differs', 'unknown_result', 'cited', 'untraced', 'no_metrics'])
    .describe('`derived`: a difference or ratio of two results. `reported`: in the account of the experiment'),
  results: z.array(z.object({ name: z.string(), text: z.string() })).describe('Those that it agrees with, or should'),
  ...Vouchable.shape,
}).meta({ id: 'CheckedNumber' });
export type CheckedNumber = z.infer<typeof CheckedNumber>;

export const FactFinding = Place.extend({
  kind: z.enum([
    'missing_figure',
    'missing_file',
    'undefined_label',
    'duplicate_label',
    'unverified',
    'unsupported_claim',
  ]),
  text: z.string().describe('The path, label or words at fault'),
  reason: z.string().nullable(),
}).meta({ id: 'FactFinding' });
export type FactFinding = z.infer<typeof FactFinding>;

export const FactCheck = z.object({
  has_metrics: z.boolean(),
  claims_checked: z.boolean().describe('A model has looked for unsupported claims'),
  figures: z.int(),
  refs: z.int(),
  numbers: z.array(CheckedNumber).describe('Those that read as results'),
  findings: z.array(FactFinding),
});
export type FactCheck = z.infer<typeof FactCheck>;

const Point = z.object({
  point: z.string(),
  quotation: z.string().nullable(),
  place: Place.nullable().describe('Null for a quotation that is not in the paper'),
});

export const Opinion = z
  .object({
    persona: z.string(),
    reliable: z.boolean().describe('False if it twice quoted what the paper does not say; it then does not count'),
    pages_seen: z.int().describe('As images'),
    abridged: z.boolean().describe('The paper was too long to be read whole'),
    summary: z.string(),
    strengths: z.array(Point),
    weaknesses: z.array(Point),
    questions: z.array(z.string()),
    soundness: z.int(),
    presentation: z.int(),
    contribution: z.int(),
    rating: z.int(),
    confidence: z.int(),
  })
  .meta({ id: 'Opinion' });
export type Opinion = z.infer<typeof Opinion>;

export const Review = z
  .object({
    id: Id,
    manuscript_id: Id,
    version: z.int(),
    current: z.boolean().describe('The manuscript has not changed since'),
    citations_only: z.boolean(),
    voyage_id: Id.nullable(),
    status: Voyage.shape.status.nullable().describe("Its task's"),
    rating: z.number().nullable().describe("The reliable referees' mean, weighted by their confidence"),
    decision: z.enum(['accept', 'borderline', 'reject']).nullable(),
    submission: Gate.pick({ id: true, status: true, comment: true, decider: true, decided_at: true }).nullable(),
    creator: Person.nullable(),
    finished_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Review' });
export type Review = z.infer<typeof Review>;

export const Obstacle = z.object({
  kind: z.enum([
    'unfinished',
    'citations_only',
    'edited',
    'superseded',
    'no_verdict',
    'not_accepted',
    'fabricated',
    'retracted',
    'not_found',
    'not_checked',
    'wrong_number',
    'unverified',
  ]),
  count: z.int(),
});
export type Obstacle = z.infer<typeof Obstacle>;

export const ReviewDetail = Review.extend({
  passed: z.boolean().describe('The manuscript may be submitted as it is now'),
  obstacles: z.array(Obstacle).describe('Why not'),
  citations: z.array(CheckedCitation).describe('In the order of their first use'),
  facts: FactCheck.nullable(),
  opinions: z.array(Opinion),
  revision_notes: z.string().nullable().describe('Markdown, once it has finished without a pass'),
}).meta({ id: 'ReviewDetail' });
export type ReviewDetail = z.infer<typeof ReviewDetail>;

/** The payload of a `paper_submission` gate. */
export interface SubmissionPayload extends Pick<Review, 'version' | 'rating'> {
  manuscript: { id: string; project_id: string; title: string };
  review_id: string;
  requested_by: Person;
  citations: number;
  vouched: number;
  numbers_not_checked: number;
  findings: number;
}

const VouchAddress = z.object({ id: Id, subject: Subject });

export const reviewEndpoints = {
  'POST /manuscripts/:id/review': {
    summary: 'Review the newest version of a manuscript',
    body: ReviewRequest.prefault({}),
    status: 201,
    starts_task: true,
    reply: Voyage,
  },
  'GET /manuscripts/:id/reviews': {
    summary: "List a manuscript's reviews, newest first",
    query: PageQuery,
    reply: pageOf(Review),
  },
  'GET /reviews/:id': { summary: 'Read a review, as far as it has come', reply: ReviewDetail },
  'PUT /reviews/:id/vouches/:subject': {
    summary: 'Vouch for a work that no index has, or for a number that is not a recorded result',
    params: VouchAddress,
    body: z.strictObject({ note: z.string().trim().max(1000).default('') }).prefault({}),
    reply: ReviewDetail,
  },
  'DELETE /reviews/:id/vouches/:subject': { summary: 'Take a vouch back', params: VouchAddress },
  'POST /manuscripts/:id/submit': {
    summary: "Ask the topic's owners to approve the submission of a version that passed its review",
    status: 201,
    reply: Gate,
  },
} satisfies EndpointTable;
