import { countBy } from 'es-toolkit';

/** What the audit saw of one subject. */
export interface Finding {
  subject: string;
  summary: string;
  violations: string[];
}

/** Such as "12 done, 3 cancelled". */
export const tally = (names: string[]): string =>
  Object.entries(countBy(names, (name) => name))
    .toSorted(([, a], [, b]) => b - a)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ') || 'none';
