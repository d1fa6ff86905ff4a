import { z } from 'zod';
import { Id, Instant, Language, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { PaperStatus } from './libraries.ts';

/** A paper as one library holds it. */
export const LibraryPaper = z
  .object({
    id: Id,
    title: z.string(),
    authors: z.array(z.object({ name: z.string() })),
    year: z.int().nullable(),
    published_at: Instant.nullable(),
    venue: z.string().nullable(),
    arxiv_id: z.string().nullable(),
    doi: z.string().nullable(),
    categories: z.array(z.string()),
    retracted: z.boolean(),
    tldr: z.string().nullable(),
    status: PaperStatus,
    origin: z.enum(['search', 'citation', 'import']).describe('`import` also covers papers collected from the feed'),
    by_hand: z.boolean().describe('A person kept or excluded it, and no task changes that'),
    ranked_by: z.enum(['model', 'keywords']).nullable(),
    score: z.number().nullable().describe("The model's judgement, from 0 to 1"),
    keyword_score: z.number().nullable().describe('From 0 to 1, against the best match of the same search'),
    reason: z.string().nullable(),
    citation_key: z.string().nullable(),
    has_full_text: z.boolean(),
    has_article: z.boolean(),
    added_at: Instant,
  })
  .meta({ id: 'LibraryPaper' });
export type LibraryPaper = z.infer<typeof LibraryPaper>;

export const Article = z.object({
  markdown: z
    .string()
    .describe('With `[[concept]]` or `[[concept|text]]` links and `![caption](figure:NUMBER)` images'),
  language: Language,
  basis: z.enum(['full_text', 'selection', 'abstract']).describe('How much of the paper the model read'),
  unsupported_numbers: z.array(z.string()).describe('Not found in the paper; each is followed by ⚠ in the text'),
  created_at: Instant,
});
export type Article = z.infer<typeof Article>;

export const ConceptCategory = z.enum(['method', 'problem', 'dataset', 'metric', 'other']);

export const Concept = z
  .object({
    id: Id,
    name: z.string(),
    category: ConceptCategory.nullable(),
    definition: z.string().nullable(),
    paper_count: z.int(),
  })
  .meta({ id: 'Concept' });
export type Concept = z.infer<typeof Concept>;

export const PaperDetail = LibraryPaper.extend({
  abstract: z.string().nullable(),
  affiliations: z.array(z.string()),
  article: Article.nullable(),
  concepts: z
    .array(Concept.extend({ links: z.array(z.string()).describe('The link targets in the article that mean it') }))
    .describe('Links to anything else are plain text'),
}).meta({ id: 'PaperDetail' });
export type PaperDetail = z.infer<typeof PaperDetail>;

export const PaperQuery = PageQuery.extend({
  status: z
    .enum([...PaperStatus.options, 'kept'])
    .optional()
    .describe('`kept` is all but candidate and excluded'),
  q: z.string().trim().max(200).optional(),
  year: z.coerce.number<number>().int().min(1000).max(9999).optional(),
  concept_id: Id.optional(),
  sort: z.enum(['relevance', 'newest', 'added']).default('relevance'),
});
export type PaperQuery = z.infer<typeof PaperQuery>;

export const PaperDecision = z.object({
  paper_ids: z.array(Id).min(1).max(1000),
  decision: z.enum(['keep', 'exclude']),
});
export type PaperDecision = z.infer<typeof PaperDecision>;

export const ConceptQuery = PageQuery.extend({
  q: z.string().trim().max(200).optional(),
  category: ConceptCategory.optional(),
});
export type ConceptQuery = z.infer<typeof ConceptQuery>;

export const ConceptDetail = Concept.extend({
  related: z.array(Concept).describe('Those that share the most papers with it'),
});
export type ConceptDetail = z.infer<typeof ConceptDetail>;

export const paperEndpoints = {
  'GET /libraries/:id/papers': { summary: "List a library's papers", query: PaperQuery, reply: pageOf(LibraryPaper) },
  'GET /libraries/:id/papers/:paper_id': { summary: 'Show a paper with its article', reply: PaperDetail },
  'POST /libraries/:id/papers/decisions': {
    summary: 'Keep or exclude papers; no later task overrides this',
    body: PaperDecision,
    reply: z.object({ changed: z.int() }),
  },
  'GET /libraries/:id/concepts': {
    summary: "List a library's concepts, the most used first",
    query: ConceptQuery,
    reply: pageOf(Concept),
  },
  'GET /libraries/:id/concepts/:concept_id': { summary: 'Show a concept', reply: ConceptDetail },
} satisfies EndpointTable;
