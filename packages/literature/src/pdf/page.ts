import type { Box } from './geometry.ts';

export interface Glyph {
  char: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  bold: boolean;
  spaceBefore: boolean;
  /** Part of a drawing that was placed on the page as a whole, such as the label of an axis. */
  embedded: boolean;
}

export interface Line extends Box {
  /** A tab stands for a gap much wider than a space, as between the cells of a table. */
  text: string;
  baseline: number;
  /** The size of most of its letters, and of the largest. They differ in small capitals and formulas. */
  size: number;
  largest: number;
  bold: boolean;
  embedded: boolean;
}

/** Lines that follow each other closely in one column. */
export interface Block extends Box {
  lines: Line[];
  size: number;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  /** The clockwise quarter turns that make most of its text upright. */
  turns: number;
  lines: Line[];
  /** Text that runs in another direction, such as arXiv's stamp in the margin. */
  sidewaysText: string;
  /** The outlines of sideways words, such as the label of an upright axis. */
  sidewaysBoxes: Box[];
  /** The outlines of images, drawings and rules. */
  graphics: Box[];
}
