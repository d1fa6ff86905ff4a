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
const QUALIFIERS = new Set('val test train eval final best mean avg'.split(' '));
const SHORT_FORMS: Record<string, string> = {
  valid: 'val',
  validation: 'val',
  dev: 'val',
  training: 'train',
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

/** However it is spaced, and whatever it cites: "ResNet-18 [he]" is `resnet18`. A dagger marks a copied number. */
function isCalled(label: string, name: string[]): boolean {
  const words = essential(wordsOf(label.replaceAll(/\((?:%|ours)\)|\[[^\]]*\]/gi, '')));
  return words.length > 0 && words.join('') === essential(name).join('') && !/[†‡]/.test(label);
}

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

  /** Those of the metric that names the number itself. "Test accuracy" is not the validation accuracy. */
  #labelling(number: Quantity): Recorded[] {
    const { cell } = number;
    const labels = cell ? [`${cell.column} ${cell.row}`, cell.caption] : [wording.labelOf(number)];
    const label = labels.find((text) => this.measuring(text).length > 0 || wording.namesMetric(text)) ?? '';
    const [named, words] = [this.measuring(label), wordsOf(label)];
    const inFull = named.filter(({ metric }) => metric.every((word) => words.includes(word)));
    return inFull.length > 0 && words.some((word) => QUALIFIERS.has(word)) ? inFull : named;
  }

  /** A cell whose row and column name one condition and one metric must hold that result, and so must a plain clause. */
  pinnedBy(number: Quantity, { by_caption = false } = {}): Recorded[] {
    const { cell } = number;
    if (cell && !by_caption && this.measuring(`${cell.column} ${cell.row}`).length === 0) return [];
    const labelled = this.#labelling(number);
    const holders = cell ? [cell.row, cell.column] : wording.holdersOf(number);
    const held = holders.map((holder) => labelled.filter(({ condition }) => isCalled(holder, condition)));
    return held.find((results) => results.length > 0) ?? [];
  }

  /** Where a text compares conditions by name, the results of those alone. */
  #compared(text: string, results: Recorded[]): Recorded[] {
    const letters = wordsOf(text).join('');
    const named = results.filter(({ condition }) => letters.includes(condition.join('')));
    return new Set(named.map(({ condition }) => condition.join())).size > 1 ? named : results;
  }

  judge(number: Quantity): Judgement {
    if (this.#results.length === 0) return { status: 'not_checked', basis: 'no_metrics' };
    if (number.result !== null) return this.#named(number);

    const cost = wording.costOf(number);
    if (cost && this.measuring(cost).length === 0) return { status: 'not_checked', basis: 'untraced' };

    const [isSpread, isComparison] = [wording.isSpread(number), wording.isComparison(number)];
    const [isGain, isInBrackets] = [wording.isGain(number), wording.isInBrackets(number)];
    function fits({ statistic }: Recorded): boolean {
      if (statistic === 'std') return isSpread || isInBrackets;
      return !isSpread && (statistic === 'mean' ? !isGain : isComparison || isInBrackets);
    }
    const context = wording.contextOf(number);
    const [measured, labelled] = [this.measuring(context), this.#labelling(number)];
    const isLabelled = labelled.length > 0;
    const meant = measured.length > 0 ? measured : this.#results;
    const pinned = this.pinnedBy(number, { by_caption: true });
    let pool = isLabelled ? labelled : this.#results;
    if (isGain) pool = this.#compared(context, isLabelled ? labelled : meant);
    if (pinned.length > 0) pool = pinned;

    const slack = slackOf(number);
    // The size of a difference may stand for it.
    const same = pool.filter(
      (one) =>
        fits(one) && (agrees(number, one, slack) || (one.statistic !== 'mean' && agrees(negated(number), one, slack))),
    );
    if (same.length > 0) return { status: 'correct', basis: 'recorded', results: same };
    const pair = isComparison
      ? this.#pairBehind(number, number.cell ? meant : this.#compared(context, meant))
      : undefined;
    if (pair) return { status: 'correct', basis: 'derived', results: pair };
    if (pinned.length === 0 && this.#isReported(number)) return { status: 'correct', basis: 'reported' };
    if (wording.isOthers(number) && !(number.cell && pinned.length > 0))
      return { status: 'not_checked', basis: 'cited' };

    const nearest = minBy((pinned.length > 0 ? pinned : meant).filter(fits), (one) => distanceOf(number, one));
    const isNear = nearest !== undefined && distanceOf(number, nearest) <= NEAR;
    const label = number.cell?.column ?? wording.labelOf(number);
    const isOfOtherMetric = [label, context].some(
      (text) => wording.namesMetric(text) && this.measuring(text).length === 0,
    );
    const statesOutcome = number.cell !== null || wording.statesOutcome(number);
    const isOfOurs = measured.length > 0 && (isNear || isSpread || (isComparison && statesOutcome));
    const isClaimed = pinned.length > 0 || isLabelled || isOfOurs || (isNear && statesOutcome);
    if (!isClaimed || isOfOtherMetric || wording.isBoundOrShare(number) || wording.isRangeOrSupposed(number))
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
