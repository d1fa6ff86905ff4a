import { z } from 'zod';
import { type Experiment, type ExperimentDetail, replaceCitations } from '#contract';
import type { Viewer } from '#db';
import type { ActionContext } from '#engine';
import { listExperiments, readExperiment } from '#experiments';
import { bullets, section } from '#ideas';
import { counted, PageNumber, paragraphs, readPart } from '#literature';
import { defineTool, type Tool, ToolError } from '#models';
import { asOwner, Cursor, isId, linesIn, listing } from './common.ts';

const rounded = (value: number): number => Number(value.toPrecision(6));

function standing({ status, has_report, round_count }: Experiment): string {
  return `${status}, ${counted(round_count, 'round')}, ${has_report ? 'with' : 'without'} a report`;
}

/** What a report would say, for an experiment that has none. */
function stateOf(experiment: ExperimentDetail): string {
  const { title, plan, hypotheses, rounds, results, seeds_run } = experiment;
  const basis = seeds_run > 0 ? `the best round, rerun on ${counted(seeds_run, 'seed')}` : 'one run of the best round';
  const values = results.map(({ metric, condition, mean, std, difference }) =>
    [
      `${metric} of ${condition}: mean ${rounded(mean)}`,
      ...(std === null ? [] : [`standard deviation ${rounded(std)}`]),
      ...(difference === null ? [] : [`difference from the baseline ${rounded(difference)}`]),
    ].join(', '),
  );
  const conditions = plan?.conditions.map(
    ({ name, baseline, description }) => `${name}${baseline ? ' (baseline)' : ''}: ${description}`,
  );
  const scores = rounds.map(
    ({ number, score, change }) => `${number}, scoring ${score === null ? 'nothing' : rounded(score)}: ${change}`,
  );
  return paragraphs(
    `# ${title} (${standing(experiment)})`,
    section(
      'Results',
      results.length > 0 ? paragraphs(`From ${basis}.`, bullets(values)) : 'Nothing was measured yet.',
    ),
    section('Hypotheses', bullets(hypotheses.map((h) => `${h.id}, ${h.verdict}: ${h.statement} ${h.evidence}`))),
    section(
      'Plan',
      plan &&
        paragraphs(
          plan.summary,
          bullets(conditions!),
          `It aims to ${plan.primary_metric.direction} ${plan.primary_metric.name}.`,
        ),
    ),
    section('Rounds', bullets(scores)),
  );
}

export function experimentTools({ db, run }: ActionContext, owner: Viewer, tokens: number): Tool[] {
  const list = defineTool({
    name: 'list_experiments',
    description: "Lists the topic's experiments, newest first.",
    params: z.object({ cursor: Cursor }),
    async run({ cursor }) {
      const page = await asOwner(listExperiments(db, owner, run.project_id!, { cursor, limit: linesIn(tokens) }));
      const lines = page.items.map((experiment) => `${experiment.id}: ${experiment.title} (${standing(experiment)})`);
      return listing(lines, page.next_cursor);
    },
  });
  const read = defineTool({
    name: 'read_experiment',
    description: "Reads an experiment's measured results, hypotheses, plan and report.",
    params: z.object({ id: z.string(), page: PageNumber }),
    async run({ id, page }) {
      const experiment = isId(id) && (await readExperiment(db, run.project_id!, id));
      if (!experiment) throw new ToolError('This topic has no such experiment. Use an id that list_experiments gave.');
      // The goal may be an idea's text, whose keys are not this task's.
      const goal = replaceCitations(experiment.goal, () => '');
      return readPart(paragraphs(experiment.report ?? stateOf(experiment), section('Goal', goal)), { page }, tokens);
    },
  });
  return [list, read];
}
