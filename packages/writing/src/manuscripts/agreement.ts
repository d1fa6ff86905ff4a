// When a written number is an honest way to give a recorded one.
import type { ResultFact } from '#contract';
import type { Quantity } from '../latex/index.ts';

/** `slack` is a share of the value, for a number that says it is approximate. */
export function isRounding(number: Quantity, value: number, slack = 0): boolean {
  const halfUnit = 0.5 * 10 ** -number.decimals * (1 + 1e-9);
  return Math.abs(number.value - value) <= Math.max(halfUnit, Math.abs(value) * slack);
}

/** A share may be written as a percentage, and the other way round. */
export function scalesOf({ percent, value }: Quantity, recorded: number): number[] {
  if (percent) return [100, 1];
  return Math.abs(value) < 1 && Math.abs(recorded) > 1 ? [1, 0.01] : [1, 100];
}

/** A printed value may be rounded once more. */
export function agrees(number: Quantity, { name, value, text }: ResultFact, slack = 0): boolean {
  const isShare = number.percent && name.endsWith('.mean') && Math.abs(value) <= 1;
  const scales = name.endsWith('.percent') ? [1] : isShare ? [100] : scalesOf(number, value);
  // To a whole number, every share would be 0 or 1.
  if (number.decimals <= 0 && !number.percent && Math.abs(number.value) <= 1 && Math.abs(value) < 0.95)
    return number.value === value || (number.value !== 0 && isRounding(number, value * 100));
  return [value, Number(text)].some((one) => scales.some((scale) => isRounding(number, one * scale, slack)));
}

export const negated = (number: Quantity): Quantity => ({ ...number, value: -number.value });

/** For the number in a `\result`. After another number, its minus is read as the dash of a range. */
export const quotesTruly = (number: Quantity, result: ResultFact): boolean =>
  agrees(number, result) || (/[-−]$/.test(number.before) && agrees(negated(number), result));
