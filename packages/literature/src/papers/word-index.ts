import { stemmer } from 'stemmer';
import { termsOf } from '../search/terms.ts';
import type { PaperRecord } from '../sources/record.ts';

export type PaperText = Pick<PaperRecord, 'title' | 'abstract'>;

type Weights = Map<string, number>;

const TITLE_WEIGHT = 8;
/** BM25's k1 and b. A high k1 lets the title tell a paper about evaluation from one that merely evaluates. */
const SATURATION = 5;
const LENGTH_PENALTY = 0.6;
/** The best papers lend the query their typical words, so that "evaluation" also finds "benchmark". */
const FEEDBACK = { papers: 20, terms: 10, weight: 0.5 };

/** Grammar, and the words with which people describe any library. */
const STOP_WORDS =
  `a about across all also an and any are as at be been between both but by can do does each eg especially etc for from
  has have how i if in including into is it its like more most my no not of on or other our over particularly so such
  than that the their them these they this those to via was we well were what when where whether which while who why
  will with within you approach approaches article articles collect cover covering focus focused focusing interested
  library literature method methods new paper papers recent related relevant research studies study topic topics use
  used using want work works`.split(/\s+/);

interface Word {
  stem: string;
  /** Where it stands in the text of all papers. */
  places: number[];
}

interface Field {
  paper: number;
  /** What one occurrence counts for. */
  weight: number;
}

/** Which papers have which words. Reading them is most of a ranking's work, so several rankings can share one. */
export class WordIndex {
  readonly #byStem = new Map<string, Word>();
  /** One look-up for each word that is read. A stop word is null. */
  readonly #bySpelling = new Map<string, Word | null>(STOP_WORDS.map((word) => [word, null]));
  readonly #papers: { title: Word[]; abstract: Word[] }[];
  /** All the words in a row, and the field that each belongs to. */
  readonly #text: Word[] = [];
  readonly #fields: Field[] = [];

  constructor(papers: readonly PaperText[]) {
    this.#papers = papers.map(({ title, abstract }) => ({
      title: this.#words(title),
      abstract: this.#words(abstract),
    }));
    const meanLength = this.#papers.reduce((sum, { abstract }) => sum + abstract.length, 1) / papers.length;
    for (const [paper, { title, abstract }] of this.#papers.entries()) {
      const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * abstract.length) / meanLength;
      this.#append(title, { paper, weight: TITLE_WEIGHT });
      this.#append(abstract, { paper, weight: 1 / length });
    }
  }

  /** A word that is said again counts for more, but not twice as much. */
  query(texts: string[]): Weights {
    const counts: Weights = new Map();
    for (const words of texts.map((text) => this.#words(text).map(({ stem }) => stem))) {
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
    const holders: Weights = new Map();
    for (const { title, abstract } of best.map((index) => this.#papers[index]!)) {
      for (const { stem } of new Set([...title, ...abstract])) add(holders, stem, 1);
    }
    const typical = [...holders]
      .filter(([term, count]) => count >= 3 && !query.has(term))
      .map(([term, count]) => {
        const [inBest, inAll] = [count / best.length, this.#counts(term).length / scores.length];
        return { term, gain: inBest * Math.log(inBest / inAll) };
      })
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, FEEDBACK.terms);
    return new Map([
      ...query,
      ...typical.map(({ term, gain }) => [term, FEEDBACK.weight * Math.min(gain, 1)] as const),
    ]);
  }

  scores(query: Weights): number[] {
    const scores = this.#papers.map(() => 0);
    for (const [term, weight] of query) {
      const counts = this.#counts(term);
      // Rarity is capped, or a chance word of the statement would outweigh its subject.
      const rarity = Math.min(2, Math.log(0.1 + scores.length / counts.length));
      for (const { paper, count } of counts) scores[paper]! += (weight * rarity * count) / (count + SATURATION);
    }
    return scores;
  }

  /** How often each paper has a word, or a pair of words, if at all. */
  #counts(term: string): { paper: number; count: number }[] {
    const [first, second] = term.split(' ') as [string, string?];
    const counts: { paper: number; count: number }[] = [];
    for (const place of this.#byStem.get(first)?.places ?? []) {
      const field = this.#fields[place]!;
      if (second && (this.#text[place + 1]?.stem !== second || this.#fields[place + 1] !== field)) continue;
      if (counts.at(-1)?.paper === field.paper) counts.at(-1)!.count += field.weight;
      else counts.push({ paper: field.paper, count: field.weight });
    }
    return counts;
  }

  #append(words: Word[], field: Field): void {
    for (const word of words) {
      word.places.push(this.#text.length);
      this.#text.push(word);
      this.#fields.push(field);
    }
  }

  #words(text: string | null): Word[] {
    const wordOf = (spelling: string): Word =>
      this.#byStem.getOrInsertComputed(stemmer(spelling), (stem) => ({ stem, places: [] }));
    return termsOf(text ?? '')
      .map((spelling) => this.#bySpelling.getOrInsertComputed(spelling, wordOf))
      .filter((word) => word !== null);
  }
}

function add(weights: Weights, term: string, amount: number): void {
  weights.set(term, (weights.get(term) ?? 0) + amount);
}
