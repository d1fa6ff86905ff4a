import type { Language } from '#contract';

const en = {
  summary: 'Summary',
  setup: 'Set-up',
  results: 'Results',
  hypotheses: 'Hypotheses',
  attempts: 'Every attempt',
  limits: 'Limits',
  baseline: 'baseline',
  result_columns: ['Metric', 'Condition', 'Result', 'Difference from the baseline', 'Each seed'],
  attempt_columns: ['Round', 'From', 'Change', 'Outcome'],
  best: 'best',
  primary: (metric: string, condition: string, maximize: boolean) =>
    `The primary metric is ${metric} of ${condition}; ${maximize ? 'higher' : 'lower'} is better.`,
  over_seeds: (round: number, seeds: number) =>
    `The code of round ${round}, run again on ${seeds} new seeds: mean ± sample standard deviation of each metric's last value.`,
  one_run: (round: number) => `The code of round ${round}, in one run: each metric's last value.`,
  no_results: 'No round gave the primary metric, so there are no results.',
  no_prose: 'No summary could be written. What follows comes straight from the records.',
  repairs: (count: number) => `Repairs before its trial passed: ${count}.`,
  verdicts: { supported: 'Supported', refuted: 'Refuted', open: 'Not settled' },
  outcomes: {
    finished: 'Finished',
    exited: 'Failed',
    timed_out: 'Out of time',
    out_of_memory: 'Out of memory',
    stopped: 'Stopped',
    lost: 'Lost',
    waiting: 'Not run',
    running: 'Not finished',
  },
  stops: {
    decided: 'It stopped because the analysis saw nothing more to try.',
    settled: 'It stopped because every hypothesis seemed settled.',
    no_gain: 'It stopped because further rounds brought no gain.',
    rounds: 'It stopped at its limit of rounds.',
    hours: 'It stopped at its limit of hours.',
    person: 'A researcher chose to finish it.',
    cut_short: 'It was cut short before its rounds had come to an end.',
  },
  no_spread: 'The results rest on a single run, so nothing is known about their spread.',
  fewer_seeds: (done: number, asked: number) => `Only ${done} of the ${asked} seeds gave a result.`,
  same_values: 'Every seed gave exactly the same value, so the code may not use its seed.',
  broke_off: 'The best round did not run to its end; its values are the last that it printed.',
  no_baseline: 'The baseline did not report the primary metric, so there is no comparison.',
  selected: 'The best round was chosen by the same metric that is reported, which tends to flatter it.',
  dropped: (count: number) =>
    `Metric lines that were dropped, as not finite or not readable: ${count}. If training diverged, a result is the last value before that.`,
  unconfirmed:
    'The model wrote this number before the run. It is neither a recorded value, nor found in the code that the model wrote.',
  captions: {
    comparison: (metric: string) =>
      `${metric} by condition. Dots are single runs; the bar is their mean, with one standard deviation.`,
    rounds: (metric: string) => `The last value of ${metric} in each round.`,
    curves: (metric: string, round: number) => `${metric} by step in round ${round}.`,
  },
};

export type Words = typeof en;

const zh: Words = {
  summary: '摘要',
  setup: '实验设置',
  results: '结果',
  hypotheses: '假设',
  attempts: '全部尝试',
  limits: '局限',
  baseline: '基线',
  result_columns: ['指标', '条件', '结果', '与基线之差', '各随机种子'],
  attempt_columns: ['轮次', '基于', '改动', '运行情况'],
  best: '最佳',
  primary: (metric, condition, maximize) => `主要指标是 ${condition} 的 ${metric}，越${maximize ? '高' : '低'}越好。`,
  over_seeds: (round, seeds) =>
    `第 ${round} 轮的代码用 ${seeds} 个新的随机种子重新运行：各指标最终值的均值 ± 样本标准差。`,
  one_run: (round) => `第 ${round} 轮的代码运行一次：各指标的最终值。`,
  no_results: '没有任何一轮给出主要指标，因此没有结果。',
  no_prose: '未能写出摘要。以下内容直接来自实验记录。',
  repairs: (count) => `试运行通过前修复了 ${count} 次。`,
  verdicts: { supported: '得到支持', refuted: '被否定', open: '尚无定论' },
  outcomes: {
    finished: '已完成',
    exited: '失败',
    timed_out: '超时',
    out_of_memory: '内存不足',
    stopped: '已停止',
    lost: '已丢失',
    waiting: '未运行',
    running: '未完成',
  },
  stops: {
    decided: '分析认为已没有值得尝试的改动，实验因此停止。',
    settled: '所有假设看来都已有定论，实验因此停止。',
    no_gain: '后续轮次没有带来提升，实验因此停止。',
    rounds: '实验达到轮数上限后停止。',
    hours: '实验达到时长上限后停止。',
    person: '研究者选择结束实验。',
    cut_short: '实验在各轮结束之前被提前终止。',
  },
  no_spread: '结果只来自一次运行，因此无法得知其波动。',
  fewer_seeds: (done, asked) => `${asked} 个随机种子中只有 ${done} 个给出了结果。`,
  same_values: '各随机种子的结果完全相同，代码可能没有使用随机种子。',
  broke_off: '最佳一轮没有运行到结束，其数值是它最后输出的值。',
  no_baseline: '基线没有报告主要指标，因此无法比较。',
  selected: '最佳一轮是按所报告的同一指标选出的，结果可能偏于乐观。',
  dropped: (count) => `有 ${count} 行指标因数值非有限或无法解析而被丢弃。如果训练发散，结果是发散前的最后一个值。`,
  unconfirmed: '该数字由模型在运行前写下，既不是记录值，也未见于模型编写的代码。',
  captions: {
    comparison: (metric) => `各条件的 ${metric}。圆点是单次运行，横线是均值，并标出一个标准差。`,
    rounds: (metric) => `每一轮 ${metric} 的最终值。`,
    curves: (metric, round) => `第 ${round} 轮中 ${metric} 随步数的变化。`,
  },
};

export const WORDS: Record<Language, Words> = { en, zh };
