import { z } from 'zod';
import { LANGUAGE_NAMES, type WorkflowRun } from '#contract';
import { type ActionContext, defineAction } from '#engine';
import { toMessages } from '#models';
import { allNames, fillIn, likelyNames } from './placeholders.ts';

const STAGE = 'workflow';
const MAX_SLEEP_SECONDS = 30 * 24 * 60 * 60;

const ArtifactName = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[^{}\n]*$/, 'must have no braces, so that later steps can write it as {NAME}');

/** An artifact takes the place of a variable of its name, so that steps can revise what they were given. */
async function filled(ctx: ActionContext, text: string): Promise<string> {
  const { vars = {} } = ctx.run.params as Partial<Pick<WorkflowRun, 'vars'>>;
  const names = allNames(text).filter((name) => name !== 'goal');
  const artifacts = names.length > 0 ? await ctx.checkpoint.artifacts(names) : {};
  const given = Object.entries({ ...vars, ...artifacts, goal: ctx.run.goal });
  const values = new Map(given.map(([name, value]) => [name, String(value)]));
  const unknown = likelyNames(text).flatMap((name) => (values.has(name) ? [] : `{${name}}`));
  if (unknown.length > 0) ctx.log(`No variable or artifact fills ${unknown.join(', ')}. The braces stay.`, 'warning');
  return fillIn(text, values);
}

async function standingInstructions(ctx: ActionContext): Promise<string> {
  const personas = (await ctx.skills()).filter(({ kind }) => kind === 'persona');
  const language = `Write in ${LANGUAGE_NAMES[ctx.run.language]}, unless you are asked for another language.`;
  return [...personas.map(({ body }) => body), language].join('\n\n');
}

export const complete = defineAction({
  name: 'llm.complete',
  description: 'Sends a prompt to the model. {goal}, variables and earlier artifacts in braces are filled in.',
  uses_model: true,
  stages: [STAGE],
  params: z.strictObject({
    prompt: z.string().regex(/\S/, 'must not be empty'),
    artifact: ArtifactName.nullish().describe('Keeps the reply under this name'),
  }),
  async run(ctx, { prompt, artifact }) {
    const messages = toMessages({ system: await standingInstructions(ctx), user: await filled(ctx, prompt) });
    const { text: content, finish_reason } = await ctx.model.chat(STAGE, { messages });
    const isPartial = finish_reason === 'length' || finish_reason === 'content-filter';
    if (!isPartial && content.trim() === '') return { error: 'The model sent an empty reply.' };
    if (artifact) ctx.checkpoint.set(`artifacts.${artifact}`, content);
    return isPartial ? { content, finish_reason } : { content };
  },
});

export const writeArtifact = defineAction({
  name: 'artifact.write',
  description: 'Keeps a text under a name. {goal}, variables and earlier artifacts in braces are filled in.',
  params: z.strictObject({ name: ArtifactName, content: z.string() }),
  async run(ctx, { name, content }) {
    const text = await filled(ctx, content);
    ctx.checkpoint.set(`artifacts.${name}`, text);
    return { artifact: name, characters: text.length };
  },
});

export const sleep = defineAction({
  name: 'sleep',
  description: 'Waits, for up to 30 days, without holding a worker.',
  params: z.strictObject({
    seconds: z.number().min(0).max(MAX_SLEEP_SECONDS, `must be at most ${MAX_SLEEP_SECONDS} (30 days)`),
  }),
  run: async (ctx, { seconds }) => (seconds > 0 && ctx.wakes === 0 ? ctx.sleep(seconds) : { slept: seconds }),
});

export const workflowActions = [complete, writeArtifact, sleep];
