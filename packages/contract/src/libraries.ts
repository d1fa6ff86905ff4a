import { z } from 'zod';
import { Flag, Id, Instant, Language, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Voyage } from './voyages.ts';

const Phrases = z.array(z.string().trim().min(1).max(200)).max(50).default([]);

export const ArxivCategory = z
  .string()
  .trim()
  .regex(/^[a-z]+(-[a-z]+)?(\.[a-z]+(-[a-z]+)?)?$/i, 'must be an arXiv category such as cs.CL')
  .max(40)
  .overwrite((name) => name.toLowerCase().replace(/\.[a-z]{2}$/, (subject) => subject.toUpperCase()));

export const Definition = z
  .object({
    statement: z.string().trim().min(1).max(5000).describe('What the library is about, in your own words'),
    categories: z.array(ArxivCategory).max(30).default([]),
    keywords: Phrases.describe('A paper must contain one of them'),
    exclude: Phrases.describe('A paper must contain none of them'),
    rubric: z.string().trim().max(5000).default('').describe('How the model should judge relevance'),
    anchor_papers: Phrases.describe('arXiv ids or DOIs of papers whose references and citations are followed'),
  })
  .meta({ id: 'Definition' });
export type Definition = z.infer<typeof Definition>;

export const Knobs = z.strictObject({
  months_back: z.int().min(1).max(120).default(6),
  max_papers: z.int().min(1).max(5000).default(150),
  relevance_threshold: z.number().min(0).max(1).default(0.8),
  snowball_depth: z.int().min(0).max(3).default(1),
  compile_top_n: z.int().min(1).max(5000).default(50),
  unlimited: z.boolean().default(false).describe("Removes the task's own token budget, not the monthly ones"),
});
export type Knobs = z.infer<typeof Knobs>;

export const IngestRequest = z.object({ mode: z.enum(['bootstrap', 'incremental']), knobs: Knobs.prefault({}) });
export type IngestRequest = z.infer<typeof IngestRequest>;

export const PaperStatus = z.enum(['candidate', 'scored', 'excluded', 'fetched', 'compiled', 'included']);
export type PaperStatus = z.infer<typeof PaperStatus>;

/** The statuses of the papers that make up a library. */
export const KEPT_STATUSES = ['scored', 'fetched', 'compiled', 'included'] as const satisfies PaperStatus[];

const Visibility = z.enum(['public', 'personal']);

export const Library = z
  .object({
    id: Id,
    name: z.string(),
    visibility: Visibility,
    definition: Definition,
    language: Language,
    monthly_budget: z.int(),
    monthly_used: z.int().describe('Tokens spent in this calendar month (UTC)'),
    daily_sync: z.boolean(),
    provider_id: Id.nullable().describe('When set, no other provider is ever called for this library'),
    created_by: Id,
    creator: Person,
    curators: z.array(Person),
    can_manage: z.boolean(),
    counts: z.record(z.enum([...PaperStatus.options, 'kept', 'total']), z.int()),
    is_running: z.boolean().describe('A build or sync has not finished'),
    last_synced_at: Instant.nullable(),
    trashed_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Library' });
export type Library = z.infer<typeof Library>;

export const LibraryChange = z
  .object({
    name: z.string().trim().min(1).max(200),
    definition: Definition,
    visibility: Visibility,
    language: Language,
    monthly_budget: z.int().min(0).max(1e12).describe('Only an admin can raise it'),
    daily_sync: z.boolean(),
    provider_id: Id.nullable(),
  })
  .partial();
export type LibraryChange = z.infer<typeof LibraryChange>;

export const NewLibrary = LibraryChange.required({ name: true, definition: true });
export type NewLibrary = z.infer<typeof NewLibrary>;

export const LibraryQuery = PageQuery.extend({
  trashed: Flag.default(false),
  managed: Flag.default(false).describe('Only those that I can change'),
  project_id: Id.optional().describe('Only those linked to this topic'),
  q: z.string().max(200).optional(),
});
export type LibraryQuery = z.infer<typeof LibraryQuery>;

export const IngestState = z.object({
  watermark: Instant.nullable().describe('Papers up to this time have been searched'),
  running_voyage_id: Id.nullable(),
  running_status: Voyage.shape.status.nullable(),
  can_open_running_voyage: z.boolean(),
  last_run: z.object({ voyage_id: Id, finished_at: Instant, can_open: z.boolean() }).nullable(),
});
export type IngestState = z.infer<typeof IngestState>;

export const PreviewRequest = z.object({
  definition: Definition,
  knobs: Knobs.prefault({}),
  library_id: Id.optional().describe('To price the build with the models of an existing library'),
});
export type PreviewRequest = z.infer<typeof PreviewRequest>;

export const Preview = z.object({
  matches: z.int(),
  papers: z.array(z.object({ title: z.string(), arxiv_id: z.string().nullable(), year: z.int().nullable() })),
  estimate: z.object({
    has_model: z.boolean(),
    papers_scored: z.int(),
    articles: z.int(),
    tokens: z.int(),
    cost: z.number().nullable().describe('Null where the routes have no prices'),
  }),
});
export type Preview = z.infer<typeof Preview>;

const startsTask = { status: 201, starts_task: true, reply: Voyage } as const;

export const libraryEndpoints = {
  'GET /libraries': { summary: 'List the libraries that I can read', query: LibraryQuery, reply: pageOf(Library) },
  'POST /libraries': { summary: 'Create a library', status: 201, body: NewLibrary, reply: Library },
  'POST /libraries/preview': {
    summary: 'What a build would find and cost; 502 SOURCE_UNAVAILABLE when arXiv does not answer',
    body: PreviewRequest,
    reply: Preview,
  },
  'GET /libraries/:id': { summary: 'Show a library', reply: Library },
  'PATCH /libraries/:id': { summary: 'Change a library', body: LibraryChange, reply: Library },
  'DELETE /libraries/:id': { summary: 'Cancel its tasks and move a library to the trash for 30 days' },
  'POST /libraries/:id/restore': { summary: 'Take a library out of the trash', reply: Library },
  'POST /libraries/:id/curators': {
    summary: 'Let someone manage a library',
    status: 201,
    body: z.object({ email: z.string().trim().toLowerCase().pipe(z.email()) }),
    reply: Library,
  },
  'DELETE /libraries/:id/curators/:user_id': { summary: 'Remove a curator' },
  'GET /libraries/:id/ingest/state': { summary: "A library's running and last build or sync", reply: IngestState },
  'POST /libraries/:id/ingest/run': { summary: 'Build or sync a library', body: IngestRequest, ...startsTask },
  'POST /projects/:id/ingest': {
    summary: "Build or sync a topic's library; `library_id` chooses where several are linked",
    body: IngestRequest.extend({ library_id: Id.optional() }),
    ...startsTask,
  },
  'POST /libraries/:id/articles': {
    summary: 'Write the articles of these papers, where they have none',
    body: z.object({ paper_ids: z.array(Id).min(1).max(1000) }),
    ...startsTask,
  },
} satisfies EndpointTable;
