import truncate from 'cli-truncate';
import width from 'string-width';

const GAP = '  ';
const NARROWEST_LAST_COLUMN = 30;

/** Only the last column is cut to fit. */
export function table(rows: string[][], screen_width: number): string {
  const widths = rows[0]!.slice(0, -1).map((_, at) => rows.reduce((most, row) => Math.max(most, width(row[at]!)), 0));
  return rows
    .map((row) => {
      const start = widths.map((wanted, at) => row[at] + ' '.repeat(wanted - width(row[at]!)) + GAP).join('');
      return start + truncate(row.at(-1)!, Math.max(screen_width - width(start), NARROWEST_LAST_COLUMN));
    })
    .join('\n');
}
