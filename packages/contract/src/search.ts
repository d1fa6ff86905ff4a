import { z } from 'zod';
import { Id, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

/** Words that must all occur, with "exact phrases", OR and -exclusions. */
export const SearchText = z.string().trim().min(1).max(500);

/** Plain text in pieces, never markup. The pieces that the query matched have `match` set. */
export const Snippet = z.array(z.object({ text: z.string(), match: z.boolean() })).meta({ id: 'Snippet' });
export type Snippet = z.infer<typeof Snippet>;

/** Where the words were found. `abstract` includes authors and identifiers; `meaning` is a find by vectors alone. */
export const MatchedIn = z.enum(['title', 'abstract', 'article', 'full_text', 'meaning']);
export type MatchedIn = z.infer<typeof MatchedIn>;

export const SearchHit = z
  .object({
    id: Id,
    title: z.string(),
    authors: z.array(z.object({ name: z.string() })),
    year: z.int().nullable(),
    arxiv_id: z.string().nullable(),
    doi: z.string().nullable(),
    /** Those of the searched libraries that hold the paper. The first is the one to open it in. */
    libraries: z.array(z.object({ id: Id, name: z.string() })),
    matched_in: MatchedIn,
    title_snippet: Snippet,
    snippet: Snippet,
    /** The PDF's page, for a snippet from the full text. */
    page: z.int().nullable(),
  })
  .meta({ id: 'SearchHit' });
export type SearchHit = z.infer<typeof SearchHit>;

/**
 * Whether vectors took part. `none`: there is no embedding model that the searched libraries allow, or no vector of it.
 * `failed`: words alone were used.
 */
export const VectorUse = z.enum(['used', 'none', 'failed']);
export type VectorUse = z.infer<typeof VectorUse>;

export const SearchQuery = PageQuery.extend({ q: SearchText, library_id: Id.optional(), project_id: Id.optional() });
export type SearchQuery = z.infer<typeof SearchQuery>;

export const SearchResults = z.object({
  items: z.array(SearchHit),
  next_cursor: z.string().nullable(),
  vectors: VectorUse,
});
export type SearchResults = z.infer<typeof SearchResults>;

export const Passage = z
  .object({ number: z.int(), page: z.int(), section: z.string().nullable(), snippet: Snippet })
  .meta({ id: 'Passage' });
export type Passage = z.infer<typeof Passage>;

export const PassageQuery = z.object({
  q: SearchText,
  limit: z.coerce.number<number>().int().min(1).max(50).default(10),
  /** The library that the paper is being read in, whose provider and budget then apply. */
  library_id: Id.optional(),
});
export type PassageQuery = z.infer<typeof PassageQuery>;

export const Passages = z.object({ items: z.array(Passage), vectors: VectorUse });
export type Passages = z.infer<typeof Passages>;

export const searchEndpoints = {
  'GET /search': {
    summary: "Search the papers of one library, of a topic's libraries, or of all that you may read; best first",
    query: SearchQuery,
    reply: SearchResults,
  },
  'GET /documents/:id/passages': {
    summary: 'The passages of a paper that answer a query, best first',
    query: PassageQuery,
    reply: Passages,
  },
} satisfies EndpointTable;
