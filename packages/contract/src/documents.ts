import { z } from 'zod';
import { Id } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const Figure = z
  .object({
    /** Its place among the document's figures, from 1. `label` is what the paper calls it, such as "Fig. 3". */
    number: z.int(),
    label: z.string(),
    caption: z.string(),
    page: z.int(),
    width: z.int(),
    height: z.int(),
  })
  .meta({ id: 'Figure' });
export type Figure = z.infer<typeof Figure>;

/** What was read from a paper's PDF. */
export const PaperDocument = z
  .object({
    id: Id,
    paper_id: Id,
    /** The library that the PDF was uploaded to. Null for a PDF from arXiv, which cannot be downloaded from here. */
    library_id: Id.nullable(),
    page_count: z.int(),
    affiliations: z.array(z.string()),
    figures: z.array(Figure),
  })
  .meta({ id: 'PaperDocument' });
export type PaperDocument = z.infer<typeof PaperDocument>;

export const documentEndpoints = {
  'GET /papers/:id/document': {
    summary: "What was read from a paper's PDF, with its figures. With library_id, as that library has it.",
    query: z.object({ library_id: Id.optional() }),
    reply: PaperDocument,
  },
  'GET /documents/:id/text': {
    summary: 'The full text, as plain paragraphs with a blank line between them. A heading starts with "## ".',
    reply: z.object({ text: z.string() }),
  },
  'GET /documents/:id/figures/:number': {
    summary: 'A figure as a PNG image',
    params: z.object({ id: Id, number: z.coerce.number<string>().int().min(1).max(10_000) }),
    reply: 'file',
  },
  'GET /documents/:id/file': { summary: 'An uploaded PDF', reply: 'file' },
} satisfies EndpointTable;
