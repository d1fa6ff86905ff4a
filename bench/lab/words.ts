// Made-up words, as unevenly spread as those of real papers.
import { range } from 'es-toolkit';

const VOCABULARY = 50_000;
/** Zipf's law without its first ranks, the stop words. The commonest word is then in about half of the abstracts. */
const FIRST_RANK = 20;

/** No stemmer changes a word of these syllables. */
const SYLLABLES = Array.from('bdfgkmnprtvz').flatMap((consonant) => Array.from('aou', (vowel) => consonant + vowel));
const english = (rank: number): string =>
  Array.from((rank + 1296).toString(36), (digit) => SYLLABLES[parseInt(digit, 36)]).join('');
const chinese = (rank: number): string => String.fromCodePoint(0x4e00 + (rank % 3000), 0x5e00 + ((rank * 7) % 2999));
const VOCABULARIES = { english: range(VOCABULARY).map(english), chinese: range(VOCABULARY).map(chinese) };
type Language = keyof typeof VOCABULARIES;

/** Seeded draws. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = 1 + ((seed * 2_654_435_761) % 0x7fff_fffe);
  }

  random(): number {
    return (this.#state = (this.#state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
  }

  between(from: number, before: number): number {
    return from + Math.floor(this.random() * (before - from));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length)]!;
  }

  word(language: Language = 'english'): string {
    return VOCABULARIES[language][Math.floor(FIRST_RANK * (VOCABULARY / FIRST_RANK) ** this.random()) - FIRST_RANK]!;
  }

  ranked(from: number, before: number): string {
    return VOCABULARIES.english[this.between(from, before)]!;
  }

  prose(words: number, language?: Language): string {
    return Array.from({ length: words }, () => this.word(language)).join(language === 'chinese' ? '' : ' ');
  }
}
