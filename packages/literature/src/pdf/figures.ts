import { isCaption, isHeading, isProse, sameSize, TABLE_LABEL, type BodyType } from './blocks.ts';
import {
  centreOf,
  heightOf,
  holdsCentre,
  intersection,
  middleOf,
  overlapX,
  overlapY,
  union,
  widthOf,
  type Box,
} from './geometry.ts';
import type { Block, Page } from './page.ts';

const PADDING = 3;
const MIN_HEIGHT = 15;
/** arXiv's stamp stands nearer to the left edge than this. */
const STAMP_MARGIN = 45;
/** How far a label may stand from the drawing that it belongs to. */
const LABEL_REACH = 14;
/** How far the parts of one figure may stand from each other, and from their caption. */
const PART_REACH = 60;

const isRule = (box: Box): boolean => heightOf(box) < 2.5;
const flip = (box: Box): Box => ({ left: box.left, right: box.right, top: -box.bottom, bottom: -box.top });

const same = (box: Box): Box => box;

/** A drawing above the caption, else one below it, else a listing above it. */
const ATTEMPTS = [
  { side: same, needsGraphic: true },
  { side: flip, needsGraphic: true },
  { side: same, needsGraphic: false },
];

interface Scene {
  pageWidth: number;
  graphics: Box[];
  /** Running text and headings, which no figure includes. */
  text: Box[];
  captions: Box[];
  tableCaptions: Box[];
  /** All other text. */
  labels: Box[];
}

/** Finds the part of the page that each caption describes. */
export function figureRegions(page: Page, blocks: Block[], captions: Block[], body: BodyType): Map<Block, Box> {
  const regions = new Map<Block, Box>();
  if (captions.length === 0) return regions;
  const graphics = page.graphics.map((box) => endingAbove(box, captions));
  const others = blocks.filter((block) => !isCaption(block));
  const text = new Set(others.filter((block) => isRunningText(block, body) && !isFramed(block, graphics)));

  for (const { side, needsGraphic } of ATTEMPTS) {
    const taken = [...regions.values()];
    const scene: Scene = {
      pageWidth: page.width,
      graphics: graphics.filter((box) => !taken.some((region) => holdsCentre(region, box))).map(side),
      text: [...[...text].flatMap((block) => block.lines), ...taken].map(side),
      captions: blocks.filter(isCaption).map(side),
      tableCaptions: blocks.filter((block) => TABLE_LABEL.test(block.lines[0]!.text)).map(side),
      labels: [
        ...others.filter((block) => !text.has(block) && !block.lines[0]!.embedded),
        ...page.sidewaysBoxes.filter((box) => box.left > STAMP_MARGIN),
      ].map(side),
    };
    for (const caption of captions.filter((block) => !regions.has(block))) {
      const region = regionAbove(side(caption), scene, needsGraphic);
      if (region) regions.set(caption, side(region));
    }
  }
  return regions;
}

/** The bounds of a drawing can include what was cropped away, and so seem to run on under its caption. */
function endingAbove(graphic: Box, captions: Box[]): Box {
  const caption = captions.find((box) => holdsCentre(graphic, box) && box.top - graphic.top > MIN_HEIGHT);
  return caption ? { ...graphic, bottom: caption.top } : graphic;
}

function isRunningText(block: Block, body: BodyType): boolean {
  if (block.lines[0]!.embedded || /^\(?[a-z]\)/.test(block.lines[0]!.text)) return false;
  // The titles of panels side by side.
  if (block.lines.length === 1 && block.lines[0]!.text.includes('\t') && !isHeading(block, body)) return false;
  return isHeading(block, body) || (sameSize(block.size, body.size) && (isProse(block) || isWidow(block)));
}

/** The last words of a paragraph, alone at the top of a column. */
const isWidow = ({ lines }: Block): boolean => lines.length === 1 && /^\p{Ll}{2}[^\t]*\.$/u.test(lines[0]!.text);

/** On a coloured ground, or between the upright sides of a frame. */
function isFramed(block: Block, graphics: Box[]): boolean {
  const level = graphics.filter((box) => box.top <= middleOf(block) && box.bottom >= middleOf(block));
  const sides = level.filter((box) => widthOf(box) < 2.5);
  return (
    level.some(
      (box) =>
        box.left <= block.left + 1 && box.right >= block.right - 1 && overlapY(box, block) > 0.9 * heightOf(block),
    ) ||
    (sides.some((box) => box.right <= block.left && block.left - box.right < 30) &&
      sides.some((box) => box.left >= block.right))
  );
}

function regionAbove(caption: Box, scene: Scene, needsGraphic: boolean): Box | undefined {
  const room = roomAbove(caption, scene);
  const within = (boxes: Box[]): Box[] =>
    boxes.filter((box) => holdsCentre(room, box)).map((box) => intersection(box, room));
  let graphics = within(scene.graphics);
  let labels = within(scene.labels);

  // A table whose caption is on top may stand between that caption and the figure. Its last rule ends it.
  const drawings = graphics.filter((box) => !isRule(box) && widthOf(box) > 2.5 && heightOf(box) > 20);
  if (
    drawings.length > 0 &&
    scene.tableCaptions.some((box) => Math.abs(box.bottom - room.top) < 2 && overlapX(box, room) > 0)
  ) {
    const { top } = union(drawings);
    room.top = Math.max(room.top, union(graphics.filter((box) => isRule(box) && box.bottom < top)).bottom + 1);
    [graphics, labels] = [within(graphics), within(labels)];
  }

  const parts: Box[] = [];
  let top = caption.top;
  const isGraphic = new Set(graphics);
  for (const part of [...graphics, ...labels].sort((a, b) => b.bottom - a.bottom)) {
    const reach = parts.length === 0 || (isGraphic.has(part) && !isRule(part)) ? PART_REACH : LABEL_REACH;
    if (top - part.bottom > reach) continue;
    parts.push(part);
    top = Math.min(top, part.top);
  }
  const figure = union(parts);
  if ((needsGraphic && !parts.some((part) => isGraphic.has(part))) || heightOf(figure) < MIN_HEIGHT) return undefined;
  return intersection(room, {
    left: figure.left - PADDING,
    right: figure.right + PADDING,
    top: figure.top - PADDING,
    bottom: figure.bottom + PADDING,
  });
}

/** The empty space above a caption: up to the nearest text, and sideways to the text of neighbouring columns. */
function roomAbove(caption: Box, scene: Scene): Box {
  const { pageWidth, graphics, text, captions } = scene;
  const obstacles = [...text, ...captions];
  const ceilingOver = (span: Box): number =>
    union(obstacles.filter((box) => middleOf(box) < caption.top && overlapX(box, span) > 2)).bottom + 1;
  const room = {
    left: 0,
    right: pageWidth,
    top: Math.max(ceilingOver(caption), caption.top - 2000),
    bottom: caption.top - 0.5,
  };

  const above = graphics.filter(
    (box) => overlapX(box, caption) > 0 && middleOf(box) > room.top && middleOf(box) < room.bottom,
  );
  const core = union([caption, ...above]);
  const band = { ...room, top: Math.max(room.top, core.top), bottom: caption.bottom };
  for (const box of obstacles.filter((other) => overlapY(other, band) > 2 && overlapX(other, caption) <= 0)) {
    // Figures side by side share the space between their captions, unless a drawing reaches further.
    const shared = captions.includes(box);
    if (centreOf(box) < centreOf(caption)) {
      const edge = shared ? Math.min((box.right + caption.left) / 2, core.left - 1) : box.right + 1;
      room.left = Math.max(room.left, edge, box.right);
    } else {
      const edge = shared ? Math.max((box.left + caption.right) / 2, core.right + 1) : box.left - 1;
      room.right = Math.min(room.right, edge, box.left);
    }
  }
  const centre = pageWidth / 2;
  const otherHalf = {
    ...band,
    ...(core.left > centre ? { left: 0, right: centre } : { left: centre, right: pageWidth }),
  };
  return overlapX(core, otherHalf) <= 0 && holdsAnotherFloat(otherHalf, scene)
    ? intersection(room, { ...room, ...(core.left > centre ? { left: centre } : { right: centre }) })
    : room;
}

/** Whether what stands here has a caption of its own: the next text below, or a table's caption above. */
function holdsAnotherFloat(space: Box, { text, captions, tableCaptions }: Scene): boolean {
  const inColumn = [...text, ...captions].filter((box) => overlapX(box, space) > 10).sort((a, b) => a.top - b.top);
  const [above, below] = [
    inColumn.findLast((box) => box.top < space.top),
    inColumn.find((box) => box.top >= space.top),
  ];
  const isOwn = (box: Box | undefined, among: Box[]): boolean =>
    among.some(
      (caption) =>
        caption.top === box?.top &&
        centreOf(box) > space.left &&
        centreOf(box) < space.right &&
        widthOf(box) < widthOf(space),
    );
  return isOwn(below, captions) || isOwn(above, tableCaptions);
}
