import { uniq, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { SkillCatalog } from '#contract';
import { type Action, ENGINE_STAGES, type Kind, NAVIGATOR } from '#engine';
import { workflowActions } from '../workflows/actions.ts';

const PLANNING = { action: NAVIGATOR, description: 'Repairs the plan after a step has failed.' };

const modelActionsOf = (kinds: readonly Kind[]): Action[] =>
  uniqBy(
    kinds.flatMap(({ actions }) => actions),
    ({ name }) => name,
  ).filter(({ stages }) => stages?.length);

export const stagesOf = (kinds: readonly Kind[]): string[] =>
  uniq([...modelActionsOf(kinds).flatMap(({ stages = [] }) => stages), ...ENGINE_STAGES]);

/** Only a topic enables skills, so only the actions of a topic's tasks can be targets. */
export function skillCatalog(kinds: readonly Kind[]): SkillCatalog {
  const summary = ({ name, description = '' }: Action): SkillCatalog['targets'][number] => ({
    action: name,
    description,
  });
  return {
    targets: [...modelActionsOf(kinds.filter(({ level }) => level === 'topic')).map(summary), PLANNING],
    actions: workflowActions.map((action) => ({
      ...summary(action),
      params: z.toJSONSchema(action.params, { io: 'input' }),
    })),
  };
}
