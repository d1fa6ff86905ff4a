import { Button, Switch, Text, UnstyledButton } from '@mantine/core';
import { lowerFirst } from 'es-toolkit';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Step, VoyageDetail } from '#contract';
import { isFinished, isIn } from '#contract/statuses';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Duration } from '../parts/time.tsx';
import { StateIcon, stateOf, type TaskState } from '../tasks/status.tsx';
import { useWording } from '../tasks/wording.ts';
import { factsOf, useFactName } from './facts.tsx';
import { forkPoints } from './fork-dialog.tsx';
import { StepDetails, type StepHandlers } from './step-details.tsx';
import { useBuiltInText } from './built-in-texts.ts';
import classes from './steps.module.css';
import { useText } from './texts.ts';

const STEPS_AT_A_TIME = 50;
const COUNTS_IN_A_ROW = 2;

type Standing = Step['status'] | 'waiting' | 'stopped';

const STATES: Record<Step['status'], TaskState> = {
  pending: 'queued',
  running: 'executing',
  passed: 'done',
  failed: 'failed',
  obsolete: 'cancelled',
};

/** The step that a task stands at shares the task's pause or end. */
function standingOf(step: Step, task: VoyageDetail, isCurrent: boolean): [Standing, TaskState] {
  const state = stateOf(task);
  if (step.status === 'running' && isFinished(task.status)) return ['stopped', 'cancelled'];
  const isHeld = isCurrent && step.status !== 'failed' && (isIn('waiting', task.status) || state === 'sleeping');
  return isHeld ? ['waiting', state] : [step.status, STATES[step.status]];
}

interface StepItemProps extends StepHandlers {
  task: VoyageDetail;
  step: VoyageDetail['steps'][number];
  isCurrent: boolean;
}

function StepItem({ task, step, isCurrent, ...handlers }: StepItemProps): ReactNode {
  const t = useText();
  const wording = useWording();
  const nameOf = useFactName();
  const format = useFormat();
  const translate = useBuiltInText();
  const [isOpen, setOpen] = useState(false);
  const [standing, state] = standingOf(step, task, isCurrent);
  const progress = isCurrent && step.status === 'running' && task.progress;
  const counts = factsOf(step.status === 'passed' ? step.observation : null).filter(
    ([key, value]) => typeof value === 'number' && value > 0 && key !== 'exit_code',
  );
  const notes = [
    progress && wording.items(progress),
    ...counts
      .slice(0, COUNTS_IN_A_ROW)
      .map(([key, count]) =>
        t('steps.count', { name: lowerFirst(nameOf(key)), amount: format.number(count as number) }),
      ),
    step.status === 'obsolete' && t('steps.obsolete'),
    step.status === 'pending' && step.requires_gate && !isFinished(task.status) && t('steps.needs_approval'),
    step.provenance.reused && t('steps.reused'),
    step.attempt > 1 && t('steps.attempts', { count: step.attempt }),
    step.tokens > 0 && format.tokens(step.tokens),
  ].filter(Boolean);
  const isTimed = step.finished_at !== null || step.status === 'running';

  return (
    <li className={classes.step} data-standing={standing}>
      <UnstyledButton className={classes.head} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <StateIcon state={state} label={t(`steps.${standing}`)} />
        <span className={classes.title}>{translate(step.title)}</span>
        <span className={classes.time}>
          {step.started_at && isTimed && <Duration from={step.started_at} to={step.finished_at ?? task.finished_at} />}
        </span>
        <ChevronRight size={14} className={classes.chevron} />
        {notes.length > 0 && <span className={classes.note}>{notes.join(' · ')}</span>}
        {step.status === 'failed' && !isOpen && <span className={classes.fault}>{step.verdict?.reason}</span>}
      </UnstyledButton>
      {isOpen && <StepDetails step={step} {...handlers} />}
    </li>
  );
}

export function Steps({ task, onShowOutput, onFork }: { task: VoyageDetail } & Required<StepHandlers>): ReactNode {
  const t = useText();
  const [showsObsolete, setShowsObsolete] = useState(false);
  const [reach, setReach] = useState({ back: STEPS_AT_A_TIME, ahead: STEPS_AT_A_TIME });

  const planned = task.steps.filter(({ status }) => status !== 'obsolete');
  const obsoleteCount = task.steps.length - planned.length;
  const steps = showsObsolete ? task.steps : planned;
  const current = planned.find(({ status }) => status !== 'passed');
  const middle = current ? steps.indexOf(current) : steps.length;
  const [first, end] = [Math.max(0, middle - reach.back), middle + reach.ahead];
  const forkable = new Set(forkPoints(task));

  const more = (side: keyof typeof reach, label: string): ReactNode => (
    <Button variant="default" size="xs" onClick={() => setReach({ ...reach, [side]: reach[side] * 2 })}>
      {label}
    </Button>
  );
  const obsoleteSwitch = obsoleteCount > 0 && (
    <Switch
      size="xs"
      label={t('steps.show_obsolete', { count: obsoleteCount })}
      checked={showsObsolete}
      onChange={() => setShowsObsolete(!showsObsolete)}
    />
  );

  return (
    <Section title={t(task.kind === 'agent' ? 'steps.turns' : 'steps.title')} actions={obsoleteSwitch}>
      {steps.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('steps.none')}
        </Text>
      )}
      {first > 0 && more('back', t('steps.earlier'))}
      <ol className={classes.steps} start={first + 1}>
        {steps.slice(first, end).map((step) => (
          <StepItem
            key={step.id}
            task={task}
            step={step}
            isCurrent={step === current}
            onShowOutput={onShowOutput}
            onFork={forkable.has(step) ? onFork : undefined}
          />
        ))}
      </ol>
      {end < steps.length && more('ahead', t('steps.later'))}
    </Section>
  );
}
