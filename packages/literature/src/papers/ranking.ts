import { stemmer } from 'stemmer';
import type { Definition } from '#contract';
import { termsOf } from '../search/terms.ts';
import { type PaperText, WordIndex } from './word-index.ts';

export type Ranked<Paper> = Paper & { keyword_score: number };

/** Best first, by BM25 on words and word pairs. Scores are relative to the best paper's; ties keep their order. */
export function rankByKeywords<Paper extends PaperText>(
  papers: readonly Paper[],
  { statement, keywords }: Pick<Definition, 'statement' | 'keywords'>,
  words = new WordIndex(papers),
): Ranked<Paper>[] {
  const query = words.query([statement, ...keywords]);
  // "RAG" only repeats the keyword that every match has.
  for (const keyword of keywords) query.delete(initialsOf(keyword));
  const scores = words.scores(words.expanded(query));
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

function initialsOf(phrase: string): string {
  const words = termsOf(phrase);
  return words.length > 1 ? words.map((word) => word[0]).join('') : '';
}
