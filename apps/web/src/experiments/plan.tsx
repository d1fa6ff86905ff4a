import { Badge, Code, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ExperimentPlan } from '#contract';
import classes from './experiments.module.css';
import { useText } from './texts.ts';

/** Labelled texts, side by side where there is room. Empty ones are left out. */
export function Entries({ of }: { of: [label: string, content: ReactNode][] }): ReactNode {
  return (
    <dl className={classes.entries}>
      {of
        .filter(([, content]) => Boolean(content))
        .map(([label, content]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{content}</dd>
          </div>
        ))}
    </dl>
  );
}

export function usePlanEntries(plan: ExperimentPlan, { with_hypotheses = false } = {}): [string, ReactNode][] {
  const t = useText();
  const { summary, hypotheses, conditions, primary_metric } = plan;
  return [
    [t('plan.summary'), summary],
    [
      t('plan.hypotheses'),
      with_hypotheses && (
        <List listStyleType="none" size="sm" p={0}>
          {hypotheses.map((statement, place) => (
            <List.Item key={place}>
              <b>H{place + 1}</b> {statement}
            </List.Item>
          ))}
        </List>
      ),
    ],
    [
      t('plan.conditions'),
      <Stack key="conditions" gap={4}>
        {conditions.map(({ name, baseline, description }) => (
          <Text key={name} component="div" inherit>
            <Code>{name}</Code> {baseline && <Badge color="gray">{t('plan.baseline')}</Badge>} {description}
          </Text>
        ))}
      </Stack>,
    ],
    [t('plan.metric'), t(`plan.${primary_metric.direction}`, primary_metric)],
  ];
}
