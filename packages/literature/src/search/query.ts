import { sql, type Sql } from '#db';
import { normalizeArxivId, normalizeDoi } from '../sources/identifiers.ts';
import { isUnspaced, pairsOf, runsOf } from './terms.ts';

/** Terms that must follow each other. With `prefix`, the last may be only the beginning of one. */
export interface Clause {
  terms: string[];
  prefix: boolean;
}

export interface Query {
  wanted: Clause[];
  unwanted: Clause[];
  /** Whether anything was put in quotes. */
  exact: boolean;
}

const PART = /(?<minus>-?)(?:["“”「](?<quoted>[^"“”」]*)["“”」]|(?<bare>[^\s"“”「」,;，；、]+))/gu;
const FILLERS = new Set(
  '的 地 得 了 和 与 及 或 在 是 对 中 中的 吗 呢 有 关于 有关 什么 哪些 如何 怎么 怎样 为什么'.split(' '),
);

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export function parseQuery(text: string): Query {
  const query: Query = { wanted: [], unwanted: [], exact: false };
  for (const { groups } of text.matchAll(PART)) {
    const { minus, quoted, bare } = groups!;
    const runs = runsOf(quoted ?? normalizeArxivId(bare!) ?? normalizeDoi(bare!) ?? bare!);
    if (runs.length === 0) continue;
    if (minus) query.unwanted.push(clauseOf(runs));
    else if (quoted || !runs.some(isUnspaced)) query.wanted.push(clauseOf(runs));
    else query.wanted.push(...runs.flatMap(wordsOf).map((word) => clauseOf([word])));
    if (quoted && !minus) query.exact = true;
  }
  return query;
}

/** Chinese is typed without spaces, but its words need not stand together in the paper. */
function wordsOf(run: string): string[] {
  if (!isUnspaced(run)) return [run];
  // The dictionary breaks a word that it does not know into single characters, which are put together again.
  const spaced = Array.from(segmenter.segment(run), ({ segment }) =>
    FILLERS.has(segment) ? ' ' : segment.length > 1 ? ` ${segment} ` : segment,
  );
  return spaced.join('').match(/\S+/g) ?? [run];
}

function clauseOf(runs: string[]): Clause {
  const terms = runs.flatMap((run) => (isUnspaced(run) ? pairsOf(run) : run));
  const last = runs.at(-1)!;
  if (!isUnspaced(last)) return { terms, prefix: false };
  // In the paper the run may go on, so its last character cannot be expected to stand alone.
  return terms.at(-1) === last ? { terms, prefix: true } : { terms: terms.slice(0, -1), prefix: false };
}

/** The query of someone who has not finished typing its last word. */
export const unfinished = (query: Query): Query => ({
  ...query,
  wanted: query.wanted.map((clause, index, all) => (index === all.length - 1 ? { ...clause, prefix: true } : clause)),
});

/** Each term as a clause of its own, for words that were stored without their positions. */
export const loosened = (clauses: Clause[]): Clause[] =>
  clauses.flatMap(({ terms, prefix }) =>
    terms.map((term, index) => ({ terms: [term], prefix: prefix && index === terms.length - 1 })),
  );

/** Terms hold only letters and digits, so none can be taken for an operator. */
export const tsqueryText = ({ terms, prefix }: Clause): string =>
  terms.map((term) => `'${term}'`).join(' <-> ') + (prefix ? ':*' : '');

export const allOf = (clauses: Clause[]): Sql => sql`to_tsquery('english', ${clauses.map(tsqueryText).join(' & ')})`;
export const anyOf = (clauses: Clause[]): Sql => sql`to_tsquery('english', ${clauses.map(tsqueryText).join(' | ')})`;
