import { z } from 'zod';
import { Flag, Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const ManuscriptTemplate = z.enum(['one_column', 'two_column']);
export type ManuscriptTemplate = z.infer<typeof ManuscriptTemplate>;

export const ResultFact = z.object({
  name: z.string().describe('A text quotes it as `\\result{NAME}{TEXT}`'),
  value: z.number(),
  text: z.string().describe('The value as it is printed'),
  meaning: z.string().describe('What was measured, and in which runs'),
});
export type ResultFact = z.infer<typeof ResultFact>;

export const FigureFact = z.object({ path: z.string(), caption: z.string() });
export type FigureFact = z.infer<typeof FigureFact>;

export const PaperFact = z.object({
  key: z.string(),
  paper_id: Id.nullable().describe('Null for a paper from outside the libraries'),
  library_id: Id.nullable(),
  title: z.string(),
  authors: z.array(z.string()),
  year: z.int().nullable(),
  url: z.string().nullable(),
  abstract: z.string().nullable(),
});
export type PaperFact = z.infer<typeof PaperFact>;

export const FactPack = z
  .object({
    idea: z.object({ id: Id, title: z.string(), text: z.string() }).nullable(),
    experiment: z.object({ id: Id, title: z.string(), text: z.string() }).nullable(),
    hypotheses: z.array(z.object({ statement: z.string(), verdict: z.string() })),
    results: z.array(ResultFact).describe('Empty without an experiment'),
    figures: z.array(FigureFact),
    papers: z.array(PaperFact),
  })
  .meta({ id: 'FactPack' });
export type FactPack = z.infer<typeof FactPack>;

export const Diagnostic = z
  .object({
    severity: z.enum(['error', 'warning', 'layout']),
    file: z.string().nullable().describe("One of the manuscript's own"),
    line: z.int().nullable(),
    message: z.string(),
  })
  .meta({ id: 'Diagnostic' });
export type Diagnostic = z.infer<typeof Diagnostic>;

export const ManuscriptBuild = z
  .object({
    version: z.int(),
    ok: z.boolean().describe('There is a PDF, made without errors'),
    diagnostics: z.array(Diagnostic).describe('The root error first'),
    pages: z.int().nullable(),
    created_at: Instant,
  })
  .meta({ id: 'ManuscriptBuild' });
export type ManuscriptBuild = z.infer<typeof ManuscriptBuild>;

export const ManuscriptFile = z.object({ path: z.string(), size: z.int(), file_hash: z.string() });
export type ManuscriptFile = z.infer<typeof ManuscriptFile>;

export const Manuscript = z
  .object({
    id: Id,
    project_id: Id,
    title: z.string(),
    template: ManuscriptTemplate.nullable().describe('Null for an upload'),
    version: z.int().describe('The newest'),
    main_file: z.string(),
    compiled: z.boolean().nullable().describe('Whether the newest version compiles; null until that was tried'),
    creator: Person.nullable(),
    updated_at: Instant,
    trashed_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Manuscript' });
export type Manuscript = z.infer<typeof Manuscript>;

export const ManuscriptDetail = Manuscript.extend({
  files: z.array(ManuscriptFile),
  build: ManuscriptBuild.nullable().describe('Of the newest version that was tried'),
  pdf_version: z.int().nullable().describe('The newest version that has a PDF'),
  writing_task_id: Id.nullable().describe('Its unfinished drafting task'),
}).meta({ id: 'ManuscriptDetail' });
export type ManuscriptDetail = z.infer<typeof ManuscriptDetail>;

export const ManuscriptQuery = PageQuery.extend({
  q: z.string().trim().max(200).optional(),
  trashed: Flag.default(false),
});
export type ManuscriptQuery = z.infer<typeof ManuscriptQuery>;

export const manuscriptEndpoints = {
  'GET /projects/:id/manuscripts': {
    summary: "List a topic's manuscripts, newest first",
    query: ManuscriptQuery,
    reply: pageOf(Manuscript),
  },
  'GET /manuscripts/:id': { summary: 'Show a manuscript, also from the trash', reply: ManuscriptDetail },
} satisfies EndpointTable;
