import { Badge, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PlannedStep, SkillVersion } from '#contract';
import { useLanguage } from '../i18n/setup.ts';
import { useCheckWording } from './checks.ts';
import classes from './skills.module.css';
import { useText } from './texts.ts';
import { useWording } from './wording.ts';

export function StepHeading({
  index,
  step,
  children,
}: {
  index: number;
  step: Pick<PlannedStep, 'title' | 'action' | 'requires_gate'>;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const wording = useWording();
  return (
    <span className={classes.heading}>
      <span className={classes.number}>{index + 1}</span>
      <Group component="span" gap="2px 8px" miw={0}>
        <Text span size="sm" fw={500} miw={0}>
          {step.title || t('step.untitled')}
        </Text>
        <Text span size="sm" c="dimmed">
          {wording.action(step.action)}
        </Text>
        {step.requires_gate && (
          <Badge component="span" color="yellow">
            {t('step.needs_approval')}
          </Badge>
        )}
        {children}
      </Group>
    </span>
  );
}

function Fact({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

function StepFacts({ step: { params, acceptance, budget, on_failure, wrapup } }: { step: PlannedStep }): ReactNode {
  const t = useText();
  const wording = useWording();
  const checkInWords = useCheckWording();
  const criteria = [acceptance?.text, ...(acceptance?.checks ?? []).map(checkInWords)].filter(Boolean);
  const options = [on_failure && t('step.ask_on_failure'), wrapup && t('step.wrapup')].filter(Boolean);
  return (
    <dl className={classes.facts}>
      {Object.entries(params).map(
        ([name, value]) =>
          value !== null && (
            <Fact key={name} label={wording.param(name)}>
              {String(value as string | number)}
            </Fact>
          ),
      )}
      {criteria.length > 0 && <Fact label={t('checks.title')}>{criteria.join('\n')}</Fact>}
      {budget?.max_attempts && <Fact label={t('step.attempts')}>{String(budget.max_attempts)}</Fact>}
      {options.length > 0 && <Fact label={t('step.options')}>{options.join('\n')}</Fact>}
    </dl>
  );
}

/** One version of a skill, to read. */
export function SkillContent({ body, targets, steps }: Pick<SkillVersion, 'body' | 'targets' | 'steps'>): ReactNode {
  const t = useText();
  const wording = useWording();
  const list = new Intl.ListFormat(useLanguage());
  if (steps) {
    return (
      <Paper component="ol" withBorder className={classes.steps}>
        {steps.map((step, index) => (
          <li key={index}>
            <StepHeading index={index} step={step} />
            <StepFacts step={step} />
          </li>
        ))}
      </Paper>
    );
  }
  return (
    <Stack gap="xs">
      <Paper withBorder p="md" className={classes.body}>
        {body}
      </Paper>
      <Text size="sm" c="dimmed">
        {targets.length > 0
          ? t('applies_to', { targets: list.format(targets.map(wording.target)) })
          : t('applies_to_all')}
      </Text>
    </Stack>
  );
}
