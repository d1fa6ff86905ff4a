import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { type Opinion, REFEREES } from '#contract';
import { sql, toJson } from '#db';
import { type ActionContext, defineAction } from '#engine';
import type { Message } from '#models';
import { misquotedPrompt, REFEREE_STAGE, refereePrompt } from './prompts.ts';
import { Quotations } from './quotations.ts';
import { MIN_REFEREES, type textToRead } from './reading.ts';
import { NO_PARAMS, readPaper, type UnderReview, underReview } from './subject.ts';

const Text = z.string().trim().min(1).max(4000);
const Points = z.array(z.object({ point: Text, quotation: z.string().trim().max(1000).nullable() })).max(10);
const scale = (highest: number): z.ZodInt => z.int().min(1).max(highest);

const Report = z.object({
  summary: Text,
  strengths: Points,
  weaknesses: Points.min(1),
  questions: z.array(Text).max(10),
  soundness: scale(4),
  presentation: scale(4),
  contribution: scale(4),
  rating: scale(10),
  confidence: scale(5),
});
type Report = z.infer<typeof Report>;

/** A few words in quotation marks are usually a term, not a quotation. */
const QUOTED = /[“"]([^“”"]{40,})[”"]/g;

/** Null if it holds. An opinion that quotes nothing cannot be checked, which is no pass. */
function misquotations({ summary, strengths, weaknesses, questions }: Report, quotations: Quotations): string[] | null {
  const points = [...strengths, ...weaknesses];
  const given = points.flatMap(({ quotation }) => quotation || []);
  const inPassing = [summary, ...questions, ...points.map(({ point }) => point)].flatMap((text) =>
    Array.from(text.matchAll(QUOTED), ([, words]) => words!),
  );
  const invented = [...given, ...inPassing].filter((words) => !quotations.find(words));
  return invented.length > 0 || given.length === 0 ? invented : null;
}

/** Those asked for, then the topic's persona skills, then our own. */
async function panelOf(ctx: ActionContext, { personas }: UnderReview): Promise<string[]> {
  const enabled = (await ctx.skills()).flatMap(({ kind, body }) => (kind === 'persona' && body) || []);
  const reserves = uniq([...enabled, ...REFEREES]).filter((persona) => !personas.includes(persona));
  return [...personas, ...reserves].slice(0, Math.max(MIN_REFEREES, personas.length));
}

async function pagesOf(ctx: ActionContext, { review_id }: UnderReview): Promise<string[]> {
  if (!(await ctx.route(REFEREE_STAGE))?.vision) return [];
  const pages = await ctx.db.rows<{ file_hash: string }>(
    sql`select file_hash from review_pages where review_id = ${review_id} order by position`,
  );
  const images = await Promise.all(pages.map(({ file_hash }) => ctx.files.read(file_hash)));
  return images.map((png) => `data:image/png;base64,${png.toString('base64')}`);
}

export const referees = defineAction({
  name: 'review.referees',
  description: 'Referees read the paper and rate it.',
  stages: [REFEREE_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const review = await underReview(ctx);
    const { text, abridged } = (await ctx.checkpoint.get<ReturnType<typeof textToRead>>('reading'))!;
    const quotations = new Quotations((await readPaper(ctx, review)).passages);
    const images = await pagesOf(ctx, review);
    const panel = (await panelOf(ctx, review)).map((persona, position) => ({
      id: `Referee ${position + 1}`,
      persona,
      position,
    }));

    return ctx.each(
      panel,
      async ({ id, persona, position }, item) => {
        const { system, user } = refereePrompt(ctx.run.language, persona, text, abridged);
        const ask = (...messages: Message[]): Promise<Report> =>
          item.model.object(REFEREE_STAGE, Report, [{ role: 'system', content: system }, ...messages]);

        let report = await ask({ role: 'user', content: user, images });
        const invented = misquotations(report, quotations);
        if (invented) {
          // The pages are left out, which makes room for the first answer.
          report = await ask(
            { role: 'user', content: user },
            { role: 'assistant', content: JSON.stringify(report) },
            { role: 'user', content: misquotedPrompt(invented) },
          );
        }
        const placed = (points: Report['strengths']): Opinion['strengths'] =>
          points.map(({ point, quotation }) => ({
            point,
            quotation: quotation || null,
            place: quotations.find(quotation ?? ''),
          }));
        const opinion: Opinion = {
          ...report,
          strengths: placed(report.strengths),
          weaknesses: placed(report.weaknesses),
          persona,
          reliable: !misquotations(report, quotations),
          pages_seen: images.length,
          abridged,
        };
        await item.commit((tx) =>
          tx.execute(sql`insert into review_opinions (review_id, position, opinion)
            values (${review.review_id}, ${position}, ${toJson(opinion)})`),
        );
        if (opinion.reliable) item.log(`${id} rates it ${opinion.rating} of 10.`);
        else item.log(`${id} twice failed to quote the paper truly, and does not count.`, 'warning');
      },
      { label: ({ id }) => id },
    );
  },
});
