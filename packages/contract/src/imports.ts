import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Voyage } from './voyages.ts';

export const ExportFormat = z.enum(['bibtex', 'ris', 'csv']);
export type ExportFormat = z.infer<typeof ExportFormat>;

export const ImportOutcome = z.enum(['added', 'present', 'unreadable']);
export type ImportOutcome = z.infer<typeof ImportOutcome>;

export const ImportResult = z
  .object({
    voyage_id: Id,
    library_id: Id,
    file_name: z.string(),
    created_at: Instant,
    added: z.int(),
    present: z.int().describe('Already in the library, or earlier in the same file'),
    unreadable: z.int(),
    pending: z.int().describe('Read, and not yet added'),
    warnings: z.int().describe('Added or present, with a `cause`'),
  })
  .meta({ id: 'ImportResult' });
export type ImportResult = z.infer<typeof ImportResult>;

export const ImportEntry = z
  .object({
    position: z.int(),
    file: z.string().describe('The uploaded file, or a path inside the zip'),
    line: z.int().nullable().describe('Null for a whole file'),
    outcome: ImportOutcome.nullable(),
    title: z.string().nullable(),
    paper_id: Id.nullable(),
    cause: z.string().nullable().describe('Why it is unreadable, or a warning about a paper that was taken'),
  })
  .meta({ id: 'ImportEntry' });
export type ImportEntry = z.infer<typeof ImportEntry>;

export const ImportEntryQuery = PageQuery.extend({ outcome: z.enum([...ImportOutcome.options, 'warning']).optional() });
export type ImportEntryQuery = z.infer<typeof ImportEntryQuery>;

export const importEndpoints = {
  'POST /libraries/:id/import': {
    summary: 'Import BibTeX, RIS, CSL JSON, CSV, a list of arXiv ids or DOIs, a PDF, or a zip of these',
    status: 201,
    starts_task: true,
    body: 'upload',
    reply: Voyage,
  },
  'GET /imports/:id': { summary: "An import's counts, by the id of its task", reply: ImportResult },
  'GET /imports/:id/entries': {
    summary: "What became of each of an import's entries, in the file's order",
    query: ImportEntryQuery,
    reply: pageOf(ImportEntry),
  },
  'GET /libraries/:id/export': {
    summary: "Download a library's papers, without candidates and excluded ones",
    query: z.object({ format: ExportFormat.default('bibtex') }),
    reply: 'file',
  },
} satisfies EndpointTable;
