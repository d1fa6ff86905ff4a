import { stemmer } from 'stemmer';
import type { Definition } from '#contract';
import { termsOf } from '../search/terms.ts';
import type { PaperRecord } from '../sources/record.ts';

export type PaperText = Pick<PaperRecord, 'title' | 'abstract'>;
export type Ranked<Paper> = Paper & { keyword_score: number };

type Weights = Map<string, number>;

const TITLE_WEIGHT = 8;
/** BM25's k1 and b. A high k1 lets the title tell a paper about evaluation from one that merely evaluates. */
const SATURATION = 5;
const LENGTH_PENALTY = 0.6;
/** The best papers lend the query their typical words, so that "evaluation" also finds "benchmark". */
const FEEDBACK = { papers: 20, terms: 10, weight: 0.5 };

/** Grammar, and the words with which people describe any library. */
const STOP_WORDS = new Set(
  `a about across all also an and any are as at be been between both but by can do does each eg especially etc for from
  has have how i if in including into is it its like more most my no not of on or other our over particularly so such
  than that the their them these they this those to via was we well were what when where whether which while who why
  will with within you approach approaches article articles collect cover covering focus focused focusing interested
  library literature method methods new paper papers recent related relevant research studies study topic topics use
  used using want work works`.split(/\s+/),
);

/** Best first, by BM25 on words and word pairs. Scores are relative to the best paper's; ties keep their order. */
export function rankByKeywords<Paper extends PaperText>(
  papers: readonly Paper[],
  { statement, keywords }: Pick<Definition, 'statement' | 'keywords'>,
  corpus = new Corpus(papers),
): Ranked<Paper>[] {
  const query = corpus.query([statement, ...keywords]);
  // "RAG" only repeats the keyword that every match has.
  for (const keyword of keywords) query.delete(initialsOf(keyword));
  const scores = corpus.scores(corpus.expanded(query));
  const best = scores.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  return papers
    .map((paper, index) => ({ ...paper, keyword_score: scores[index]! / best }))
    .sort((a, b) => b.keyword_score - a.keyword_score);
}

/** Tests for any of the phrases as arXiv does: whole words, in any inflection. */
export function mentionsAny(phrases: readonly string[]): (paper: PaperText) => boolean {
  const stems = new Map<string, string>();
  const stemmed = (text: string): string =>
    ` ${termsOf(text)
      .map((word) => stems.getOrInsertComputed(word, stemmer))
      .join(' ')} `;
  const wanted = phrases.map(stemmed).filter((phrase) => phrase.trim());
  return ({ title, abstract }) => {
    const texts = wanted.length > 0 ? [stemmed(title), stemmed(abstract ?? '')] : [];
    return wanted.some((phrase) => texts.some((text) => text.includes(phrase)));
  };
}

/** The words of some papers. Reading them is most of a ranking's work, so several rankings can share one. */
export class Corpus {
  readonly #stems = new Map<string, string>();
  readonly #papers: { title: string[]; abstract: string[] }[];
  readonly #meanLength: number;
  #inAll: Weights | undefined;

  constructor(papers: readonly PaperText[]) {
    this.#papers = papers.map(({ title, abstract }) => ({
      title: this.#words(title),
      abstract: this.#words(abstract),
    }));
    this.#meanLength = this.#papers.reduce((sum, { abstract }) => sum + abstract.length, 1) / papers.length;
  }

  /** A word that is said again counts for more, but not twice as much. */
  query(texts: string[]): Weights {
    const counts: Weights = new Map();
    for (const words of texts.map((text) => this.#words(text))) {
      for (const term of [...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)]) {
        add(counts, term, 1);
      }
    }
    return new Map(counts.entries().map(([term, count]) => [term, Math.sqrt(count) * (term.includes(' ') ? 0.5 : 1)]));
  }

  expanded(query: Weights): Weights {
    const scores = this.scores(query);
    const best = [...scores.keys()]
      .filter((index) => scores[index]! > 0)
      .sort((a, b) => scores[b]! - scores[a]!)
      .slice(0, Math.min(FEEDBACK.papers, Math.floor(scores.length / 10)));
    const [inBest, inAll] = [this.#shares(best), (this.#inAll ??= this.#shares([...scores.keys()]))];
    const typical = [...inBest]
      .filter(([term, share]) => !query.has(term) && share * best.length >= 3 && share > inAll.get(term)!)
      .map(([term, share]) => ({ term, gain: share * Math.log(share / inAll.get(term)!) }))
      .sort((a, b) => b.gain - a.gain)
      .slice(0, FEEDBACK.terms);
    return new Map([
      ...query,
      ...typical.map(({ term, gain }) => [term, FEEDBACK.weight * Math.min(gain, 1)] as const),
    ]);
  }

  scores(query: Weights): number[] {
    const pairStarts = new Set(query.keys().flatMap((term) => term.split(' ').slice(0, -1)));
    const holders: Weights = new Map();
    const counted = this.#papers.map(({ title, abstract }) => {
      const counts: Weights = new Map();
      const tally = (words: string[], weight: number): void =>
        words.forEach((word, index) => {
          if (query.has(word)) add(counts, word, weight);
          const pair = pairStarts.has(word) && `${word} ${words[index + 1]}`;
          if (pair && query.has(pair)) add(counts, pair, weight);
        });
      tally(title, TITLE_WEIGHT);
      tally(abstract, 1 / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * abstract.length) / this.#meanLength));
      for (const term of counts.keys()) add(holders, term, 1);
      return counts;
    });
    // Rarity is capped, or a chance word of the statement would outweigh its subject.
    const rarity = (term: string): number => Math.min(2, Math.log(0.1 + this.#papers.length / holders.get(term)!));
    return counted.map((counts) =>
      counts
        .entries()
        .reduce((sum, [term, count]) => sum + (query.get(term)! * rarity(term) * count) / (count + SATURATION), 0),
    );
  }

  /** For each word, the share of these papers that have it. */
  #shares(indexes: number[]): Weights {
    const shares: Weights = new Map();
    for (const { title, abstract } of indexes.map((index) => this.#papers[index]!)) {
      for (const word of new Set([...title, ...abstract])) add(shares, word, 1 / indexes.length);
    }
    return shares;
  }

  #words(text: string | null): string[] {
    return termsOf(text ?? '')
      .filter((word) => !STOP_WORDS.has(word))
      .map((word) => this.#stems.getOrInsertComputed(word, stemmer));
  }
}

function initialsOf(phrase: string): string {
  const words = termsOf(phrase);
  return words.length > 1 ? words.map((word) => word[0]).join('') : '';
}

function add(weights: Weights, term: string, amount: number): void {
  weights.set(term, (weights.get(term) ?? 0) + amount);
}
