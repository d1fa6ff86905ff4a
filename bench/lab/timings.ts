import { median, orderBy } from 'es-toolkit';
import type { Size } from './sizes.ts';

const MOST_RATIO = 2;
/** "Near 50 ms". */
const READ_P95_MS = 60;
const SEARCH_P95_MS = 200;

/** These rank papers by their words. A manuscript's facts do so to find papers that it may cite. */
const SEARCHES =
  /^GET \/(search|daily\/papers|libraries\/:id\/papers \?q)|^tool search_papers|^POST \/projects\/:id\/manuscripts$|^PUT \/manuscripts\/:id\/facts/;
/** These go through a whole library, or all that a person can read, or a terminal of 100,000 lines, or
 * everybody's usage. */
const IN_BULK =
  /libraries\/:id\/export|^command library export|^PUT \/me\/author-profile|whole terminal|^GET \/admin\/usage( \?from| \(a year\))?$/;

export interface Row {
  name: string;
  role: string;
  small_ms: number;
  large_ms: number;
  ratio: number;
  p95_ms: number;
  target: string;
  holds: boolean;
}

function judge(name: string, ratio: number, p95_ms: number): Pick<Row, 'target' | 'holds'> {
  if (IN_BULK.test(name)) return { target: 'in bulk', holds: true };
  if (SEARCHES.test(name)) return { target: 'search', holds: p95_ms <= SEARCH_P95_MS };
  // A word fills a page in the large lab, and finds next to nothing in the small one.
  if (name.endsWith(' ?q')) return { target: 'filter', holds: p95_ms <= READ_P95_MS };
  if (name.startsWith('GET')) return { target: 'read', holds: ratio <= MOST_RATIO && p95_ms <= READ_P95_MS };
  return { target: 'ratio', holds: ratio <= MOST_RATIO };
}

export class Timings {
  /** While it is set, nothing is noted. */
  is_warming = false;
  readonly #series = new Map<string, { name: string; role: string } & Record<Size, number[]>>();

  add(name: string, role: string, size: Size, ms: number): void {
    if (!this.is_warming)
      this.#series.getOrInsert(`${name} ${role}`, { name, role, small: [], large: [] })[size].push(ms);
  }

  /** Worst ratio first. */
  rows(): Row[] {
    const whole = [...this.#series.values()].filter(({ small, large }) => small.length > 0 && large.length > 0);
    const rows = whole.map(({ name, role, small, large }) => {
      const [small_ms, large_ms] = [median(small), median(large)];
      const p95_ms = large.toSorted((a, b) => a - b)[Math.ceil(0.95 * large.length) - 1]!;
      const ratio = large_ms / small_ms;
      return { name, role, small_ms, large_ms, ratio, p95_ms, ...judge(name, ratio, p95_ms) };
    });
    return orderBy(rows, ['ratio'], ['desc']);
  }
}

export function printTable(rows: Row[]): void {
  const line = (figures: string[], ...words: string[]): void =>
    console.log([...figures.map((figure) => figure.padStart(8)), ...words.map((word) => word.padEnd(7))].join('  '));
  line(['ratio', 'small ms', 'large ms', 'p95 ms'], 'target', '', 'as', 'what');
  for (const { ratio, small_ms, large_ms, p95_ms, target, holds, role, name } of rows) {
    const figures = [ratio, small_ms, large_ms, p95_ms].map((figure) => figure.toFixed(1));
    line(figures, target, holds ? '' : 'MISSED', role, name);
  }
}
