import { Button, Text } from '@mantine/core';
import { FlaskConical, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Experiment } from '#contract';
import { formatValue } from '#contract/metric-values';
import { usePages } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { Empty } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useTopic } from '../topics/topic.ts';
import { ExperimentBadge } from './marks.tsx';
import { useText } from './texts.ts';

function ExperimentRow({ experiment }: { experiment: Experiment }): ReactNode {
  const t = useText();
  const { id, title, host_name, creator, round_count, best_score, primary_metric, created_at } = experiment;
  const facts = [creator?.name, host_name, round_count > 0 && t('list.rounds', { count: round_count })].filter(Boolean);
  const hint = (
    <>
      {facts.join(' · ')} · <Time at={created_at} />
    </>
  );
  return (
    <Row title={title} to={id} badges={<ExperimentBadge experiment={experiment} />} hint={hint}>
      {best_score !== null && (
        <Text size="sm" c="dimmed">
          {primary_metric!.name}{' '}
          <Text span inherit fw={600} c="var(--mantine-color-text)">
            {formatValue(best_score)}
          </Text>
        </Text>
      )}
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const experiments = usePages('GET /projects/:id/experiments', { params: { id: useTopic().id } });
  const start = (
    <Button component={Link} to="new" leftSection={<Plus size={16} />}>
      {t('start.title')}
    </Button>
  );
  return (
    <Section title={t('list.title')} description={t('list.about')} actions={start}>
      <PagedRows
        pages={experiments}
        empty={<Empty icon={FlaskConical} title={t('list.none')} hint={t('list.none_hint')} />}
      >
        {(experiment) => <ExperimentRow experiment={experiment} />}
      </PagedRows>
    </Section>
  );
}
