import { sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { counted, PdfError, readPdf } from '#literature';
import { estimateTokens, TOKENS_PER_IMAGE } from '#models';
import { loadBuild } from '../manuscripts/index.ts';
import { REFEREE_STAGE } from './prompts.ts';
import { roomFor, textToRead } from './reading.ts';
import { NO_PARAMS, readPaper, type UnderReview, underReview } from './subject.ts';

const MAX_PAGES = 20;

async function drawPages(ctx: ActionContext, review: UnderReview, room: number): Promise<string[]> {
  const { file_hash, pages } = (await loadBuild(ctx.db, review.manuscript_id, review.version))!;
  const page_images = Math.min(MAX_PAGES, Math.floor(room / TOKENS_PER_IMAGE));
  if (page_images < (pages ?? 0))
    ctx.log(`Beside the text there is room for ${page_images} of ${counted(pages!, 'page')}.`, 'warning');
  try {
    const pdf = await readPdf(ctx.files.path(file_hash!), { signal: ctx.signal, figures: false, page_images });
    return await Promise.all(pdf.page_images.map((png) => ctx.files.put(png)));
  } catch (error) {
    if (!(error instanceof PdfError)) throw error;
    ctx.log(`The pages could not be drawn, so the referees get only the text. ${error.message}`, 'warning');
    return [];
  }
}

/** Referees always get the text, since their quotations are checked against it. */
export const render = defineAction({
  name: 'review.render',
  params: NO_PARAMS,
  async run(ctx) {
    const review = await underReview(ctx);
    const room = await roomFor(ctx, review, REFEREE_STAGE);
    const reading = textToRead(ctx, await readPaper(ctx, review), room);
    ctx.checkpoint.set('reading', reading);

    const hasVision = (await ctx.route(REFEREE_STAGE))?.vision;
    if (!hasVision) ctx.log("The referees' model is not set to read images, so they get the text without the figures.");
    const pages = hasVision ? await drawPages(ctx, review, room - estimateTokens(reading.text)) : [];
    await ctx.commit((tx) =>
      tx.execute(sql`insert into review_pages (review_id, file_hash, position)
        select ${review.review_id}, * from unnest(${pages}::text[]) with ordinality on conflict do nothing`),
    );
    return { form: pages.length > 0 ? 'images' : 'text', pages: pages.length, abridged: reading.abridged };
  },
});
