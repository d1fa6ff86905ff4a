import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlanChange, VoyageDetail } from '#contract';
import { Section } from '../parts/page.tsx';
import { Time } from '../parts/time.tsx';
import { Facts, LongText } from './facts.tsx';
import { Reason } from './notice.tsx';
import { useText } from './texts.ts';

/** The heading shows a goal of about this length whole. */
const GOAL_IN_HEADING = 100;

function Change({ source, trigger_step, at, reason, added, updated, obsoleted }: PlanChange): ReactNode {
  const t = useText();
  return (
    <Stack gap={4} fz="sm">
      <div>
        <Text size="sm" fw={500}>
          {t(`plan.${source}`)}
        </Text>
        <Text size="xs" c="dimmed">
          {trigger_step && `${t('plan.after', { step: trigger_step })} · `}
          <Time at={at} />
        </Text>
      </div>
      <div>
        <LongText>{reason}</LongText>
      </div>
      <Facts of={{ [t('plan.added')]: added, [t('plan.updated')]: updated, [t('plan.obsoleted')]: obsoleted }} />
    </Stack>
  );
}

/** What shaped the task: changes to its plan, its skills and its whole goal. */
export function Background({ task: { kind, plan_history, skills, goal } }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  return (
    <>
      {/* An agent's plan only gains turns, and its transcript says why. */}
      {plan_history.length > 0 && kind !== 'agent' && (
        <Section title={t('plan.title')}>
          {plan_history.map((change) => (
            <Change key={change.iteration} {...change} />
          ))}
        </Section>
      )}
      {skills.length > 0 && (
        <Section title={t('skills.title')}>
          <Stack gap={4}>
            {skills.map(({ id, name, version }) => (
              <Text key={id} component="div" size="xs" c="dimmed">
                <Anchor component={Link} to={`/skills/${id}`} size="sm" mr={6}>
                  {name}
                </Anchor>
                {t('skills.version', { version })}
              </Text>
            ))}
          </Stack>
        </Section>
      )}
      {goal.length > GOAL_IN_HEADING && (
        <Section title={t('whole_goal')}>
          <Reason>
            <LongText>{goal}</LongText>
          </Reason>
        </Section>
      )}
    </>
  );
}
