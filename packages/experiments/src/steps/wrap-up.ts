import { z } from 'zod';
import type { ExperimentDetail } from '#contract';
import { cleanText, sql, toJson } from '#db';
import { type ActionContext, BudgetSpent, defineAction } from '#engine';
import { ModelError } from '#models';
import { drawFigures, saveFigures } from '../figures/figures.ts';
import { standingOf } from '../jobs/bench.ts';
import { aimOf, historyText, instruct } from '../prompts/common.ts';
import { REPORT } from '../prompts/tasks.ts';
import { loadExperiment, loadSources } from '../records/store.ts';
import { composeReport, type Prose } from '../report/compose.ts';
import { proseOf, valuesOf } from '../report/values.ts';
import { DONE, findings, NO_PARAMS, STAGES } from './common.ts';

export const figures = defineAction({
  name: 'experiment.figures',
  description: 'Draws the figures from the recorded metrics.',
  params: NO_PARAMS,
  async run(ctx) {
    const drawn = await drawFigures(ctx, await standingOf(ctx), ctx.run.language);
    await ctx.commit((tx) => saveFigures(tx, ctx.run.id, drawn));
    ctx.log(drawn.length > 0 ? `Drew ${drawn.map(({ name }) => name).join(', ')}.` : 'There are no metrics to draw.');
    return { figures: drawn.length };
  },
});

/** The measurements are the report. They stand alone if the model has no tokens left, or will not keep to them. */
async function writeProse(ctx: ActionContext, standing: ExperimentDetail): Promise<Prose | BudgetSpent | ModelError> {
  const values = valuesOf(standing);
  const text = proseOf(values, standing);
  const schema = z.object({
    summary: text,
    hypotheses: findings(standing.hypotheses.length, text),
    limits: z.array(text).max(10),
  });
  const prompt = instruct(ctx, REPORT, {
    ...aimOf(await loadExperiment(ctx.db, ctx.run.id)),
    rounds: historyText(standing),
    last_analysis: JSON.stringify(standing.rounds.findLast(({ analysis }) => analysis)?.analysis ?? undefined, null, 1),
    values: [...values].map(([key, value]) => `${key} = ${value}`).join('\n'),
  });
  try {
    return await ctx.model.object(STAGES.report, schema, prompt);
  } catch (error) {
    if (error instanceof BudgetSpent || (error instanceof ModelError && error.reason === 'invalid_reply')) return error;
    throw error;
  }
}

export const report = defineAction({
  name: 'experiment.report',
  description: 'Writes the report, after the figures.',
  stages: [STAGES.report],
  params: NO_PARAMS,
  async run(ctx) {
    const { id, language } = ctx.run;
    const standing = await standingOf(ctx);
    const stop_reason = standing.stop_reason ?? 'cut_short';
    const written = standing.plan && (await writeProse(ctx, standing));
    if (written instanceof Error) ctx.log(`The report has tables and figures only. ${written.message}`, 'warning');
    const prose = written instanceof Error ? null : written;
    const { markdown, verdicts } = composeReport(
      { ...standing, stop_reason },
      prose,
      language,
      await loadSources(ctx.db, id),
    );
    await ctx.commit((tx) =>
      tx.execute(sql`update experiments
        set report = ${cleanText(markdown)}, findings = ${toJson(verdicts)}, stop_reason = ${stop_reason} where id = ${id}`),
    );
    ctx.checkpoint.set(DONE.stop, stop_reason);
    ctx.checkpoint.set(
      DONE.scored,
      standing.rounds.flatMap(({ number, score }) => (score === null ? [] : number)),
    );
    ctx.checkpoint.set(DONE.report, markdown.replaceAll('](figures/', `](/api/experiments/${id}/figures/`));
    return { experiment_id: id, stop_reason, finish_reason: written instanceof BudgetSpent ? 'budget' : 'stop' };
  },
});
