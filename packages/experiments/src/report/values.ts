// A model names a value, and we fill it in, so that a report cannot misquote one.
import { z } from 'zod';
import { type ExperimentDetail, formatDifference, formatSpread, formatValue } from '#contract';

const PLACEHOLDER = /\{\{\s*(.*?)\s*\}\}/g;
/** Such as H1, F1 and CIFAR-10. */
const NAME = /\b[A-Za-z][A-Za-z_]*-?\d\w*(?![.,]?\d|\s*%)/g;
const ROUND = /\bround (\d+)\b(?![.,]\d)|第\s*(\d+)\s*轮/gi;

export function valuesOf({ results, rounds, seeds_run, best_round, plan }: ExperimentDetail): Map<string, string> {
  const values = new Map([
    ['rounds', `${rounds.length}`],
    ['seeds', `${Math.max(1, seeds_run)}`],
  ]);
  if (best_round) values.set('best_round', `${best_round}`);
  for (const result of results) {
    const key = `${result.metric}.${result.condition}`;
    values.set(key, formatSpread(result));
    if (result.difference !== null) values.set(`${key}.minus_baseline`, formatDifference(result.difference));
  }
  for (const { number, score } of rounds) {
    if (score !== null) values.set(`round_${number}.${plan!.primary_metric.name}`, formatValue(score));
  }
  return values;
}

const NUMBER = /(?<![\w.]|[a-z]-)(?:\d{1,3}(?:[,_]\d{3})+(?!\d)|\d*\.\d+|\d+)(?:e-?\d+)?/gi;
const numberOf = (digits: string): number => Number(digits.replaceAll(/[,_]/g, ''));
export const UNCONFIRMED = '†';

export const numbersIn = (texts: string[]): Set<number> =>
  new Set(texts.flatMap((text) => text.match(NUMBER) ?? []).map(numberOf));

/** A plan or a round's description may well name settings. Those that are not `known`, even as a share, get a mark. */
export const markUnconfirmed = (text: string, known: Set<number>): string =>
  text.replaceAll(NUMBER, (digits) => {
    const number = numberOf(digits);
    return known.has(number) || known.has(Number((number / 100).toPrecision(12))) ? digits : digits + UNCONFIRMED;
  });

/** A text without numbers of its own, as it reads with the values filled in. */
export const proseOf = (values: Map<string, string>, { rounds }: Pick<ExperimentDetail, 'rounds'>): z.ZodType<string> =>
  z
    .string()
    .trim()
    .min(1)
    .max(6000)
    .transform((text, context) => {
      const refuse = (message: string): void => context.addIssue({ code: 'custom', message });
      const isRound = (number: string): boolean => Number(number) >= 1 && Number(number) <= rounds.length;
      const own = text
        .replaceAll(PLACEHOLDER, ' ')
        .replaceAll(ROUND, (words, english?: string, chinese?: string) => (isRound(english ?? chinese!) ? ' ' : words))
        .replaceAll(NAME, ' ')
        .match(/\p{Nd}+(?:[.,]\p{Nd}+)*/gu);
      if (own) refuse(`Write no number yourself, but {{key}} for a recorded value. Found: ${own.join(', ')}`);
      if (/\}\}\s*[%％]/.test(text)) refuse('Put no percent sign after a value: it is filled in as it was recorded.');
      return text.replaceAll(PLACEHOLDER, (braces, key: string) => {
        if (!values.has(key)) refuse(`There is no value ${key}. Use the keys in <values>.`);
        return values.get(key) ?? braces;
      });
    });
