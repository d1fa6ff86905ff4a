// What the words around a number say about it. English and Chinese are understood.
import type { Quantity } from '../../latex/index.ts';

const anyOf = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join('|')})`;
const pattern = (source: string): RegExp => new RegExp(source, 'iu');
const word = (words: string): string => String.raw`(?<![a-z])${anyOf(words)}s?(?![a-z])`;

const PLACES =
  word(`section, sec, table, tab, figure, fig, eq, equation, appendix, chapter, theorem, lemma, algorithm, step,
  line, page, §, version, round, stage, phase, 图, 表, 第`);
const SETTINGS =
  word(`learning rate, lr, step size, dropout, batch, batch size, weight decay, decay, momentum, temperature,
  warm-?up, smoothing, clipping, clipped, threshold, coefficient, weight, factor, ratio, probability, epsilon, alpha, beta,
  gamma, lambda, sigma, seed, epoch, width, depth, rank, dimension, size, top-[kp], p-value, significance, confidence, level,
  split, noise, sparsity, margin parameter, penalty, regulari[sz]ation, param, parameter, layer, year, budget, value,
  (?:multiplied|divided|scaled|decayed|weighted) by,
  学习率, 批大小, 温度, 权重衰减, 阈值, 系数`);
const UNITS =
  word(`epoch, step, iteration, layer, head, token, example, sample, image, question, item, document, seed, run,
  trial, parameter, million, billion, thousand, [kmb], [kmgt]i?b, [mg]hz, gpu, hour, h, minute, min, second, sec, ms, day, week,
  month, year, confiden(?:ce|t), ci, level, split, dropout, learning rate, weight decay, label noise, noise, sparsity, warm-?up, quantile,
  for (?:training|validation|testing), 轮, 个, 层, 小时`);
const METRICS =
  word(`accuracy, accuracies, acc, precision, recall, f1, auc, auroc, bleu, rouge, meteor, perplexity, ppl, loss,
  losses, error, score, map, mrr, ndcg, iou, miou, exact match, em, rmse, mse, mae, wer, psnr, ssim, fid, reward, return,
  success rate, win rate, latency, throughput, speed-?up, 准确率, 精度, 召回率, 损失, 误差, 得分`);
/** What a run takes. A paper may give these without having recorded them. */
const COSTS = word('time, runtime, hour, memory, [gmt]?flop, cost, overhead, energy, 时间, 显存');
const FILLERS = word(
  'of, is, was, are, were, to, at, set, fixed, rate, from, in, over, between, and, or, 为, 是, 设为, 和',
);
/** What may stand between a word and the number that it names, earlier numbers of a list among it. */
const LINK = String.raw`(?:[\s.=:({[~]|${FILLERS}|\d[\d.e%-]*(?![\d.e%-]),?){0,24}$`;

const NAMED_AS_SETTING = pattern(`(?:${PLACES}|${SETTINGS})${LINK}`);
const ASSIGNED =
  /(?:(?<![\p{L}\\])\p{L}(?:(?<!F)\d|\([\d, ]+\))?|\\[a-zA-Z]+)(?:_\{?\w{1,12}\}?)? ?(?:[=<>≤≥]|\\in) ?[{[(]?(?:[\d.e-]+, ?)*$/u;
const VERSIONED = /[^.!?] [A-Z][\w-]* $/;
const HAS_UNIT = pattern(String.raw`^(?:[/,]? ?(?:and |or |to )?[\d.]+%?){0,6}[ -]?(${UNITS})`);
const IS_SETTING = pattern(SETTINGS);
const OF_SETTINGS = /hyper-?parameters|configuration|statistics|超参数/i;

const METRIC = pattern(METRICS);
const NAMED_AS_METRIC = pattern(`${METRICS}${LINK}`);
const IN_POINTS = pattern(String.raw`^ ?(?:(?:percentage |absolute )?points?\b|pp\b|个百分点|${METRICS})`);
const VERBS = String.raw`(?:reach|achiev|obtain|attain|improv|drop|fall|ris|increas|decreas|climb|peak|averag)(?:e?s|ed?)?(?: by)?|fell|rose|only|just|达到|到|从`;
const LINK_TO_METRIC = pattern(String.raw`(?:[\s=:(]|${FILLERS}|${word(VERBS)}|\d[\d.%]*(?![\d.%])){0,24}$`);
const NAMED_AS_COST = pattern(String.raw`${COSTS}(?: by)?${LINK}`);
const IS_COST = pattern(COSTS);
const ABOUT = '(?:about|around|roughly|approximately|nearly|almost|some)';
const APPROXIMATE = pattern(String.raw`(?:\b${ABOUT}|[≈∼约]) ?$`);
const SPLIT = '(?:test|train|training|val|validation|dev) ';
/** "The accuracy over three seeds is", with the metric and what qualifies it. */
const METRIC_AS_SUBJECT = pattern(
  String.raw`(?<metric>(?:${SPLIT})?${METRICS})(?: (?:averaged )?(?:of|on|over|across|with|for|at|after|under) ` +
    String.raw`(?<of>(?:(?!\b(?:which|where|when|whose|that|if|and|is|was|we)\b)[^,;:]){1,50}?))?` +
    String.raw` (?:is|was|are|were|reach(?:es|ed))(?: a (?:value|level) of)?(?: ${ABOUT}| only)? $`,
);
const NEXT_WORD = pattern(String.raw`^ ?((?:${SPLIT}|top-\d )?(?:\p{sc=Latin}+|\p{sc=Han}{1,4}))`);
const LAST_WORD = pattern(String.raw`(?:${SPLIT})?(?:[\p{sc=Latin}\d]+|\p{sc=Han}{1,3})$`);
const RESULT_VERB =
  /\b(?:reach|achiev|obtain|scor|attain|improv|outperform|drop(?!out)|fall|fell|ris[ei]|rose|rais|gain|gives|yield|beat|against|versus|vs\b|compared)|达到|提高|提升|下降/i;
const COMPARISON =
  /\b(?:by|points?|pp|gain|gap|margin|differen|improv|relative|higher|lower|better|worse|ahead|behind|reduc|increas|decreas|drop(?!out)|times|faster|delta)|[+Δ×]|百分点|提高|提升|下降/i;
const OWN_WORK = /(?<!(?:unlike|than|with|to) )\b(?:we|our|ours|proposed)\b|我们|本文/i;
const OTHERS_WORK =
  /\[[^\]]*\p{L}[^\]]*\]|[†‡]|\b(?:prior|previous|earlier|published|original) (?:work|stud|paper|result|report)|\bet al\b|\b(?:chance|random guess|majority class|humans?)\b/giu;
const BACKGROUND = /related work|background|prior work|相关工作/i;

const lastWords = ({ before }: Quantity): string => before.slice(-80);
const isWhole = ({ decimals, text }: Quantity): boolean => decimals <= 0 && !text.includes('.');

/** For a cell, its column, row and caption; else its sentence. */
export function contextOf({ before, after, cell }: Quantity): string {
  return cell ? `${cell.column} ${cell.row} ${cell.caption}` : `${before} ${after}`;
}

/** False for years, section numbers, counts and settings. `isRecorded` tells whether a text names a recorded metric. */
export function readsAsResult(number: Quantity, isRecorded: (text: string) => boolean): boolean {
  const { text, percent, before, after, cell } = number;
  if (/^(?:19|20)\d\d$/.test(text)) return false;
  const unit = HAS_UNIT.exec(after)?.[1];
  if (unit) return isRecorded(unit);
  if (cell) {
    const labels = `${cell.column} ${cell.row}`;
    const isMeasured = METRIC.test(labels) || isRecorded(labels);
    const isLabel = !before.includes('|') || /\p{L}[ (=]*$/u.test(before);
    if (isLabel || (IS_SETTING.test(cell.column) && !METRIC.test(cell.column) && !isRecorded(cell.column)))
      return false;
    return isMeasured || ((percent || !isWhole(number)) && !OF_SETTINGS.test(cell.caption));
  }
  const lead = lastWords(number);
  if (ASSIGNED.test(lead)) return false;
  if (METRIC_AS_SUBJECT.test(lead) && (percent || !isWhole(number))) return true;
  if (NAMED_AS_METRIC.test(lead) && !/\d[^\d]*$/.test(isWhole(number) && !percent ? lead.slice(-12) : '')) return true;
  if (NAMED_AS_SETTING.test(lead) && !IN_POINTS.test(after)) return false;
  if (!percent && VERSIONED.test(lead) && number.decimals <= 2 && number.value >= 1 && number.value < 30) return false;
  return percent || !isWhole(number) || IN_POINTS.test(after);
}

/** The words that name the number itself, as in "a loss of 0.4" and "87% accuracy". */
export function labelOf(number: Quantity): string {
  if (number.cell) return contextOf(number);
  const lead = lastWords(number);
  const last = METRIC_AS_SUBJECT.exec(lead)?.groups!.metric ?? LAST_WORD.exec(lead.replace(LINK_TO_METRIC, ''))?.[0];
  return `${last ?? ''} ${NEXT_WORD.exec(number.after)?.[1] ?? ''}`;
}

/** Who may have the number, where its clause says so plainly, with the surest first. */
export function holdersOf(number: Quantity): string[] {
  const { before, after } = number;
  const clause = before.split(/[,;:，；]| while | whereas | but /).at(-1)!;
  const subject = METRIC_AS_SUBJECT.exec(lastWords(number));
  return [
    /^(?: \p{L}+){0,2}? (?:for|with) (.{1,60}?)(?:[,;)]|\.?$| and )/u.exec(after)?.[1],
    /^ ?(.{1,60}?) (?:has|had|gets|gives|(?:reach|achiev|obtain|attain|scor|yield)(?:e?s|ed)) (?:top-\d|(?!than|over|against|compared|baseline)\D)*$/i.exec(
      clause,
    )?.[1],
    subject?.groups!.of,
    subject && /^(?:with|for) ([^,]{1,60}), (?:the )?$/i.exec(before.slice(0, -subject[0].length))?.[1],
    /^(.{1,30}?)的\p{sc=Han}{2,5}(?:为|是|达到) ?$/u.exec(clause)?.[1],
  ].flatMap((holder) => holder?.replace(/^the /i, '') ?? []);
}

/** The name of the cost that the number is, if it is one. */
export const costOf = (number: Quantity): string | undefined =>
  (number.cell ? IS_COST.exec(number.cell.column) : NAMED_AS_COST.exec(lastWords(number)))?.[0];

export const namesMetric = (text: string): boolean => METRIC.test(text);

export const statesOutcome = (number: Quantity): boolean => RESULT_VERB.test(contextOf(number));

export const isComparison = (number: Quantity): boolean =>
  COMPARISON.test(
    number.cell
      ? `${number.cell.column} ${number.cell.row} ${number.before.slice(-2)}`
      : lastWords(number).slice(-40) + number.after.slice(0, 30),
  );

/** It is the size of a change, and so no result's own value. */
export const isGain = ({ before, after, cell }: Quantity): boolean =>
  !cell &&
  (/(?<!followed) by $/.test(before) ||
    /^ ?(?:percentage points?|pp\b|个百分点|points? (?:over|above|below|higher|lower|better|worse))/.test(after));

export const isSpread = (number: Quantity): boolean =>
  /±[ {]*$/.test(number.before) ||
  /deviation|\bstd|\bs\.?d\b|spread|标准差/i.test(
    number.cell?.column ?? lastWords(number).slice(-45).replace(/.*\d/, ''),
  );

/** As in "87.3 (0.4)", which may be a spread or a gain. */
export const isInBrackets = ({ before, after }: Quantity): boolean =>
  /[\d%] ?\($/.test(before) && after.startsWith(')');

/** The ends of an interval, and what would be so, are not recorded. */
export const isRangeOrSupposed = ({ before, cell }: Quantity): boolean =>
  /\b(?:CI|intervals?|rang(?:es?|ed|ing)|var(?:y|ies|ied)|between)\b(?:[\s:=[(,–—%-]|of|is|from|between|and|to|\d|\.\d){0,30}$/.test(
    before,
  ) ||
  (!cell && /\b(?:would|should)\b[^,;]*$/.test(before));

export const isApproximate = (number: Quantity): boolean => APPROXIMATE.test(number.before);

/** "Above 90%" and "20% of the items" state no result's value. */
export const isBoundOrShare = ({ before, after, percent }: Quantity): boolean =>
  /(?:\b(?:above|over|below|under|than|least|most|within|up to|exceeds?|chance(?: level)? (?:is|of))|[<>≤≥]|超过) ?$/i.test(
    before,
  ) ||
  (percent && (/^ of\b/.test(after) || /\bsplit\b(?! (?:is|was) $)[^,;]*$/i.test(before)));

/** Whoever was named last before the number is taken to own it. */
export function isOthers({ before, after, cell, section }: Quantity): boolean {
  if (cell) return cell.row.search(OTHERS_WORK) >= 0 && !OWN_WORK.test(cell.row);
  const sinceOthers = before.split(OTHERS_WORK);
  const distance = after.search(OTHERS_WORK);
  const isNext = distance >= 0 && !/[,;\d]/.test(after.slice(0, distance));
  const isCitedNext = isNext && !OWN_WORK.test(before.split(/[,;]/).at(-1)!);
  if (isCitedNext) return true;
  if (OWN_WORK.test(sinceOthers.at(-1)!) || /^[^,;\d]* in our /.test(after)) return false;
  if (sinceOthers.length > 1) return !OWN_WORK.test(sinceOthers[0]!) || /report|publish/i.test(before);
  return section.some((heading) => BACKGROUND.test(heading));
}
