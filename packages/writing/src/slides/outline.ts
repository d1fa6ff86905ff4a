import { difference, pick, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { type DeckSection, MAX_SLIDES } from '#contract';
import { sql, toJson } from '#db';
import { defineAction } from '#engine';
import { counted } from '#literature';
import { Line } from './content.ts';
import { askGrounded, markerFor } from './numbers.ts';
import { NO_PARAMS, paramsOf, readingRoom } from './params.ts';
import { OUTLINE_STAGE, outlinePrompt } from './prompts.ts';
import { readPapers, type ReadPaper, showPapers } from './reading.ts';

export interface Outline {
  title: string;
  sections: (DeckSection & { figures: string[]; slides: number })[];
}

/** Leaves room for the cover, the agenda, the references and the closing. */
const MAX_BODY_SLIDES = MAX_SLIDES - 4;
const MAX_SECTION_SLIDES = 7;

const BASES = {
  article: 'its article',
  full_text: 'its full text',
  abstract: 'only its abstract',
  title: 'only its title',
};

export const collect = defineAction({
  name: 'present.collect',
  params: NO_PARAMS,
  async run(ctx) {
    const read = await readPapers(ctx);
    for (const { paper, figures } of read) {
      const isThin = paper.basis === 'abstract' || paper.basis === 'title';
      ctx.log(
        `"${paper.title}": ${BASES[paper.basis]}, and ${counted(figures.length, 'figure')}.`,
        isThin ? 'warning' : 'info',
      );
    }
    const papers = read.map(({ paper }) => paper);
    await ctx.commit((tx) =>
      tx.execute(sql`update presentations set papers = ${toJson(papers)} where id = ${ctx.run.id}`),
    );
    return { papers: papers.length, figures: sumBy(read, ({ figures }) => figures.length) };
  },
});

function outlineSchema(read: ReadPaper[]): z.ZodType<Outline> {
  const papers = read.map(({ paper }) => paper.key);
  const figures = read.flatMap((paper) => paper.figures.map(({ key }) => key));
  const section = z.object({
    title: Line.max(80),
    message: Line,
    papers: z.array(z.enum(papers)).min(1),
    figures: figures.length > 0 ? z.array(z.enum(figures)) : z.array(z.string()).max(0),
    slides: z.int().min(1).max(MAX_SECTION_SLIDES),
  });
  return z
    .object({ title: Line.max(200), sections: z.array(section).min(3).max(5) })
    .superRefine(({ sections }, check) => {
      const unused = difference(
        papers,
        sections.flatMap((each) => each.papers),
      );
      const shown = sections.flatMap((each) => each.figures);
      if (unused.length > 0) check.addIssue(`No section uses ${unused.join(', ')}`);
      if (new Set(shown).size < shown.length) check.addIssue('A figure is used twice');
      if (sumBy(sections, ({ slides }) => slides) > MAX_BODY_SLIDES) {
        check.addIssue(`The sections may have ${MAX_BODY_SLIDES} slides in all`);
      }
    });
}

export const outline = defineAction({
  name: 'present.outline',
  description: 'Outlines a talk on papers.',
  stages: [OUTLINE_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const [talk, read] = [paramsOf(ctx), await readPapers(ctx)];
    const mark = markerFor(read, talk.notes);
    const prompt = outlinePrompt(talk, MAX_BODY_SLIDES, showPapers(ctx, read, await readingRoom(ctx, OUTLINE_STAGE)));
    const draft = await askGrounded(
      ctx,
      OUTLINE_STAGE,
      outlineSchema(read),
      prompt,
      (reply) => mark(reply).unsupported_numbers,
    );
    const { value } = mark(draft);
    const sections = value.sections.map((section) => pick(section, ['title', 'message', 'papers']));
    await ctx.commit(async (tx) => {
      await tx.setCheckpoint('outline', value);
      await tx.execute(
        sql`update presentations set title = ${value.title}, sections = ${toJson(sections)} where id = ${ctx.run.id}`,
      );
    });
    return { title: value.title, sections: sections.map(({ title }) => title) };
  },
});
