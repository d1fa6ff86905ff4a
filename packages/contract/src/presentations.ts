import { z } from 'zod';
import { Id, Instant, Language, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { MAX_DECK_PAPERS, MAX_SLIDES, SLIDE_COLORS, type SlideColor } from './slide-theme.ts';
import { Voyage } from './voyages.ts';

const Mode = z.enum(['single', 'survey']);

export const PresentationRequest = z
  .object({
    paper_ids: z
      .array(Id.toLowerCase())
      .min(1)
      .max(MAX_DECK_PAPERS)
      .refine((ids) => new Set(ids).size === ids.length, 'must not name a paper twice'),
    mode: Mode.optional().describe('By default `single` for one paper, and `survey` for several'),
    notes: z.string().trim().max(4000).default('').describe('The audience, the length, and what to stress'),
    language: Language.optional().describe("By default, the topic's"),
  })
  .refine(({ mode, paper_ids }) => mode !== 'single' || paper_ids.length === 1, {
    path: ['mode'],
    message: 'must be survey for more than one paper',
  });
export type PresentationRequest = z.infer<typeof PresentationRequest>;

export const DeckPaper = z.object({
  key: z.string().describe('P1 for the first, which slides cite as [1]'),
  id: Id,
  library_id: Id,
  title: z.string(),
  authors: z.array(z.string()),
  year: z.int().nullable(),
  url: z.string().nullable(),
  basis: z.enum(['article', 'full_text', 'abstract', 'title']).describe('The best that there was to read'),
});
export type DeckPaper = z.infer<typeof DeckPaper>;

export const DeckSection = z.object({
  title: z.string(),
  message: z.string().describe('What the audience should take from it'),
  papers: z.array(z.string()),
});
export type DeckSection = z.infer<typeof DeckSection>;

const Color = z.enum(Object.keys(SLIDE_COLORS) as SlideColor[]);
const Box = z.object({ x: z.number(), y: z.number(), w: z.number(), h: z.number() });
export type Box = z.infer<typeof Box>;
const Align = z.enum(['left', 'center', 'right']);

const TextShape = z.object({
  kind: z.literal('text'),
  name: z.string(),
  box: Box,
  paragraphs: z.array(z.string()),
  size: z.number(),
  gap: z.number().describe('Between paragraphs'),
  color: Color,
  bold: z.boolean().optional(),
  marker: z.enum(['bullet', 'number']).optional(),
  align: Align.optional(),
  valign: z.enum(['top', 'middle', 'bottom']).optional(),
});
export type TextShape = z.infer<typeof TextShape>;

const TableShape = z.object({
  kind: z.literal('table'),
  box: Box,
  rows: z.array(z.array(z.string())).describe('The first is the head'),
  size: z.number(),
  columns: z.array(z.object({ width: z.number(), align: Align })),
  heights: z.array(z.number()),
});
export type TableShape = z.infer<typeof TableShape>;

export const Shape = z.discriminatedUnion('kind', [
  TextShape,
  TableShape,
  z.object({ kind: z.literal('figure'), box: Box, alt: z.string() }),
  z.object({ kind: z.literal('panel'), box: Box, color: Color }),
]);
export type Shape = z.infer<typeof Shape>;

export const Slide = z
  .object({
    type: z.enum(['cover', 'agenda', 'bullets', 'comparison', 'table', 'figure', 'references', 'closing']),
    title: z.string(),
    notes: z.string(),
    section: z.int().nullable().describe('Its place in `sections`, from 0'),
    papers: z.array(z.string()).describe('The keys of its sources'),
    unsupported_numbers: z.array(z.string()).describe('Not found in its sources; each is followed by ⚠'),
    fit: z.enum(['as_written', 'shortened', 'moved_to_notes']).describe('What it took to make the text fit'),
    background: Color,
    shapes: z.array(Shape).describe('As in the file, on a slide of 960 × 540 points'),
  })
  .meta({ id: 'Slide' });
export type Slide = z.infer<typeof Slide>;

export const Presentation = Voyage.pick({ status: true, finish_reason: true, wake_at: true })
  .extend({
    id: Id.describe('That of its task'),
    project_id: Id,
    title: z.string(),
    mode: Mode,
    language: Language,
    paper_count: z.int(),
    slide_count: z.int().describe('0 until the file is built'),
    creator: Person.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Presentation' });
export type Presentation = z.infer<typeof Presentation>;

export const PresentationDetail = Presentation.extend({
  notes: z.string(),
  papers: z.array(DeckPaper),
  sections: z.array(DeckSection),
  slides: z.array(Slide),
}).meta({ id: 'PresentationDetail' });
export type PresentationDetail = z.infer<typeof PresentationDetail>;

export const presentationEndpoints = {
  'POST /projects/:id/presentations': {
    summary: "Make slides from papers of a topic's libraries",
    body: PresentationRequest,
    status: 201,
    starts_task: true,
    reply: Voyage,
  },
  'GET /projects/:id/presentations': {
    summary: "List a topic's decks, newest first",
    query: PageQuery,
    reply: pageOf(Presentation),
  },
  'GET /presentations/:id': {
    summary: 'Show the deck of a task, with its outline and slides',
    reply: PresentationDetail,
  },
  'GET /presentations/:id/file': { summary: 'Download the deck of a task as PPTX', reply: 'file' },
  'GET /presentations/:id/slides/:number/figure': {
    summary: "A slide's figure as a PNG image",
    params: z.object({ id: Id, number: z.coerce.number<string>().int().min(1).max(MAX_SLIDES) }),
    reply: 'file',
  },
} satisfies EndpointTable;
