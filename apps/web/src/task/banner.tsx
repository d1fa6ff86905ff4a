import { Button, Text } from '@mantine/core';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VoyageDetail } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useFormat } from '../parts/format.ts';
import { useNow } from '../parts/time.tsx';
import { stateOf } from '../tasks/status.tsx';
import { AskAnswer, GateDecision, NotMine } from './decisions.tsx';
import { LongText } from './facts.tsx';
import { Notice, Reason } from './notice.tsx';
import { useText } from './texts.ts';

/** Shorter waits pass before anyone has read about them. */
const WAIT_WORTH_TELLING_MS = 15_000;

function Retry({ task }: { task: VoyageDetail }): ReactNode {
  const resume = useSend('POST /voyages/:id/resume');
  return (
    <Button
      w="fit-content"
      mt={4}
      leftSection={<RotateCw size={15} />}
      loading={resume.isPending}
      onClick={() => resume.mutate({ params: { id: task.id } })}
    >
      {useText()('action.retry')}
    </Button>
  );
}

function useExplanation(task: VoyageDetail): [title: string, next: string] | undefined {
  const t = useText();
  const format = useFormat();
  const now = useNow(5000);
  const { finish_reason, wake_at } = task;
  const state = stateOf(task);
  const isLongWait = wake_at !== null && Math.abs(Date.parse(wake_at) - now) > WAIT_WORTH_TELLING_MS;

  if (state === 'paused_error' || (state === 'queued' && isLongWait))
    return [t(`banner.${state}`), t(`banner.${state}_next`)];
  if (state === 'failed' || state === 'cancelled') return [t(`banner.${state}`), t('banner.stopped_next')];
  if (state === 'sleeping' && isLongWait)
    return [t('banner.sleeping', { time: format.dateTime(wake_at) }), t('banner.sleeping_next')];
  if (task.kind === 'agent' && (finish_reason === 'budget' || finish_reason === 'length')) {
    const isOutOfSteps = task.steps.at(-1)?.observation?.stop_reason === 'steps';
    return [t(`banner.${isOutOfSteps ? 'steps' : finish_reason}`), t('banner.carry_on_next')];
  }
  if (finish_reason && finish_reason !== 'stop')
    return [t(`banner.${finish_reason}`), t(`banner.${finish_reason}_next`)];
}

/** Why the task is not simply running or done, and what to do about it. */
export function Banner({ task }: { task: VoyageDetail }): ReactNode {
  const explanation = useExplanation(task);
  if (task.pending_gate) return <GateDecision key={task.pending_gate.id} gate={task.pending_gate} task={task} />;
  if (task.open_ask) return <AskAnswer key={task.open_ask.id} ask={task.open_ask} task={task} />;
  if (!explanation) return null;
  return (
    <Notice state={stateOf(task)} title={explanation[0]}>
      {task.status_reason && (
        <Reason>
          <LongText>{task.status_reason}</LongText>
        </Reason>
      )}
      <Text size="sm" c="dimmed">
        {explanation[1]}
      </Text>
      {task.status === 'paused_error' && (task.can_steer ? <Retry task={task} /> : <NotMine task={task} />)}
    </Notice>
  );
}
