// From what a slide says to its shapes. The check of fit, the file and the web app all use these.
import { maxBy, omit } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { type DeckPaper, type DeckSection, type Figure, type Language, LIST_INDENT, type Shape } from '#contract';
import { UNSUPPORTED_MARK } from '#literature';
import { type Draft, plainLine } from './content.ts';
import { figureCredit, fullCitation, numberOf, shortCitation, WORDS } from './credits.ts';
import { heightOf } from './measure.ts';
import { layTable } from './table.ts';
import {
  BODY,
  CAPTION,
  CAPTION_HEIGHT,
  FIGURE_ROOM,
  type Frame,
  type FrameName,
  FRAMES,
  type Slot,
  TABLE_SIZES,
} from './theme.ts';

export interface DeckFigure extends Omit<Figure, 'page'> {
  /** As `P2-F3`. */
  key: string;
  paper: string;
  file_hash: string;
}

/** What the slides of a deck share. */
export interface Deck {
  language: Language;
  papers: DeckPaper[];
  figures: DeckFigure[];
  sections: DeckSection[];
}

export interface Overflow {
  /** A path in the draft. */
  field: string;
  /** About how much of it there is room for, from 0 to 1. */
  share: number;
}

export interface Layout {
  frame: FrameName;
  shapes: Shape[];
  overflows: Overflow[];
}

type Part = Omit<Layout, 'frame'>;

/** A figure that is drawn larger than this looks blurred. */
const MAX_POINTS_A_PIXEL = 1;
/** A short list is spaced so much more widely. */
const AIRY = 1.9;
const CAPTION_GAP = 8;

const together = (parts: Part[]): Part => ({
  shapes: parts.flatMap(({ shapes }) => shapes),
  overflows: parts.flatMap(({ overflows }) => overflows),
});

/** In the most generous setting that fits. `tightness` is its place among those tried, which begin at `from`. */
function fill(name: string, slot: Slot, paragraphs: string[], from = 0): Part & { tightness: number } {
  const { box, bold, marker, sizes, spacing = 0 } = slot;
  const width = box.w - (marker ? LIST_INDENT[marker] : 0);
  const settings = [sizes[0]!, ...sizes].map((size, tightness) => {
    const gap = Math.round(size * spacing * (tightness === 0 ? AIRY : 1));
    return { size, gap, tightness, share: box.h / heightOf(paragraphs, width, { size, bold }, gap) };
  });
  const { share, tightness, ...setting } = settings.slice(from).find((tried) => tried.share >= 1) ?? settings.at(-1)!;
  return {
    tightness,
    shapes: [{ kind: 'text', name, ...omit(slot, ['sizes', 'spacing']), paragraphs, ...setting }],
    overflows: share < 1 ? [{ field: name, share }] : [],
  };
}

/** Ways to credit a slide's sources, the fullest first. */
function credits(draft: Draft, { papers, figures, language }: Deck): string[] {
  if (draft.type === 'cover') {
    const short = papers.map(shortCitation);
    if (papers.length === 1) return [fullCitation(papers[0]!, 200), short[0]!];
    return [short.join('  ·  '), `${short.slice(0, 3).join('  ·  ')}  ·  …`];
  }
  const figure = figures.find(({ key }) => key === draft.figure);
  const cited = papers.filter(({ key }) => draft.papers.includes(key));
  const { source, unsupported } = WORDS[language];
  const legend = JSON.stringify({ ...draft, notes: '' }).includes(UNSUPPORTED_MARK) ? `   ${unsupported}` : '';
  return [shortCitation, () => ''].map((cite) => {
    const named = cited.map((paper) => {
      const credit = paper.key === figure?.paper ? figureCredit(paper, figure.label) : cite(paper);
      return (papers.length > 1 ? `${numberOf(paper)} ${credit}` : credit).trim();
    });
    return source + named.join('; ') + legend;
  });
}

function fillFrame(frame: FrameName, draft: Draft, deck: Deck): Part {
  const { slots }: Frame = FRAMES[frame];
  const firstToFit = (name: string, texts: string[]): Part[] =>
    texts
      .map((text) => fill(name, slots[name]!, [text]))
      .filter(({ overflows }) => overflows.length === 0)
      .slice(0, 1);
  const written = (name: string, from?: number): ReturnType<typeof fill> =>
    fill(name, slots[name]!, [get(draft, name) as string | string[]].flat(), from);

  return together(
    Object.keys(slots).flatMap((name) => {
      if (name === 'sources') return firstToFit(name, credits(draft, deck));
      if (name === 'section') {
        const number = `${draft.section! + 1}`;
        return firstToFit(name, [`${number} · ${deck.sections[draft.section!]!.title}`, number]);
      }
      // The two sides of a comparison are set alike.
      const twin = name.replace(/(?<=^sides\.)\d/, (side) => (side === '0' ? '1' : '0'));
      return written(name, written(twin).tightness);
    }),
  );
}

function layTableSlide(draft: Draft & { type: 'table' }): Part {
  const room = { ...BODY, h: BODY.h - CAPTION_HEIGHT - CAPTION_GAP };
  const tables = TABLE_SIZES.map((size) => layTable([draft.columns, ...draft.rows], room, size));
  const { shape, fits } = tables.find((table) => table.fits) ?? tables.at(-1)!;
  const box = { ...BODY, y: shape.box.y + shape.box.h + CAPTION_GAP, h: CAPTION_HEIGHT };
  return together([
    { shapes: [shape], overflows: fits ? [] : [{ field: 'rows', share: Math.min(0.8, room.h / shape.box.h) }] },
    fill('caption', { ...CAPTION, align: 'left', box }, [draft.caption]),
  ]);
}

/** The figure stands beside or above its text: wherever both fit, and it is larger. */
function layFigureSlide(draft: Draft & { type: 'figure' }, deck: Deck): Layout {
  const figure = deck.figures.find(({ key }) => key === draft.figure)!;
  const frames = draft.bullets.length > 0 ? (['figure_beside', 'figure_above'] as const) : (['figure_alone'] as const);
  const choices = frames.map((frame) => {
    const room = FIGURE_ROOM[frame];
    const height = room.h - CAPTION_HEIGHT - CAPTION_GAP;
    const scale = Math.min(room.w / figure.width, height / figure.height, MAX_POINTS_A_PIXEL);
    const [w, h] = [figure.width * scale, figure.height * scale];
    const box = { x: room.x + (room.w - w) / 2, y: room.y + (height - h) / 2, w, h };
    const below = { ...room, y: box.y + h + CAPTION_GAP, h: CAPTION_HEIGHT };
    const parts = together([
      fillFrame(frame, draft, deck),
      { shapes: [{ kind: 'figure', box, alt: plainLine(figure.caption || figure.label) }], overflows: [] },
      fill('caption', { ...CAPTION, box: below }, [draft.caption]),
    ]);
    return { scale, layout: { frame, ...parts } };
  });
  // Shorter text is better than a figure that nobody can read.
  const largest = maxBy(choices, ({ scale }) => scale)!;
  const others = choices.filter(({ scale }) => scale >= 0.8 * largest.scale);
  return ([largest, ...others].find(({ layout }) => layout.overflows.length === 0) ?? largest).layout;
}

export function layOut(draft: Draft, deck: Deck): Layout {
  if (draft.type === 'figure') return layFigureSlide(draft, deck);
  const own = draft.type === 'table' ? [layTableSlide(draft)] : [];
  return { frame: draft.type, ...together([fillFrame(draft.type, draft, deck), ...own]) };
}
