// What a slide says, as the model writes it.
import { cloneDeepWith } from 'es-toolkit';
import { z } from 'zod';
import type { Slide } from '#contract';

/** What XML cannot hold, and the emphasis that models add from habit. */
const UNWANTED = /[^\P{Cc}\s]|[\uFFFE\uFFFF]|`|\*\*/gu;

export const plainLine = (text: string): string =>
  text.toWellFormed().replace(UNWANTED, '').replace(/\s+/g, ' ').trim();

/** The limits are far above what fits, which is measured later. */
const Cell = z.string().max(600).overwrite(plainLine);
export const Line = Cell.min(1);
const Notes = z
  .string()
  .max(4000)
  .overwrite((text) => text.split('\n').map(plainLine).join('\n').trim())
  .min(1);
const Bullet = Cell.overwrite((text) => text.replace(/^[-*•] /, '')).min(1);
const bullets = (least: number, most: number) => z.array(Bullet).min(least).max(most);
const Side = z.object({ heading: Line, bullets: bullets(1, 6) });

/** What is written on each type of slide. */
export const FACES = {
  cover: z.object({ title: Line, subtitle: Line }),
  agenda: z.object({ title: Line, bullets: bullets(3, 5) }),
  bullets: z.object({ title: Line, bullets: bullets(1, 8) }),
  comparison: z.object({ title: Line, sides: z.array(Side).length(2) }),
  table: z
    .object({
      title: Line,
      columns: z.array(Cell).min(2).max(6),
      rows: z.array(z.array(Cell).max(6)).min(1).max(12),
      caption: Line,
    })
    .refine(({ columns, rows }) => rows.every((row) => row.length === columns.length), {
      path: ['rows'],
      message: 'Each row needs one cell for each column',
    }),
  figure: z.object({ title: Line, caption: Line, bullets: bullets(0, 4) }),
  references: z.object({ title: Line, bullets: bullets(1, 12) }),
  closing: z.object({ title: Line, bullets: bullets(1, 5) }),
} satisfies Record<Slide['type'], z.ZodType>;

type Face = { [Type in Slide['type']]: { type: Type } & z.infer<(typeof FACES)[Type]> }[Slide['type']];

type Written = Face & Pick<Slide, 'notes' | 'papers'> & { figure?: string };

/** A slide before it is laid out. */
export type Draft = Written & Pick<Slide, 'section'>;

/** The slides of a section, which may cite these papers and show these figures. */
export function sectionSchema(papers: string[], figures: string[], most: number): z.ZodType<{ slides: Written[] }> {
  const common = { papers: z.array(z.enum(papers)).min(1), notes: Notes };
  const figure = FACES.figure.extend({ type: z.literal('figure'), figure: z.enum(figures), ...common });
  const slide = z.discriminatedUnion('type', [
    FACES.bullets.extend({ type: z.literal('bullets'), ...common }),
    FACES.comparison.extend({ type: z.literal('comparison'), ...common }),
    FACES.table.safeExtend({ type: z.literal('table'), ...common }),
    ...(figures.length > 0 ? [figure] : []),
  ]);
  return z.object({ slides: z.array(slide).min(1).max(most) });
}

export const Ends = z.object({
  cover: z.object({ subtitle: Line, notes: Notes }),
  agenda: z.object({ notes: Notes }),
  closing: FACES.closing.extend({ notes: Notes }),
});

const NOT_TEXT = new Set<unknown>(['type', 'papers', 'figure', 'figures']);

/** A copy in which each text for people has been changed. */
export const mapTexts = <Value>(value: Value, change: (text: string) => string): Value =>
  cloneDeepWith(value, (part: unknown, key) => {
    if (NOT_TEXT.has(key)) return part;
    return typeof part === 'string' ? change(part) : undefined;
  });
