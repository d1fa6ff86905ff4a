import { z } from 'zod';
import { Flag, Id, Instant, Language, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { isManuscriptPath, PAPER_SECTIONS } from './manuscript-files.ts';
import { Voyage } from './voyages.ts';

const Title = z.string().trim().min(1).max(300);
const Path = z
  .string()
  .normalize()
  .refine(isManuscriptPath, 'must be a path such as sections/method.tex, of which no part starts with a dot');
const VersionNumber = z.coerce.number<number>().int().min(1).max(1e9);
const AtVersion = z.object({ version: VersionNumber.optional().describe('By default the newest') });

export const PaperSection = z.enum(PAPER_SECTIONS);
export type PaperSection = z.infer<typeof PaperSection>;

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
  bibtex: z.string(),
});
export type PaperFact = z.infer<typeof PaperFact>;

export const FactPack = z
  .object({
    idea: z.object({ id: Id, title: z.string(), text: z.string() }).nullable(),
    experiment: z
      .object({
        id: Id,
        title: z.string(),
        text: z.string(),
        code: z.string().optional().describe('What was written for its best round'),
      })
      .nullable(),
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
  sections: z.array(PaperSection).describe('Those that it has, and that can be drafted'),
  empty_sections: z.array(PaperSection),
  writing_task_id: Id.nullable().describe('Its unfinished drafting task'),
}).meta({ id: 'ManuscriptDetail' });
export type ManuscriptDetail = z.infer<typeof ManuscriptDetail>;

export const ManuscriptQuery = PageQuery.extend({
  q: z.string().trim().max(200).optional(),
  trashed: Flag.default(false),
});
export type ManuscriptQuery = z.infer<typeof ManuscriptQuery>;

export const FactSources = z.object({
  experiment_id: Id.nullish().describe('A finished experiment of the topic'),
  idea_id: Id.nullish().describe("By default the experiment's"),
});
export type FactSources = z.infer<typeof FactSources>;

export const NewManuscript = FactSources.extend({
  title: Title,
  authors: z.array(z.string().trim().min(1).max(200)).max(50).optional().describe('By default the caller'),
  affiliation: z.string().trim().max(300).default(''),
  template: ManuscriptTemplate.default('one_column'),
  language: Language.optional().describe("By default the topic's. Chinese needs XeLaTeX with ctex"),
});
export type NewManuscript = z.infer<typeof NewManuscript>;

export const ManuscriptImport = FactSources.extend({
  title: Title.optional().describe('By default its \\title'),
  as_template: Flag.default(false).describe("Keeps the style, and puts empty sections in place of the sample's text"),
});
export type ManuscriptImport = z.infer<typeof ManuscriptImport>;

export const FactsRequest = FactSources.extend({
  add_files: z.boolean().default(true).describe('Also adds the figures, the bibliography and the macros to the files'),
});
export type FactsRequest = z.infer<typeof FactsRequest>;

export const ManuscriptEdit = z.object({ title: Title.optional(), main_file: Path.optional() });
export type ManuscriptEdit = z.infer<typeof ManuscriptEdit>;

export const FileChange = z.object({
  path: Path,
  text: z.string().nullable().describe('Null removes the file'),
  base_hash: z
    .string()
    .max(64)
    .nullable()
    .describe(
      'The `file_hash` of the text that was edited, or null for a new file. 409 MANUSCRIPT_CHANGED if it is stale',
    ),
});
export type FileChange = z.infer<typeof FileChange>;

export const NewVersion = z.object({
  changes: z.array(FileChange).min(1).max(200),
  note: z.string().trim().max(300).optional(),
});
export type NewVersion = z.infer<typeof NewVersion>;

export const ManuscriptVersion = z
  .object({
    version: z.int(),
    origin: z.enum(['template', 'upload', 'edit', 'draft', 'facts', 'restore']),
    note: z.string().nullable().describe('For a draft its section, and for a restored version its number'),
    changed: z.array(z.string()),
    compiled: z.boolean().nullable(),
    voyage_id: Id.nullable(),
    creator: Person.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'ManuscriptVersion' });
export type ManuscriptVersion = z.infer<typeof ManuscriptVersion>;

export const FileDifference = z.object({
  path: z.string(),
  before: ManuscriptFile.nullable(),
  after: ManuscriptFile.nullable(),
});
export type FileDifference = z.infer<typeof FileDifference>;

export const FileText = ManuscriptFile.extend({ text: z.string() });
export type FileText = z.infer<typeof FileText>;

const Placed = z.object({ file: z.string(), line: z.int() });

export const TracedNumber = Placed.extend({
  text: z.string(),
  sentence: z.string(),
  name: z.string().nullable().describe('The result that it quotes; null for a number that was typed'),
  status: z.enum(['recorded', 'altered', 'unknown', 'typed']),
});
export type TracedNumber = z.infer<typeof TracedNumber>;

export const ManuscriptTrace = z
  .object({
    version: z.int(),
    facts: FactPack,
    numbers: z.array(TracedNumber).describe('Each quoted result, and each typed decimal or percentage'),
    unverified: z
      .array(Placed.extend({ text: z.string() }))
      .describe('What a draft marked because it could not back it'),
    citation_keys: z.array(z.string()),
    labels: z.array(z.string()),
  })
  .meta({ id: 'ManuscriptTrace' });
export type ManuscriptTrace = z.infer<typeof ManuscriptTrace>;

export const DraftRequest = z.object({
  sections: z.array(PaperSection).min(1).max(20).optional().describe('By default all that the manuscript has'),
  notes: z.string().trim().max(10_000).default(''),
  language: Language.optional().describe("By default the topic's, if the manuscript can print it"),
});
export type DraftRequest = z.infer<typeof DraftRequest>;

export const manuscriptEndpoints = {
  'GET /projects/:id/manuscripts': {
    summary: "List a topic's manuscripts, newest first",
    query: ManuscriptQuery,
    reply: pageOf(Manuscript),
  },
  'GET /manuscripts/:id': { summary: 'Show a manuscript, also from the trash', reply: ManuscriptDetail },
  'POST /projects/:id/manuscripts': {
    summary: 'Start a manuscript from a template',
    status: 201,
    body: NewManuscript,
    reply: ManuscriptDetail,
  },
  'POST /projects/:id/manuscripts/import': {
    summary: 'Start a manuscript from a zip of LaTeX sources, or from one .tex file',
    status: 201,
    query: ManuscriptImport,
    body: 'upload',
    reply: ManuscriptDetail,
  },
  'PATCH /manuscripts/:id': {
    summary: 'Rename a manuscript, or choose its main file',
    body: ManuscriptEdit,
    reply: ManuscriptDetail,
  },
  'DELETE /manuscripts/:id': { summary: 'Move a manuscript to the trash, and cancel its tasks' },
  'POST /manuscripts/:id/restore': { summary: 'Restore a manuscript from the trash', reply: ManuscriptDetail },
  'GET /manuscripts/:id/text': {
    summary: 'Read a text file',
    query: AtVersion.extend({ path: Path }),
    reply: FileText,
  },
  'GET /manuscripts/:id/file': { summary: 'Download a file', query: AtVersion.extend({ path: Path }), reply: 'file' },
  'POST /manuscripts/:id/files': {
    summary: 'Upload a file, as a new version',
    status: 201,
    query: z.object({ path: Path, replace: Flag.default(false).describe('Else 409 FILE_EXISTS where there is one') }),
    body: 'upload',
    reply: ManuscriptDetail,
  },
  'POST /manuscripts/:id/files/move': {
    summary: 'Rename a file, as a new version',
    body: z.object({ path: Path, to: Path }),
    reply: ManuscriptDetail,
  },
  'POST /manuscripts/:id/versions': {
    summary: 'Save changes to files, as a new version',
    status: 201,
    body: NewVersion,
    reply: ManuscriptDetail,
  },
  'GET /manuscripts/:id/versions': {
    summary: "List a manuscript's versions, newest first",
    query: PageQuery,
    reply: pageOf(ManuscriptVersion),
  },
  'GET /manuscripts/:id/differences': {
    summary: 'The files that differ between two versions',
    query: z.object({ from: z.coerce.number<number>().int().min(0).max(1e9), to: VersionNumber }),
    reply: z.object({ items: z.array(FileDifference) }),
  },
  'POST /manuscripts/:id/revert': {
    summary: "Save an earlier version's files as a new version",
    body: z.object({ version: VersionNumber }),
    reply: ManuscriptDetail,
  },
  'POST /manuscripts/:id/compile': {
    summary: 'Compile the newest version, and wait for it. 409 TEX_NOT_INSTALLED',
    reply: ManuscriptBuild,
  },
  'GET /manuscripts/:id/pdf': { summary: "A version's PDF; by default the newest", query: AtVersion, reply: 'file' },
  'GET /manuscripts/:id/log': { summary: "TeX's log of the latest compile", reply: 'file' },
  'GET /manuscripts/:id/export': { summary: "A version's files as a zip", query: AtVersion, reply: 'file' },
  'GET /manuscripts/:id/facts': { summary: 'The fact pack, and the source of each number', reply: ManuscriptTrace },
  'PUT /manuscripts/:id/facts': {
    summary: 'Gather the fact pack anew, as a new version',
    body: FactsRequest,
    reply: ManuscriptDetail,
  },
  'POST /manuscripts/:id/draft': {
    summary: 'Have a model write sections. 409 WRITING_IN_PROGRESS, TEX_NOT_INSTALLED',
    status: 201,
    starts_task: true,
    body: DraftRequest.prefault({}),
    reply: Voyage,
  },
} satisfies EndpointTable;
