import { memo, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Voyage } from '#contract';
import { isFinished, isIn } from '#contract/statuses';
import { useFormat } from '../parts/format.ts';
import { Duration, Time } from '../parts/time.tsx';
import { ownerOf } from './rows.ts';
import { stateOf, StatusBadge, StatusIcon } from './status.tsx';
import classes from './task-list.module.css';
import { useListText } from './texts.ts';
import { useWording } from './wording.ts';

export function fractionDone({ cursor, step_count, progress }: Voyage): number {
  const ofStep = progress && progress.total > 0 ? progress.done / progress.total : 0;
  return step_count === 0 ? 0 : Math.min(1, (cursor + ofStep) / step_count);
}

function Standing({ task }: { task: Voyage }): ReactNode {
  const t = useListText();
  const wording = useWording();
  const state = stateOf(task);
  if (state === 'done') return null;
  if (!isIn('active', task.status)) return <StatusBadge task={task} />;
  return (
    <>
      <span>{(state === 'executing' && wording.progress(task)) || t(`state.${state}`)}</span>
      <span className={classes.bar}>
        <span style={{ width: `${fractionDone(task) * 100}%` }} />
      </span>
    </>
  );
}

export const TaskRow = memo(function TaskRow({ task, showOwner }: { task: Voyage; showOwner: boolean }): ReactNode {
  const wording = useWording();
  const format = useFormat();
  const { total_tokens, cost } = task.usage;
  const about = [showOwner && ownerOf(task).name, wording.kind(task.kind), wording.starter(task)].filter(Boolean);
  const from = task.started_at ?? (isFinished(task.status) ? null : task.created_at);
  return (
    <Link to={`/tasks/${task.id}`} className={classes.task}>
      <StatusIcon task={task} />
      <span className={classes.goal}>{task.goal.slice(0, 300)}</span>
      <span className={classes.about}>
        {about.join(' · ')} · <Time at={task.created_at} />
      </span>
      <span className={classes.standing}>
        <Standing task={task} />
      </span>
      <span className={classes.duration}>{from && <Duration from={from} to={task.finished_at} />}</span>
      <span className={classes.cost}>
        {total_tokens > 0 && <span>{format.tokens(total_tokens)}</span>}
        {cost !== null && cost > 0 && <span>{format.cost(cost)}</span>}
      </span>
    </Link>
  );
});
