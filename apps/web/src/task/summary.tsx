import { Progress } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { VoyageDetail } from '#contract';
import { isIn } from '#contract/statuses';
import { useFormat } from '../parts/format.ts';
import { Duration } from '../parts/time.tsx';
import { LOOKS, stateOf } from '../tasks/status.tsx';
import { fractionDone } from '../tasks/task-row.tsx';
import { useWording } from '../tasks/wording.ts';
import classes from './task-page.module.css';
import { useText } from './texts.ts';

const NEARLY_SPENT = 0.9;

function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Meter({ label, fraction, color }: { label: string; fraction: number; color: string }): ReactNode {
  return (
    <Progress aria-label={label} value={Math.round(Math.min(1, fraction) * 100)} color={`${color}.5`} size={4} mt={6} />
  );
}

function Note({ children }: { children: ReactNode }): ReactNode {
  return <small style={{ display: 'block' }}>{children}</small>;
}

export function Summary({ task }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  const format = useFormat();
  const wording = useWording();
  const { usage, cursor, step_count } = task;
  const budget = task.budget.max_tokens;
  const spent = budget ? usage.total_tokens / budget : 0;
  const progress =
    isIn('active', task.status) || task.kind === 'agent'
      ? upperFirst(wording.progress({ ...task, progress: null }))
      : t('summary.passed', { done: cursor, count: step_count });

  return (
    <dl className={classes.summary} aria-label={t('summary.label')}>
      <Figure name={t('summary.progress')}>
        {step_count === 0 ? t('summary.no_plan') : progress}{' '}
        {task.progress && <small>· {wording.items(task.progress)}</small>}
        <Meter label={t('summary.progress')} fraction={fractionDone(task)} color={LOOKS[stateOf(task)].color} />
      </Figure>
      <Figure name={t('summary.duration')}>
        <Duration from={task.started_at ?? task.created_at} to={task.finished_at} />
        <Note>{format.dateTime(task.started_at ?? task.created_at)}</Note>
      </Figure>
      <Figure name={t('summary.tokens')}>
        <span title={format.number(usage.total_tokens)}>{format.compact(usage.total_tokens)}</span>{' '}
        {budget === null ? (
          <Note>{t('summary.no_budget')}</Note>
        ) : (
          <>
            <small>{t('summary.of_budget', { budget: format.compact(budget) })}</small>
            <Meter label={t('summary.budget')} fraction={spent} color={spent >= NEARLY_SPENT ? 'orange' : 'brand'} />
          </>
        )}
      </Figure>
      <Figure name={t('summary.cost')}>
        {usage.cost === null && usage.total_tokens > 0 ? t('summary.no_price') : format.cost(usage.cost ?? 0)}
        {usage.total_tokens > 0 && (
          <Note>
            {t('summary.in_and_out', {
              prompt: format.compact(usage.prompt_tokens),
              completion: format.compact(usage.completion_tokens),
            })}
          </Note>
        )}
      </Figure>
    </dl>
  );
}
