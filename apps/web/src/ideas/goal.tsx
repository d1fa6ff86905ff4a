import { Fragment, type ReactNode } from 'react';
import type { GoalPayload } from '#contract';
import { Cited } from './cited.tsx';
import classes from './ideas.module.css';
import { useText } from './texts.ts';

const bullets = (items: string[]): string => items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');

export function Goal({ goal, papers }: GoalPayload): ReactNode {
  const t = useText();
  const terms = [
    ['question', goal.question],
    ['task', goal.task],
    ['research_type', t(`research_type.${goal.research_type}`)],
    ['objectives', bullets(goal.objectives)],
    ['success_criteria', bullets(goal.success_criteria)],
    ['scope', goal.scope],
    ['resources', goal.resources],
    ['grounding', bullets(goal.grounding.map(({ paper, reason }) => `[${paper}] ${reason}`))],
  ] as const;
  return (
    <dl className={classes.terms}>
      {terms.map(([name, text]) => (
        <Fragment key={name}>
          <dt>{t(`goal.${name}`)}</dt>
          <dd>
            <Cited papers={papers}>{text}</Cited>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
