import { sql, type Sql } from '#db';
import { normalizeArxivId, normalizeDoi } from '../sources/identifiers.ts';
import { isUnspaced, pairsOf, runsOf } from './terms.ts';

/** Terms that must follow each other. With `prefix`, the last may be only the beginning of one. */
export interface Clause {
  terms: string[];
  prefix: boolean;
}

export interface Query {
  /** One clause of each group must occur. A group has several where they were joined by OR. */
  wanted: Clause[][];
  unwanted: Clause[];
  /** Whether anything was put in quotes. */
  exact: boolean;
}

/** A phrase's terms follow each other, or merely all occur, or are each enough. */
type Between = '<->' | '&' | '|';

const PART = /(?<minus>-?)(?:["“”「](?<quoted>[^"“”」]*)["“”」]|(?<bare>[^\s"“”「」,;，；、]+))/gu;
const FILLERS = new Set(
  '的 地 得 了 和 与 及 或 在 是 对 中 中的 吗 呢 有 关于 有关 什么 哪些 如何 怎么 怎样 为什么'.split(' '),
);

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export function parseQuery(text: string): Query {
  const query: Query = { wanted: [], unwanted: [], exact: false };
  let previous: string | undefined;
  for (const { 0: part, groups } of text.matchAll(PART)) {
    const { minus, quoted, bare } = groups!;
    const group = previous === 'OR' ? query.wanted.at(-1) : undefined;
    previous = part;
    const runs = runsOf(quoted ?? normalizeArxivId(bare!) ?? normalizeDoi(bare!) ?? bare!);
    if (runs.length === 0 || part === 'OR') continue;
    if (minus) query.unwanted.push(clauseOf(runs));
    else if (group) group.push(clauseOf(runs));
    else if (quoted || !runs.some(isUnspaced) || text.includes(`${part} OR `)) query.wanted.push([clauseOf(runs)]);
    else query.wanted.push(...runs.flatMap(wordsOf).map((word) => [clauseOf([word])]));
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
export function unfinished(query: Query): Query {
  const group = query.wanted.at(-1)!;
  return { ...query, wanted: query.wanted.with(-1, group.with(-1, { ...group.at(-1)!, prefix: true })) };
}

export const isPhrase = ({ terms }: Clause): boolean => terms.length > 1;

/**
 * Any of the clauses, in the syntax of `to_tsquery`, with `between` the terms of a phrase. Terms hold only letters and
 * digits, so none can be taken for an operator.
 */
export const tsqueryText = (clauses: Clause[], between: Between = '<->'): string =>
  clauses.map(({ terms, prefix }) => terms.map((term) => `'${term}'`).join(between) + (prefix ? ':*' : '')).join('|');

export const allOf = (groups: Clause[][], between?: Between): Sql =>
  sql`to_tsquery('english', ${groups.map((group) => `(${tsqueryText(group, between)})`).join('&')})`;

export const anyOf = (clauses: Clause[], between?: Between): Sql => allOf([clauses], between);
