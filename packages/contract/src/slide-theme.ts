/** In points, as every length on a slide. */
export const SLIDE_SIZE = { width: 960, height: 540 };

/** By the names of a PPTX theme, so that a deck follows when someone gives it another. */
export const SLIDE_COLORS = {
  tx1: '1B2433',
  tx2: '566175',
  bg1: 'FFFFFF',
  bg2: 'F0F3F9',
  accent1: '2B50B4',
  accent2: '15254F',
  accent3: 'C5D1EE',
  accent4: 'E5A43B',
};
export type SlideColor = keyof typeof SLIDE_COLORS;

export const SLIDE_FONT = 'Arial';
/** Of a list's text from its markers. */
export const LIST_INDENT = { bullet: 22, number: 44 };
export const CELL_PADDING = { x: 10, y: 6 };

export const MAX_DECK_PAPERS = 12;
export const MAX_SLIDES = 25;
