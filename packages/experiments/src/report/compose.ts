import { memoize, sumBy } from 'es-toolkit';
import { type ExperimentDetail, type Finding, formatDifference, formatSpread, formatValue } from '#contract';
import type { Language, Round } from '#contract';
import { bullets, literal, section } from '#ideas';
import { paragraphs } from '#literature';
import { succeeded } from '../records/results.ts';
import { markUnconfirmed, numbersIn, UNCONFIRMED, valuesOf } from './values.ts';
import { WORDS, type Words } from './words.ts';

export interface Prose {
  summary: string;
  hypotheses: Finding[];
  limits: string[];
}

/** The text of each round's code, by the round's number. */
export type Sources = Map<number, string[]>;

/** Quotes what a model wrote before a run, checked against the code of these rounds and the recorded values. */
type Quote = (text: string, ...rounds: (number | null)[]) => string;

function quoting(experiment: ExperimentDetail, sources: Sources): Quote {
  const recorded = [...valuesOf(experiment).values(), ...experiment.rounds.map(({ number }) => `${number}`)];
  const inCode = memoize((round: number | null) => numbersIn([...recorded, ...(sources.get(round ?? 0) ?? [])]));
  return (text, ...rounds) => markUnconfirmed(text, new Set(rounds.flatMap((round) => [...inCode(round)])));
}

const cell = (text: string): string => literal(text).replaceAll(/(?<!\\)\|/g, '\\|');

const table = (columns: string[], rows: string[][]): string =>
  [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function setupText({ plan, best_round }: ExperimentDetail, words: Words, quote: Quote): string {
  if (!plan) return '';
  const { name, condition, direction } = plan.primary_metric;
  return paragraphs(
    literal(quote(plan.summary, best_round ?? 1)),
    bullets(
      plan.conditions.map(
        ({ name, baseline, description }) =>
          `**${literal(name)}**${baseline ? ` (${words.baseline})` : ''}: ${literal(quote(description, best_round ?? 1))}`,
      ),
    ),
    words.primary(literal(name), literal(condition), direction === 'maximize'),
  );
}

function resultsText({ results, best_round, seeds_run, figures }: ExperimentDetail, words: Words): string {
  if (results.length === 0) return words.no_results;
  const rows = results.map((result) => [
    cell(result.metric),
    cell(result.condition),
    formatSpread(result),
    result.difference === null ? '' : formatDifference(result.difference),
    result.values.map(formatValue).join(', '),
  ]);
  return paragraphs(
    seeds_run > 1 ? words.over_seeds(best_round!, seeds_run) : words.one_run(best_round!),
    table(words.result_columns, rows),
    ...figures.flatMap(({ name, caption }) => [`![${literal(caption)}](figures/${name}.svg)`, `*${literal(caption)}*`]),
  );
}

function attemptsText({ rounds, best_round, plan, stop_reason }: ExperimentDetail, words: Words, quote: Quote): string {
  const row = ({ number, parent, change, repairs, job, score }: Round): string[] => [
    number === best_round ? `**${number}** (${words.best})` : `${number}`,
    `${parent ?? ''}`,
    `${cell(quote(change, number, parent))} ${repairs.length > 0 ? words.repairs(repairs.length) : ''}`.trim(),
    words.outcomes[succeeded(job) ? 'finished' : (job?.status ?? 'waiting')],
    score === null ? '' : formatValue(score),
  ];
  const columns = [...words.attempt_columns, cell(plan?.primary_metric.name ?? '')];
  return paragraphs(rounds.length > 0 ? table(columns, rounds.map(row)) : '', words.stops[stop_reason!]);
}

/** The limits that the records show, whatever a model says. */
function knownLimits(experiment: ExperimentDetail, words: Words): string[] {
  const { results, rounds, jobs, best_round, seeds_run, settings, plan } = experiment;
  if (results.length === 0) return [];
  const primary = results.filter(({ metric }) => metric === plan!.primary_metric.name);
  const baseline = plan!.conditions.find(({ baseline }) => baseline)!.name;
  const dropped = sumBy(jobs, (job) => (job.command === 'run' && job.round === best_round ? job.dropped : 0));
  return [
    !succeeded(rounds.find(({ number }) => number === best_round)!.job) && words.broke_off,
    seeds_run <= 1 && words.no_spread,
    jobs.some(({ round, seed }) => round === best_round && seed > 0) &&
      seeds_run < settings.seeds &&
      words.fewer_seeds(seeds_run, settings.seeds),
    seeds_run > 1 && primary.every(({ values }) => new Set(values).size === 1) && words.same_values,
    !primary.some(({ condition }) => condition === baseline) && words.no_baseline,
    rounds.filter(({ score }) => score !== null).length > 1 && words.selected,
    dropped > 0 && words.dropped(dropped),
  ].filter((limit) => limit !== false);
}

/** `prose` has its values filled in. Without results, no hypothesis is settled. */
export function composeReport(
  experiment: ExperimentDetail,
  prose: Prose | null,
  language: Language,
  sources: Sources,
): { markdown: string; verdicts: Finding[] } {
  const words = WORDS[language];
  const { title, hypotheses, results } = experiment;
  const verdicts = hypotheses.map(({ verdict }, place): Finding => {
    const finding = prose?.hypotheses[place] ?? { verdict, evidence: '' };
    return results.length > 0 ? finding : { verdict: 'open', evidence: '' };
  });
  const judged = hypotheses.map(({ id, statement }, place) => {
    const { verdict, evidence } = verdicts[place]!;
    return paragraphs(
      `**${id}** ${literal(statement)}`,
      `**${words.verdicts[verdict]}** ${evidence && `— ${evidence}`}`.trim(),
    );
  });
  const quote = quoting(experiment, sources);
  const [setup, attempts] = [setupText(experiment, words, quote), attemptsText(experiment, words, quote)];
  const marks = (setup + attempts).includes(UNCONFIRMED) ? [`${UNCONFIRMED} ${words.unconfirmed}`] : [];
  const markdown = paragraphs(
    `# ${literal(title)}`,
    section(words.summary, prose?.summary ?? words.no_prose),
    section(words.setup, setup),
    section(words.results, resultsText(experiment, words)),
    section(words.hypotheses, bullets(judged)),
    section(words.attempts, attempts),
    section(words.limits, bullets([...knownLimits(experiment, words), ...(prose?.limits ?? []), ...marks])),
  );
  return { markdown: `${markdown}\n`, verdicts };
}
