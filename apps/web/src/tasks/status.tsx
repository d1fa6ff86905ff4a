import { Badge } from '@mantine/core';
import {
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleQuestionMark,
  CircleX,
  Contrast,
  LoaderCircle,
  type LucideIcon,
  Moon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Voyage, VoyageStatus } from '#contract';
import { isIn } from '#contract/statuses';
import classes from './status.module.css';
import { useListText } from './texts.ts';

/** A status as people think of it. */
export type TaskState = VoyageStatus | 'queued' | 'sleeping' | 'partial';
type Task = Pick<Voyage, 'status' | 'finish_reason' | 'wake_at'> & Partial<Pick<Voyage, 'kind'>>;

const POLLING_MS = 35_000;

export function stateOf({ kind, status, finish_reason, wake_at }: Task): TaskState {
  if (status === 'done' && finish_reason !== 'stop') return 'partial';
  // An experiment's job runs on while its task sleeps between two looks at it.
  const isPolling = kind === 'experiment' && wake_at && Math.abs(Date.parse(wake_at) - Date.now()) < POLLING_MS;
  if (wake_at && !isPolling && isIn('active', status))
    return Date.parse(wake_at) > Date.now() + 1000 ? 'sleeping' : 'queued';
  return status;
}

const WORKING = { icon: LoaderCircle, color: 'blue' };

export const LOOKS: Record<TaskState, { icon: LucideIcon; color: string }> = {
  queued: { icon: CircleDashed, color: 'gray' },
  sleeping: { icon: Moon, color: 'blue' },
  planning: WORKING,
  executing: WORKING,
  verifying: WORKING,
  replanning: WORKING,
  paused_gate: { icon: CirclePause, color: 'yellow' },
  paused_ask: { icon: CircleQuestionMark, color: 'yellow' },
  paused_error: { icon: CircleAlert, color: 'red' },
  done: { icon: CircleCheck, color: 'green' },
  partial: { icon: Contrast, color: 'orange' },
  failed: { icon: CircleX, color: 'red' },
  cancelled: { icon: Ban, color: 'gray' },
};

export function StateIcon({ state, label, size = 18 }: { state: TaskState; label: string; size?: number }): ReactNode {
  const look = LOOKS[state];
  return (
    <look.icon
      role="img"
      aria-label={label}
      size={size}
      className={classes.icon}
      data-color={look.color}
      data-working={look === WORKING || undefined}
    />
  );
}

export function StatusIcon({ task, size }: { task: Task; size?: number }): ReactNode {
  const state = stateOf(task);
  return <StateIcon state={state} label={useListText()(`state.${state}`)} size={size} />;
}

export function StatusBadge({ task }: { task: Task }): ReactNode {
  const state = stateOf(task);
  return (
    <Badge color={LOOKS[state].color} fz="xs" px={7}>
      {useListText()(`state.${state}`)}
    </Badge>
  );
}
