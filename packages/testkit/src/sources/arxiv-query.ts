import { plainWords, type StandInPaper } from './paper.ts';

type Test = (paper: StandInPaper) => boolean;

const TOKEN = /\s*([()]|ANDNOT\b|AND\b|OR\b|\w+:(?:"[^"]*"|\[[^\]]*\]|[^\s()"]+))/gy;
const searchTexts = new WeakMap<StandInPaper, string>();

/** arXiv's query language, strictly: operators bind left to right, and anything else throws. */
export function parseArxivQuery(query: string): Test {
  const matches = [...query.matchAll(TOKEN)];
  if (matches.map(([text]) => text).join('') !== query.trimEnd()) throw new Error('Invalid query string');
  const tokens = matches.map((match) => match[1]!);

  function operand(): Test {
    const token = tokens.shift() ?? '';
    if (token !== '(') return term(token);
    const inner = expression();
    if (tokens.shift() !== ')') throw new Error('Unbalanced parentheses');
    return inner;
  }

  function expression(): Test {
    let test = operand();
    while (tokens.length > 0 && tokens[0] !== ')') {
      const [left, operator, right] = [test, tokens.shift(), operand()];
      if (operator === 'AND') test = (paper) => left(paper) && right(paper);
      else if (operator === 'OR') test = (paper) => left(paper) || right(paper);
      else if (operator === 'ANDNOT') test = (paper) => left(paper) && !right(paper);
      else throw new Error(`Unknown operator ${operator}`);
    }
    return test;
  }

  const test = expression();
  if (tokens.length > 0) throw new Error('Unbalanced parentheses');
  return test;
}

function term(token: string): Test {
  const [, field, value = ''] = /^(\w+):(.*)$/s.exec(token) ?? [];
  if (field === 'cat') {
    const fits = (name: string): boolean =>
      value.endsWith('*') ? name.startsWith(value.slice(0, -1)) : name === value;
    return (paper) => paper.categories.some(fits);
  }
  if (field === 'all') {
    const phrase = searchText(value);
    return (paper) => searchTextOf(paper).includes(phrase);
  }
  const [, from, to] = /^\[(\d{12}) TO (\d{12})\]$/.exec(value) ?? [];
  if (field !== 'submittedDate' || !from || !to) throw new Error(`Invalid term ${token}`);
  return (paper) => {
    const minute = paper.published_at.replace(/\D/g, '').padEnd(12, '0').slice(0, 12);
    return from <= minute && minute <= to;
  };
}

function searchTextOf(paper: StandInPaper): string {
  return searchTexts.getOrInsertComputed(paper, () => searchText(`${paper.title} ${paper.abstract}`));
}

function searchText(text: string): string {
  return ` ${plainWords(text).join(' ').replace(/s\b/g, '')} `;
}
