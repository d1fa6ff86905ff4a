import { z } from 'zod';
import { conflict, type PlannedStep } from '#contract';
import { type Action, type Application, type Kind, modelNotConfigured, stagesNeeded } from '#engine';
import { Corpus } from './reading/corpus.ts';

export const Text = z.string().trim().min(1);
export const Title = Text.max(300);
export const NO_PARAMS = z.object({});

export const ONE_A_TOPIC: Kind['exclusive'] = {
  key: ({ project_id }) => `ideas/${project_id}`,
  code: 'IDEA_VOYAGE_ALREADY_RUNNING',
  message: 'This topic already has a task that works on its ideas. Wait for it, answer it, or cancel it.',
};

export async function requireModels(
  { hasModel }: Application<unknown>,
  actions: Action[],
  steps: PlannedStep[] = [],
): Promise<void> {
  // A step with a rubric needs a judge too.
  const needed = [...actions.flatMap(({ stages = [] }) => stages), ...stagesNeeded(steps, actions)];
  if (!(await hasModel(needed))) throw modelNotConfigured();
}

export function noPapers({ library_ids, withheld }: Corpus): Error {
  let advice = 'Link a library to this topic, then build it or import papers into it.';
  if (library_ids.length > 0) advice = 'Build a linked library, import papers into it, or keep some of its candidates.';
  if (withheld.length > 0) advice = `Pin this topic to the same model provider as the library “${withheld[0]}”.`;
  return conflict('LIBRARY_EMPTY', `Ideas rest on papers, and this topic has none that its tasks may read. ${advice}`);
}

export async function requirePapers({ db, project_id }: Application<unknown>): Promise<Corpus> {
  const corpus = await Corpus.linkedTo(db, project_id, { for_model: true });
  if ((await corpus.best(1)).length === 0) throw noPapers(corpus);
  return corpus;
}
