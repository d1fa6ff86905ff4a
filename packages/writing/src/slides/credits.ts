// The words that our code puts on slides: headings and sources.
import { truncate } from 'es-toolkit/compat';
import type { DeckPaper, Language } from '#contract';
import { plainLine } from './content.ts';

export const WORDS = {
  en: {
    agenda: 'Agenda',
    references: 'References',
    source: 'Source: ',
    left_out: 'What did not fit on the slide:',
    unsupported: '⚠ marks a number that was not found in the sources.',
  },
  zh: {
    agenda: '提纲',
    references: '参考文献',
    source: '来源：',
    left_out: '幻灯片上放不下的内容：',
    unsupported: '⚠ 表示在来源中未找到的数字。',
  },
} satisfies Record<Language, Record<string, string>>;

const brief = (text: string, length: number): string => truncate(plainLine(text), { length, omission: '…' });
const familyName = (name: string): string =>
  brief(
    name
      .replace(/,? (?:Jr\.?|Sr\.?|I{2,3})$/, '')
      .split(' ')
      .at(-1)!,
    24,
  );
const joined = (parts: unknown[], separator: string): string => parts.filter(Boolean).join(separator);

export const numberOf = ({ key }: DeckPaper): string => `[${key.slice(1)}]`;

function byline({ authors, year }: DeckPaper): string {
  const names = authors.slice(0, 2).map(familyName);
  return joined([authors.length > 2 ? `${names[0]} et al.` : names.join(' & '), year], ', ');
}

const addressOf = ({ url }: DeckPaper): string =>
  brief(url?.replace('https://arxiv.org/abs/', 'arXiv:').replace('https://', '') ?? '', 60);

/** "Vaswani et al., 2017" */
export const shortCitation = (paper: DeckPaper): string =>
  paper.authors.length > 0 ? byline(paper) : joined([brief(paper.title, 30), paper.year], ', ');

export const fullCitation = (paper: DeckPaper, title_length: number): string =>
  joined([byline(paper), brief(paper.title, title_length), addressOf(paper)], '. ');

export const figureCredit = (paper: DeckPaper, label: string): string =>
  joined([shortCitation(paper), brief(label, 20), addressOf(paper)], ', ');
