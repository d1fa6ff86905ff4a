import { Button, Group, NumberInput, Paper, Text, Textarea } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { mapValues, omit } from 'es-toolkit';
import { Check } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Ask, AskChoice, Gate, Voyage, VoyageDetail } from '#contract';
import { PLACEHOLDER } from '#contract/placeholders';
import { OWN_ASKS } from '#contract/statuses';
import { useSend } from '../api/hooks.ts';
import { confirm } from '../parts/confirm.ts';
import { Loading } from '../parts/states.tsx';
import { isKeyOf } from '../parts/words.ts';
import { en } from './en.ts';
import { Facts, factsOf } from './facts.tsx';
import { Notice, Reason } from './notice.tsx';
import { useBuiltInText } from './built-in-texts.ts';
import { useText } from './texts.ts';

const LEAST_SUGGESTED_TOKENS = 10_000;

const IdeaGateDetails = lazy(() => import('../ideas/gate-details.tsx'));
const ComputeDetails = lazy(() => import('../experiments/gate-details.tsx'));
const SubmissionDetails = lazy(() => import('../reviews/gate-details.tsx'));

function Remark({
  label,
  ...props
}: {
  label: string;
  value: string;
  onChange: ReturnType<typeof useInputState<string>>[1];
}): ReactNode {
  return (
    <Textarea
      aria-label={label}
      placeholder={label}
      autosize
      maxRows={8}
      maxLength={10_000}
      flex="1 1 16rem"
      {...props}
    />
  );
}

/** Stands in for the controls of a task that someone else steers. */
export function NotMine({ task }: { task: Voyage }): ReactNode {
  const t = useText();
  return (
    <Text size="sm" c="dimmed">
      {t('ask.not_mine', { name: task.creator?.name ?? t('conversation.someone') })}
    </Text>
  );
}

/** What the step would really use: its texts with the task's goal, variables and artifacts in place of `{NAME}`. */
function filledIn(params: object, task: VoyageDetail | undefined): object {
  if (!task) return params;
  const values: Record<string, unknown> = {
    ...(task.params.vars as object | undefined),
    ...task.artifacts,
    goal: task.goal,
  };
  const fill = (text: string): string =>
    text.replaceAll(PLACEHOLDER, (braces, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : braces,
    );
  return mapValues(params, (value) => (typeof value === 'string' ? fill(value) : value));
}

interface GateProps {
  gate: Gate;
  task: VoyageDetail | undefined;
  /** Without the details, where the page shows them anyway. */
  brief?: boolean;
}

export function GateDecision({ gate, task, brief }: GateProps): ReactNode {
  const t = useText();
  const translate = useBuiltInText();
  const [comment, setComment] = useInputState('');
  const approve = useSend('POST /gates/:id/approve');
  const reject = useSend('POST /gates/:id/reject');
  const call = { params: { id: gate.id }, body: { comment: comment.trim() || undefined } };
  const details = { ...omit(gate.payload, ['params']), ...filledIn(gate.payload.params ?? {}, task) };
  const ownKind = isKeyOf(en.own_gate, gate.kind) && gate.kind;
  const texts = ownKind ? (`own_gate.${ownKind}` as const) : 'gate';
  const OwnDetails = ownKind && (gate.kind === 'paper_submission' ? SubmissionDetails : IdeaGateDetails);
  const Details = gate.payload.experiment_id ? ComputeDetails : OwnDetails;
  const isSent = [approve, reject].some(({ isPending, isSuccess }) => isPending || isSuccess);

  function askToReject(): void {
    if (!gate.voyage_id) return reject.mutate(call);
    confirm({
      title: t('gate.reject_title'),
      message: t('gate.reject_message'),
      action: t('gate.reject'),
      onConfirm: () => reject.mutate(call),
    });
  }

  return (
    <Notice state="paused_gate" title={t('gate.title', { title: translate(gate.title) })}>
      {(gate.voyage_id || ownKind) && (
        <Text size="sm" c="dimmed">
          {t(`${texts}.about`)}
        </Text>
      )}
      {!brief && factsOf(details).length > 0 && (
        <Paper withBorder radius="md" p="sm" mt={4}>
          <Suspense fallback={<Loading />}>{Details ? <Details gate={gate} /> : <Facts of={details} />}</Suspense>
        </Paper>
      )}
      {task?.can_steer === false ? (
        <NotMine task={task} />
      ) : (
        <Group gap="xs" mt={4} align="flex-end">
          <Remark label={t(`${texts}.comment`)} value={comment} onChange={setComment} />
          <Group gap="xs">
            <Button leftSection={<Check size={16} />} disabled={isSent} onClick={() => approve.mutate(call)}>
              {t('gate.approve')}
            </Button>
            <Button variant="default" disabled={isSent} onClick={askToReject}>
              {t('gate.reject')}
            </Button>
          </Group>
        </Group>
      )}
    </Notice>
  );
}

export function AskAnswer({ ask, task }: { ask: Ask; task: Voyage & { can_steer?: boolean } }): ReactNode {
  const t = useText();
  const [text, setText] = useInputState('');
  const [tokens, setTokens] = useState<number | string>(Math.max(task.budget.max_tokens ?? 0, LEAST_SUGGESTED_TOKENS));
  const answer = useSend('POST /voyages/:id/asks/:message_id/answer');
  const isOwn = OWN_ASKS.some((own) => own === ask.ask_kind);

  function choose(choice: AskChoice): void {
    const body = {
      choice,
      text: text.trim() || undefined,
      add_tokens: choice === 'add_budget' ? Number(tokens) : undefined,
    };
    const send = (): void => answer.mutate({ params: { id: task.id, message_id: ask.id }, body });
    if (choice !== 'abort') return send();
    confirm({
      title: t('ask.abort_title'),
      message: t('gate.reject_message'),
      action: t('choice.abort'),
      onConfirm: send,
    });
  }

  return (
    <Notice state="paused_ask" title={t(`ask.${ask.ask_kind}`)}>
      <Reason>{ask.text}</Reason>
      {task.can_steer === false ? (
        <NotMine task={task} />
      ) : (
        <Group gap="xs" mt={4} align="flex-end">
          {ask.ask_kind === 'budget' ? (
            <NumberInput
              label={t('ask.add_tokens')}
              value={tokens}
              onChange={setTokens}
              min={1}
              max={1e10}
              allowDecimal={false}
              thousandSeparator
              hideControls
              w={160}
            />
          ) : (
            <Remark
              label={t(ask.ask_kind === 'question' ? 'ask.answer' : 'ask.guidance')}
              value={text}
              onChange={setText}
            />
          )}
          <Group gap="xs">
            {ask.choices.map((choice, place) => (
              <Button
                key={choice}
                variant={place === 0 ? 'filled' : 'default'}
                disabled={answer.isPending || answer.isSuccess || (choice === 'add_budget' && !tokens)}
                onClick={() => choose(choice)}
              >
                {t(isOwn && choice === 'continue' ? 'ask.go_on' : `choice.${choice}`)}
              </Button>
            ))}
          </Group>
        </Group>
      )}
    </Notice>
  );
}
