import { pick } from 'es-toolkit';
import type { z } from 'zod';
import type { Slide } from '#contract';
import { recordActivity, sql, toJson } from '#db';
import { type ActionContext, defineAction, describeError, mustStop, type WorkContext } from '#engine';
import { counted } from '#literature';
import { type Draft, FACES, plainLine } from './content.ts';
import { type Deck, layOut } from './layout.ts';
import { type Marked, type Marker, markerFor } from './numbers.ts';
import type { Outline } from './outline.ts';
import { NO_PARAMS, paramsOf } from './params.ts';
import { shortenPrompt, SLIDES_STAGE, type Talk } from './prompts.ts';
import { readPapers } from './reading.ts';
import { FRAMES } from './theme.ts';
import { trimToFit } from './trim.ts';

type Fitted = Marked<Draft> & Pick<Slide, 'fit'>;

const REWRITES = 2;

/** Marks come first, since they take room too. */
async function fit(
  item: WorkContext,
  written: Draft,
  { talk, deck, mark }: { talk: Talk; deck: Deck; mark: Marker },
): Promise<Fitted> {
  // The references are ours, and the agenda must name the sections as their slides do.
  const mayRewrite = written.type !== 'references' && written.type !== 'agenda';
  const schema: z.ZodObject = FACES[written.type];
  let draft = written;
  for (let rewrites = 0; ; rewrites++) {
    const marked = draft.type === 'references' ? { value: draft, unsupported_numbers: [] } : mark<Draft>(draft);
    const { overflows } = layOut(marked.value, deck);
    if (overflows.length === 0) return { ...marked, fit: draft === written ? 'as_written' : 'shortened' };
    if (rewrites === REWRITES || !mayRewrite)
      return { ...marked, value: trimToFit(marked.value, deck), fit: 'moved_to_notes' };
    try {
      const face = pick(draft, Object.keys(schema.shape) as (keyof Draft)[]);
      draft = { ...draft, ...(await item.model.object(SLIDES_STAGE, schema, shortenPrompt(talk, face, overflows))) };
    } catch (error) {
      if (mustStop(error)) throw error;
      item.log(`"${draft.title}" could not be shortened. ${describeError(error)}`, 'warning');
    }
  }
}

function report(ctx: ActionContext, slides: Slide[]): void {
  for (const [at, { fit, unsupported_numbers }] of slides.entries()) {
    if (fit === 'shortened') ctx.log(`Slide ${at + 1} was too full, and was shortened.`);
    if (fit === 'moved_to_notes')
      ctx.log(`Slide ${at + 1} was too full. What does not fit is in its notes.`, 'warning');
    if (unsupported_numbers.length > 0) {
      ctx.log(
        `Slide ${at + 1} has ${counted(unsupported_numbers.length, 'number')} that its papers lack, marked with ⚠: ${unsupported_numbers.join('; ')}.`,
        'warning',
      );
    }
  }
}

export const build = defineAction({
  name: 'present.build',
  description: 'Shortens a slide whose text does not fit.',
  stages: [SLIDES_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const [talk, read] = [paramsOf(ctx), await readPapers(ctx)];
    const { id, project_id, created_by } = ctx.run;
    const { title, sections } = (await ctx.checkpoint.get<Outline>('outline'))!;
    const papers = read.map(({ paper }) => paper);
    const deck: Deck = { language: talk.language, sections, papers, figures: read.flatMap(({ figures }) => figures) };
    const tools = { talk, deck, mark: markerFor(read, talk.notes) };
    const items = (await ctx.checkpoint.get<Draft[]>('drafts'))!.map((draft, at) => ({ id: `slide.${at + 1}`, draft }));
    const batch = await ctx.each(
      items,
      async ({ id: key, draft }, item) => {
        const fitted = await fit(item, draft, tools);
        await item.commit((tx) => tx.setCheckpoint(key, fitted));
      },
      { label: ({ draft }) => draft.title },
    );
    if (batch.failed > 0)
      return { ...batch, error: batch.error ?? `A slide could not be laid out: ${batch.failures[0]?.error}` };

    const sheets = await Promise.all(
      items.map(async ({ id: key }) => {
        const { value: draft, ...checks } = (await ctx.checkpoint.get<Fitted>(key))!;
        const { frame, shapes } = layOut(draft, deck);
        const { background, panels } = FRAMES[frame];
        const facts = pick(draft, ['type', 'title', 'notes', 'section', 'papers']);
        const slide: Slide = { ...facts, ...checks, background, shapes: [...panels, ...shapes] };
        const file_hash = deck.figures.find((figure) => figure.key === draft.figure)?.file_hash;
        return {
          frame,
          shapes,
          notes: draft.notes,
          slide,
          file_hash,
          image: file_hash ? await ctx.files.read(file_hash) : undefined,
        };
      }),
    );
    const creator = created_by ? await ctx.db.orm.User.first({ id: created_by }) : null;
    const { writePptx } = await import('./pptx.ts');
    const file = await writePptx(sheets, { title, author: plainLine(creator?.name ?? ''), language: talk.language });
    const file_hash = await ctx.files.put(file);
    const slides = sheets.map(({ slide }) => slide);
    await ctx.commit(async (tx) => {
      await tx.execute(sql`update presentations set slides = ${toJson(slides)}, slide_count = ${slides.length},
        papers = ${toJson(papers)}, file_hash = ${file_hash} where id = ${id}`);
      await tx.execute(sql`insert into slide_figures (presentation_id, slide, file_hash)
        select ${id}, slide, file_hash from unnest(${sheets.map((sheet) => sheet.file_hash ?? null)}::text[])
          with ordinality as shown(file_hash, slide) where file_hash is not null on conflict do nothing`);
      const details = { presentation_id: id, title };
      await recordActivity(tx, { kind: 'deck.added', project_id, user_id: created_by, details });
    });
    report(ctx, slides);
    return {
      slides: slides.length,
      repaired: slides.filter((slide) => slide.fit !== 'as_written').length,
      unsupported_numbers: slides.flatMap((slide) => slide.unsupported_numbers),
    };
  },
});
