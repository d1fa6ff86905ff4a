import { omit, uniq } from 'es-toolkit';
import { defineAction } from '#engine';
import { fitText } from '#literature';
import { type Draft, Ends, sectionSchema } from './content.ts';
import { fullCitation, numberOf, WORDS } from './credits.ts';
import { askGrounded, markerFor } from './numbers.ts';
import type { Outline } from './outline.ts';
import { NO_PARAMS, paramsOf, readingRoom } from './params.ts';
import { endsPrompt, sectionPrompt, SLIDES_STAGE } from './prompts.ts';
import { readPapers, showPapers } from './reading.ts';

const REFERENCE_TITLE_CHARACTERS = 140;

const paperOf = (figure: string): string => figure.split('-')[0]!;

/** Whoever shows a figure draws on its paper. */
const withSources = <Slide extends { papers: string[]; figure?: string }>(slide: Slide): Slide => ({
  ...slide,
  papers: uniq([...slide.papers, ...(slide.figure ? [paperOf(slide.figure)] : [])]),
});

const outlineText = ({ title, sections }: Outline): string =>
  [title, ...sections.map((section, at) => `${at + 1}. ${section.title}: ${section.message}`)].join('\n');

export const slides = defineAction({
  name: 'present.slides',
  description: 'Writes the slides of a talk, with speaker notes.',
  stages: [SLIDES_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const [talk, read] = [paramsOf(ctx), await readPapers(ctx)];
    const outline = (await ctx.checkpoint.get<Outline>('outline'))!;
    const room = await readingRoom(ctx, SLIDES_STAGE);
    const mark = markerFor(read, talk.notes);
    const sections = outline.sections.map((section, place) => ({ ...section, place, id: `section.${place}` }));

    const batch = await ctx.each(
      sections,
      async ({ id, place, ...section }, item) => {
        const keys = uniq([...section.papers, ...section.figures.map(paperOf)]);
        const own = read
          .filter(({ paper }) => keys.includes(paper.key))
          .map((paper) => ({ ...paper, figures: paper.figures.filter(({ key }) => section.figures.includes(key)) }));
        const schema = sectionSchema(
          keys,
          own.flatMap(({ figures }) => figures.map(({ key }) => key)),
          section.slides,
        );
        const material = {
          outline: outlineText(outline),
          section: `${place + 1}. ${section.title}`,
          papers: showPapers(ctx, own, room),
        };
        const written = await askGrounded(
          item,
          SLIDES_STAGE,
          schema,
          sectionPrompt(talk, section.slides, material),
          (reply) => reply.slides.flatMap((slide) => mark(withSources(slide)).unsupported_numbers),
        );
        const drafts: Draft[] = written.slides.map((slide) => ({ ...withSources(slide), section: place }));
        await item.commit((tx) => tx.setCheckpoint(id, drafts));
      },
      { label: ({ title }) => title },
    );
    // A talk cannot do without even one of its sections.
    if (batch.failed > 0)
      return { ...batch, error: batch.error ?? `A section could not be written: ${batch.failures[0]?.error}` };

    const body = (await Promise.all(sections.map(({ id }) => ctx.checkpoint.get<Draft[]>(id)))).flatMap(
      (drafts) => drafts!,
    );
    const said = body.map((draft) => JSON.stringify(omit(mark(draft).value, ['notes', 'section']))).join('\n\n');
    const prompt = endsPrompt(talk, outlineText(outline), fitText(said, room));
    const ends = await askGrounded(ctx, SLIDES_STAGE, Ends, prompt, (reply) => mark(reply).unsupported_numbers);

    const words = WORDS[talk.language];
    const outside = { section: null, papers: [] };
    const references = read.map(({ paper }) => `${numberOf(paper)} ${fullCitation(paper, REFERENCE_TITLE_CHARACTERS)}`);
    const drafts: Draft[] = [
      { type: 'cover', title: outline.title, ...ends.cover, ...outside },
      { type: 'agenda', title: words.agenda, bullets: sections.map(({ title }) => title), ...ends.agenda, ...outside },
      ...body,
      { type: 'closing', ...ends.closing, ...outside },
    ];
    if (read.length > 1) {
      const notes = read.map(({ paper }) => `${numberOf(paper)} ${fullCitation(paper, Infinity)}`).join('\n');
      drafts.push({ type: 'references', title: words.references, bullets: references, notes, ...outside });
    }
    ctx.checkpoint.set('drafts', drafts);
    return { ...batch, slides: drafts.length };
  },
});
