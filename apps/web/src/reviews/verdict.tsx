import { Button, Group, Text } from '@mantine/core';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReviewDetail } from '#contract';
import { isFinished, isIn } from '#contract/statuses';
import { useSend } from '../api/hooks.ts';
import { Figures } from '../parts/figures.tsx';
import { PendingGate } from '../task/pending-gate.tsx';
import { Notice, Reason } from '../task/notice.tsx';
import { ratingText } from './parts.tsx';
import classes from './reviews.module.css';
import { useText } from './texts.ts';

interface Props {
  review: ReviewDetail;
}

function Unfinished({ review: { status, voyage_id } }: Props): ReactNode {
  const t = useText();
  const hasStopped = status === null || isFinished(status);
  const stage = hasStopped ? 'stopped' : isIn('waiting', status) ? 'waiting' : 'running';
  return (
    <Notice
      state={hasStopped ? 'cancelled' : stage === 'waiting' ? 'paused_ask' : 'executing'}
      title={t(`verdict.${stage}`)}
    >
      {t(`verdict.${stage}_hint`)}
      {voyage_id && (
        <Group>
          <Button component={Link} to={`/tasks/${voyage_id}`} variant="default" size="xs">
            {t('open_task')}
          </Button>
        </Group>
      )}
    </Notice>
  );
}

function Refused({ review: { obstacles, citations_only } }: Props): ReactNode {
  const t = useText();
  const isFaultless = obstacles.every(({ kind }) => ['edited', 'superseded', 'citations_only'].includes(kind));
  const title = citations_only ? (isFaultless ? 'checked' : 'check_failed') : isFaultless ? 'void' : 'failed';
  return (
    <Notice state={isFaultless ? 'cancelled' : 'paused_error'} title={t(`verdict.${title}`)}>
      <ul className={classes.list}>
        {obstacles.map(({ kind, count }) => (
          <li key={kind}>{t(`obstacles.${kind}`, { count })}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Passed({ review: { manuscript_id: id, version, submission } }: Props): ReactNode {
  const t = useText();
  const submit = useSend('POST /manuscripts/:id/submit');
  if (submission?.status === 'pending' || submission?.status === 'approved') return null;
  return (
    <Notice state="done" title={t('verdict.passed', { version })}>
      {t('verdict.passed_hint')}
      <Group>
        <Button
          leftSection={<Send size={16} />}
          loading={submit.isPending}
          onClick={() => submit.mutate({ params: { id } })}
        >
          {t('submission.ask')}
        </Button>
      </Group>
    </Notice>
  );
}

function Submission({ review: { submission, version } }: Props): ReactNode {
  const t = useText();
  if (!submission || submission.status === 'cancelled') return null;
  const { id, status, decider, comment } = submission;
  if (status === 'pending')
    return <PendingGate id={id} title={t('submission.pending')} hint={t('submission.pending_hint')} />;
  const name = decider?.name ?? t('vouch.someone');
  return (
    <Notice state={status === 'approved' ? 'done' : 'failed'} title={t(`submission.${status}`, { version, name })}>
      {comment && <Reason>{comment}</Reason>}
      {status === 'approved' && <Text inherit>{t('submission.approved_hint')}</Text>}
    </Notice>
  );
}

function Tally({ review: { rating, decision, citations, facts, citations_only } }: Props): ReactNode {
  const t = useText();
  const { numbers, findings, has_metrics } = facts!;
  const found = citations.filter(({ status, vouch }) => vouch ?? ['exact', 'minor'].includes(status)).length;
  const count = (wanted: string): number => numbers.filter(({ status, vouch }) => status === wanted && !vouch).length;
  const verdict = {
    label: t('tally.rating'),
    value: rating === null ? t('not_checked') : t('out_of', { score: ratingText(rating), highest: 10 }),
    hint: decision ? t(`decision.${decision}`) : undefined,
  };
  const figures = [
    {
      label: t('citations.title'),
      value: t('out_of', { score: found, highest: citations.length }),
      hint: t('tally.found'),
    },
    {
      label: t('numbers.title'),
      value: has_metrics ? t('out_of', { score: count('correct'), highest: numbers.length }) : t('not_checked'),
      hint: has_metrics
        ? t('tally.numbers', { wrong: count('wrong'), unchecked: count('not_checked') })
        : t('tally.no_metrics'),
    },
    { label: t('findings.title'), value: String(findings.length), hint: t('tally.findings') },
  ];
  return <Figures figures={citations_only ? figures : [verdict, ...figures]} />;
}

export function Verdict({ review }: Props): ReactNode {
  if (!review.finished_at) return <Unfinished review={review} />;
  return (
    <>
      <Submission review={review} />
      {review.passed ? <Passed review={review} /> : <Refused review={review} />}
      <Tally review={review} />
    </>
  );
}
