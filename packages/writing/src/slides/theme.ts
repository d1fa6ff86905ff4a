// Where things stand on each kind of slide. Each frame becomes a layout of the file, and each slot a placeholder.
import type { Box, Shape, SlideColor, TextShape } from '#contract';

export interface Slot extends Pick<TextShape, 'box' | 'color' | 'bold' | 'marker' | 'align' | 'valign'> {
  /** The font sizes to try, the largest first. */
  sizes: number[];
  /** Between paragraphs, in ems. */
  spacing?: number;
}

export interface Frame {
  name: string;
  background: SlideColor;
  panels: Extract<Shape, { kind: 'panel' }>[];
  slots: Record<string, Slot>;
  page_number?: Slot;
}

const [LEFT, WIDTH] = [56, 848];
const [TOP, BOTTOM] = [128, 486];
const SIDE = { width: 412, padding: 20, starts: [LEFT, LEFT + 436] };

export const BODY: Box = { x: LEFT, y: TOP, w: WIDTH, h: BOTTOM - TOP };
export const TABLE_SIZES = [20, 18, 16, 14];
export const CAPTION = { color: 'tx2', sizes: [13, 12], align: 'center' } satisfies Omit<Slot, 'box'>;
export const CAPTION_HEIGHT = 36;

const across = (y: number, h: number): Box => ({ x: LEFT, y, w: WIDTH, h });
const panel = (color: SlideColor, box: Box): Frame['panels'][number] => ({ kind: 'panel', color, box });
const list = (box: Box, sizes: number[], more?: Partial<Slot>): Slot => ({
  box,
  sizes,
  color: 'tx1',
  marker: 'bullet',
  spacing: 0.7,
  ...more,
});

const title: Slot = { box: across(44, 72), sizes: [28, 26, 24], color: 'accent2', bold: true };
const section: Slot = { box: across(22, 20), sizes: [13], color: 'accent1', bold: true };
const sources: Slot = { box: { ...across(501, 30), w: WIDTH - 56 }, sizes: [11, 10], color: 'tx2' };

const light = (name: string, slots: Frame['slots'], panels: Frame['panels'] = []): Frame => ({
  name,
  background: 'bg1',
  panels: [panel('accent1', { x: 0, y: 24, w: 10, h: 54 }), panel('accent3', across(495, 0.75)), ...panels],
  slots: { title, ...slots },
  page_number: { box: { x: LEFT + WIDTH - 48, y: 501, w: 48, h: 18 }, sizes: [11], color: 'tx2', align: 'right' },
});

const inSection = (name: string, slots: Frame['slots'], panels?: Frame['panels']): Frame =>
  light(name, { ...slots, section, sources }, panels);

const dark = (name: string, rule: number, slots: Frame['slots']): Frame => ({
  name,
  background: 'accent2',
  panels: [panel('accent4', { x: LEFT, y: rule, w: 72, h: 4 })],
  slots,
});

const sideSlots = SIDE.starts.flatMap((start, side): [string, Slot][] => {
  const inner = { x: start + SIDE.padding, w: SIDE.width - 2 * SIDE.padding };
  const heading = { ...inner, y: TOP + 2, h: 48 };
  return [
    [`sides.${side}.heading`, { box: heading, sizes: [20, 18, 16], color: 'bg1', bold: true, valign: 'middle' }],
    [`sides.${side}.bullets`, list({ ...inner, y: TOP + 70, h: BOTTOM - TOP - 86 }, [22, 20, 18, 16])],
  ];
});
const sidePanels = SIDE.starts.flatMap((x, side) => [
  panel('bg2', { x, y: TOP, w: SIDE.width, h: BOTTOM - TOP - 4 }),
  panel(side === 0 ? 'accent1' : 'accent2', { x, y: TOP, w: SIDE.width, h: 52 }),
]);

export const FRAMES = {
  cover: dark('Cover', 306, {
    title: { box: across(90, 196), sizes: [42, 38, 34, 30], color: 'bg1', bold: true, valign: 'bottom' },
    subtitle: { box: across(330, 72), sizes: [22, 20, 18], color: 'accent3' },
    sources: { box: across(430, 66), sizes: [14, 12], color: 'accent3', valign: 'bottom' },
  }),
  agenda: light('Agenda', { bullets: list(BODY, [28, 24, 22, 20], { marker: 'number', spacing: 1 }) }),
  bullets: inSection('Bullets', { bullets: list(BODY, [24, 22, 20, 18]) }),
  comparison: inSection('Comparison', Object.fromEntries(sideSlots), sidePanels),
  table: inSection('Table', {}),
  figure_alone: inSection('Figure', {}),
  figure_beside: inSection('Figure beside text', {
    bullets: list({ x: 604, y: TOP, w: 300, h: BOTTOM - TOP }, [20, 18, 16], { valign: 'middle' }),
  }),
  figure_above: inSection('Figure above text', { bullets: list(across(402, 86), [20, 18, 16], { spacing: 0.3 }) }),
  references: light('References', {
    bullets: list(across(100, 388), [18, 16, 14, 12, 11], { marker: undefined, spacing: 0.5 }),
    title: { ...title, box: across(44, 48) },
  }),
  closing: dark('Closing', 148, {
    title: { box: across(40, 94), sizes: [34, 30, 26], color: 'bg1', bold: true, valign: 'bottom' },
    bullets: list(across(180, 316), [24, 22, 20, 18], { color: 'bg1' }),
  }),
} satisfies Record<string, Frame>;

export type FrameName = keyof typeof FRAMES;

/** The room for a figure with its caption. */
export const FIGURE_ROOM = {
  figure_alone: across(118, BOTTOM - 118),
  figure_beside: { x: LEFT, y: 118, w: 524, h: BOTTOM - 118 },
  figure_above: across(118, 278),
} satisfies Partial<Record<FrameName, Box>>;
