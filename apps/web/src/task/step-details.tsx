import { Button, Group, Stack, Text } from '@mantine/core';
import { GitFork, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Attempt, Check, VoyageDetail } from '#contract';
import { useFormat } from '../parts/format.ts';
import { Duration } from '../parts/time.tsx';
import { Facts, factsOf, LongText, useFactName } from './facts.tsx';
import { useBuiltInText } from './built-in-texts.ts';
import classes from './steps.module.css';
import { useText } from './texts.ts';

export interface StepHandlers {
  onShowOutput: (stepId: string) => void;
  onFork?: (stepId: string) => void;
}

function Part({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack gap={4} fz="sm">
      <Text size="xs" fw={600}>
        {title}
      </Text>
      {children}
    </Stack>
  );
}

function CheckInWords({ check }: { check: Check }): ReactNode {
  const t = useText();
  const nameOf = useFactName();
  switch (check.kind) {
    case 'no_error':
      return t('check.no_error');
    case 'exit_code':
      return t('check.exit_code', { value: check.value ?? 0 });
    case 'artifact_exists':
      return t('check.artifact_exists', { key: check.key.replace(/^artifacts\./, '') });
    case 'schema_valid':
      return t('check.schema_valid', { field: nameOf(check.field), keys: check.required_keys.join(', ') });
    case 'min_count':
      return t('check.min_count', { field: nameOf(check.field), value: check.value });
    case 'metric':
      return `${nameOf(check.name)} ${check.op} ${check.value}`;
    case 'llm_rubric':
      return <LongText>{check.rubric}</LongText>;
  }
}

function Verdict({ verdict }: Pick<Attempt, 'verdict'>): ReactNode {
  const translate = useBuiltInText();
  if (!verdict) return null;
  return (
    <Text component="div" size="sm" c={`var(--mantine-color-${verdict.passed ? 'green' : 'red'}-text)`}>
      <LongText>{translate(verdict.reason)}</LongText>
    </Text>
  );
}

function EarlierAttempt({ attempt, tokens, started_at, finished_at, verdict }: Attempt): ReactNode {
  const t = useText();
  const format = useFormat();
  const title = (
    <>
      {t('steps.attempt', { number: attempt })}
      <Text span inherit c="dimmed" fw={400}>
        {started_at && finished_at && (
          <>
            {' '}
            · <Duration from={started_at} to={finished_at} />
          </>
        )}
        {tokens > 0 && ` · ${format.tokens(tokens)}`}
      </Text>
    </>
  );
  return (
    <Part title={title}>
      <Verdict verdict={verdict} />
    </Part>
  );
}

export function StepDetails({
  step,
  onShowOutput,
  onFork,
}: { step: VoyageDetail['steps'][number] } & StepHandlers): ReactNode {
  const t = useText();
  const { text, checks } = step.acceptance ?? {};
  // The verdict of a broken step already quotes its error.
  const observation = { ...step.observation, error: step.verdict ? null : step.observation?.error };
  return (
    <Stack gap="sm" className={classes.details}>
      {(step.verdict || factsOf(observation).length > 0) && (
        <Part title={t('steps.outcome')}>
          <Verdict verdict={step.verdict} />
          <Facts of={observation} />
        </Part>
      )}
      {step.attempts
        .filter(({ attempt }) => attempt < step.attempt || !step.verdict)
        .map((attempt) => (
          <EarlierAttempt key={attempt.attempt} {...attempt} />
        ))}
      {factsOf(step.params).length > 0 && (
        <Part title={t('steps.settings')}>
          <Facts of={step.params} />
        </Part>
      )}
      {Boolean(text || checks?.some(({ kind }) => kind !== 'no_error')) && (
        <Part title={t('steps.criteria')}>
          {text && <div>{text}</div>}
          {checks?.map((check, place) => (
            <div key={place}>
              <CheckInWords check={check} />
            </div>
          ))}
        </Part>
      )}
      <Group gap={6}>
        <Button
          variant="default"
          size="xs"
          leftSection={<SquareTerminal size={14} />}
          onClick={() => onShowOutput(step.id)}
        >
          {t('steps.show_output')}
        </Button>
        {onFork && (
          <Button variant="default" size="xs" leftSection={<GitFork size={14} />} onClick={() => onFork(step.id)}>
            {t('action.fork_here')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
