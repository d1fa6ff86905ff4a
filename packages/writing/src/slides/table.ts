import { sum, unzip } from 'es-toolkit';
import { type Box, CELL_PADDING, type TableShape } from '#contract';
import { type Font, heightOf, widestWord, widthOf } from './measure.ts';

const NUMERIC = /^[^\p{L}]*\p{L}{0,3}[^\p{L}]*$/u;
/** Keeps a column that is exactly as wide as its text from wrapping it. */
const SLACK = 1;

/** Sizes columns as a browser does: none is narrower than its longest word, and the rest goes where text would wrap. */
export function layTable(rows: string[][], room: Box, size: number): { shape: TableShape; fits: boolean } {
  const fontOf = (row: number): Font => ({ size, bold: row === 0 });
  const cellsByColumn = unzip(rows);
  const widest = (measure: typeof widthOf): number[] =>
    cellsByColumn.map(
      (cells) => Math.max(size, ...cells.map((cell, row) => measure(cell, fontOf(row)))) + 2 * CELL_PADDING.x + SLACK,
    );
  const [least, most] = [widest(widestWord), widest(widthOf)];
  const wrapping = (room.w - sum(least)) / (sum(most) - sum(least));
  const isNarrowEnough = sum(least) <= room.w;
  const widths = most.map((width, column) =>
    sum(most) <= room.w || !isNarrowEnough
      ? (width * room.w) / sum(most)
      : least[column]! + (width - least[column]!) * wrapping,
  );

  const heights = rows.map((cells, row) => {
    const texts = cells.map((cell, column) => heightOf([cell], widths[column]! - 2 * CELL_PADDING.x, fontOf(row)));
    return Math.max(...texts) + 2 * CELL_PADDING.y;
  });
  const air = Math.min(size / 2, Math.max(0, room.h - sum(heights)) / rows.length);
  const columns = cellsByColumn.map((cells, column): TableShape['columns'][number] => ({
    width: widths[column]!,
    align: column > 0 && cells.slice(1).every((cell) => NUMERIC.test(cell)) ? 'center' : 'left',
  }));
  const box = { ...room, h: sum(heights) + air * rows.length };
  return {
    shape: { kind: 'table', box, rows, size, columns, heights: heights.map((height) => height + air) },
    fits: isNarrowEnough && sum(heights) <= room.h,
  };
}
