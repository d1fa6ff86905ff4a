import { minBy, pick } from 'es-toolkit';
import type { CheckedNumber, FactPack, ResultFact } from '#contract';
import { termsOf } from '#literature';
import type { Quantity } from '../../latex/index.ts';
import { agrees, isRounding, negated, quotesTruly, scalesOf } from '../../manuscripts/agreement.ts';
import { subjectOf } from '../subject.ts';
import * as wording from './wording.ts';

const CONTEXT_CHARS = 120;
const RESULTS_SHOWN = 3;
/** How far "about 90%" may be off. */
const APPROXIMATION = 0.05;
/** A number this near to a result was probably meant to be that result. */
const NEAR = 0.2;
/** They say when or how a metric was taken, and papers leave them out. */
const QUALIFIERS = new Set('val valid validation dev test train eval final best mean avg'.split(' '));
const SHORT_FORMS: Record<string, string> = {
  acc: 'accuracy',
  ppl: 'perplexity',
  err: 'error',
  accuracies: 'accuracy',
  准确: 'accuracy',
  损失: 'loss',
  误差: 'error',
  召回: 'recall',
};

interface Recorded extends ResultFact {
  condition: string[];
  metric: string[];
  statistic: string;
}

type Judgement = Pick<CheckedNumber, 'status' | 'basis'> & { results?: ResultFact[] };

const wordsOf = (text: string): string[] =>
  termsOf(text).map((term) => (Object.hasOwn(SHORT_FORMS, term) ? SHORT_FORMS[term]! : term));
const essential = (words: string[]): string[] => words.filter((word) => !QUALIFIERS.has(word));

function recordedOf(result: ResultFact): Recorded {
  const [condition = '', metric = '', statistic = 'mean'] = result.name.split('.');
  return { ...result, condition: wordsOf(condition), metric: wordsOf(metric), statistic };
}

const slackOf = (number: Quantity): number =>
  wording.isApproximate(number) && !wording.isBoundOrShare(number) ? APPROXIMATION : 0;

/** Their difference, taken before or after rounding, the relative change, or their ratio. */
function follows(number: Quantity, { value: a }: Recorded, { value: b }: Recorded): boolean {
  const rounded = (value: number): number => Math.round(value * 10 ** number.decimals) / 10 ** number.decimals;
  const differences = [1, 100].flatMap((scale) => [(a - b) * scale, rounded(a * scale) - rounded(b * scale)]);
  const relative = number.percent ? [(100 * (a - b)) / b, (100 * (b - a)) / b] : [];
  const ratio = /^ ?(?:[×x]|times|-?fold|倍)/.test(number.after) ? [a / b] : [];
  return [...differences, ...relative, ...ratio].some((value) => isRounding(number, value, slackOf(number)));
}

function distanceOf(number: Quantity, { value }: Recorded): number {
  return Math.min(...scalesOf(number, value).map((scale) => Math.abs(number.value / (value * scale) - 1) || Infinity));
}

class Ledger {
  readonly #results: Recorded[];
  /** The decimals of the experiment's own account: its settings, and the rounds before the best. */
  readonly #reported: number[];

  constructor({ results, experiment }: FactPack) {
    this.#results = results.map(recordedOf);
    this.#reported = [...new Set(experiment?.text.match(/-?\d*\.\d+(?:e-?\d+)?/g)?.map(Number))];
  }

  /** The results whose metric the text names. */
  measuring(text: string): Recorded[] {
    const words = new Set(wordsOf(text));
    return this.#results.filter(({ metric }) =>
      essential(metric).some((word) => words.has(word) && /\D\D|\D\d/.test(word)),
    );
  }

  /** A cell whose row and column name one condition and one metric must hold that result, and so must a plain clause. */
  pinnedBy(number: Quantity): Recorded[] {
    const { cell } = number;
    const isCalled = (label: string, name: string[]): boolean => {
      const words = essential(wordsOf(label.replaceAll(/\((?:%|ours)\)/gi, '')));
      return words.length > 0 && words.join() === essential(name).join();
    };
    if (!cell) {
      const holder = wording.holderOf(number);
      return this.measuring(wording.labelOf(number)).filter(({ condition }) => isCalled(holder, condition));
    }
    return this.#results.filter(
      ({ condition, metric }) =>
        (isCalled(cell.row, condition) && isCalled(cell.column, metric)) ||
        (isCalled(cell.column, condition) && isCalled(cell.row, metric)),
    );
  }

  judge(number: Quantity): Judgement {
    if (this.#results.length === 0) return { status: 'not_checked', basis: 'no_metrics' };
    if (number.result !== null) return this.#named(number);

    const [isSpread, isComparison] = [wording.isSpread(number), wording.isComparison(number)];
    const fits = ({ statistic }: Recorded): boolean =>
      isSpread ? statistic === 'std' : statistic === 'mean' || (isComparison && statistic !== 'std');
    const context = wording.contextOf(number);
    const measured = this.measuring(context);
    const isLabelled = this.measuring(wording.labelOf(number)).length > 0;
    const pinned = this.pinnedBy(number);
    const pool = pinned.length > 0 ? pinned : isLabelled && !number.cell ? measured : this.#results;

    const slack = slackOf(number);
    // The size of a difference may stand for it.
    const same = pool.filter(
      (one) =>
        fits(one) && (agrees(number, one, slack) || (one.statistic !== 'mean' && agrees(negated(number), one, slack))),
    );
    if (same.length > 0) return { status: 'correct', basis: 'recorded', results: same };
    const meant = measured.length > 0 ? measured : this.#results;
    const pair = isComparison ? this.#pairBehind(number, meant) : undefined;
    if (pair) return { status: 'correct', basis: 'derived', results: pair };
    if (pinned.length === 0 && this.#isReported(number)) return { status: 'correct', basis: 'reported' };
    if (wording.isOthers(number)) return { status: 'not_checked', basis: 'cited' };

    const nearest = minBy((pinned.length > 0 ? pinned : meant).filter(fits), (one) => distanceOf(number, one));
    const isNear = nearest !== undefined && distanceOf(number, nearest) <= NEAR;
    const label = number.cell?.column ?? wording.labelOf(number);
    const isOfOtherMetric = [label, context].some(
      (text) => wording.namesMetric(text) && this.measuring(text).length === 0,
    );
    const statesOutcome = number.cell !== null || wording.statesOutcome(number);
    const isOfOurs = measured.length > 0 && (isNear || isSpread || (isComparison && statesOutcome));
    const isClaimed = pinned.length > 0 || isLabelled || isOfOurs || (isNear && statesOutcome);
    if (!isClaimed || isOfOtherMetric || wording.isBoundOrShare(number))
      return { status: 'not_checked', basis: 'untraced' };
    return { status: 'wrong', basis: 'differs', results: nearest && (isNear || pinned.length > 0) ? [nearest] : [] };
  }

  #named(number: Quantity): Judgement {
    const result = this.#results.find(({ name }) => name === number.result);
    if (!result) return { status: 'wrong', basis: 'unknown_result' };
    const isRight = quotesTruly(number, result);
    return { status: isRight ? 'correct' : 'wrong', basis: isRight ? 'recorded' : 'differs', results: [result] };
  }

  #pairBehind(number: Quantity, results: Recorded[]): Recorded[] | undefined {
    const means = results.filter(({ statistic }) => statistic === 'mean');
    return Map.groupBy(means, ({ metric }) => metric.join())
      .values()
      .flatMap((group) => group.flatMap((a) => group.filter((b) => b !== a).map((b) => [a, b])))
      .find(([a, b]) => follows(number, a!, b!));
  }

  /** With fewer than three digits, a number would agree with something by chance. */
  #isReported(number: Quantity): boolean {
    if (Math.abs(number.value) * 10 ** number.decimals < 100) return this.#reported.includes(number.value);
    return this.#reported.some((value) => scalesOf(number, value).some((scale) => isRounding(number, value * scale)));
  }
}

/** Compares the numbers that read as results with the recorded ones. */
export function checkNumbers(numbers: Quantity[], facts: FactPack): CheckedNumber[] {
  const ledger = new Ledger(facts);
  return numbers
    .filter(
      (number) =>
        number.result !== null ||
        (number.cell && ledger.pinnedBy(number).length > 0) ||
        wording.readsAsResult(number, (text) => ledger.measuring(text).length > 0),
    )
    .map((number) => {
      const { text, before, after, result } = number;
      const { status, basis, results = [] } = ledger.judge(number);
      return {
        ...pick(number, ['file', 'line', 'text']),
        before: before.length > CONTEXT_CHARS ? `…${before.slice(-CONTEXT_CHARS)}` : before,
        after: after.length > CONTEXT_CHARS ? `${after.slice(0, CONTEXT_CHARS)}…` : after,
        status,
        basis,
        results: results.slice(0, RESULTS_SHOWN).map((one) => pick(one, ['name', 'text'])),
        // Only our reading of the words makes a bare number a result, and a person may know better.
        subject: status === 'wrong' && result === null ? subjectOf(before, text, after) : null,
        vouch: null,
      };
    });
}
