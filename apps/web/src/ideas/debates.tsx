import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Debate } from '#contract';
import { usePages } from '../api/hooks.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { Time } from '../parts/time.tsx';
import { useTopic } from '../topics/topic.ts';
import { debatePage } from './addresses.ts';
import { useText } from './texts.ts';

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 0 });

export const signed = (change: number): string => SIGNED.format(change).replace('-', '−');

/** Told from the side of `idea_id`, or else of the winner. */
function DebateRow({ debate, idea_id }: { debate: Debate; idea_id?: string }): ReactNode {
  const t = useText();
  const { id, project_id, pro, con, outcome, round, created_at } = debate;
  const side = (idea_id ? con.id === idea_id : outcome === 'con') ? 'con' : 'pro';
  const [own, other] = side === 'pro' ? [pro, con] : [con, pro];
  const result = outcome === 'draw' ? 'drew' : outcome === side ? 'beat' : 'lost';
  const against = <MathsText>{t(`debate.${result}`, { title: other.title })}</MathsText>;
  return (
    <Row
      to={debatePage(project_id, id)}
      title={idea_id ? against : <MathsText>{own.title}</MathsText>}
      hint={!idea_id && against}
    >
      <Text span inherit fw={500} title={t('debate.rating_change')}>
        {signed(own.rating_change)}
      </Text>
      <span>{t('debate.round', { round })}</span>
      <Time at={created_at} />
    </Row>
  );
}

/** The topic's debates, or those of one idea. */
export function Debates({ idea_id }: { idea_id?: string }): ReactNode {
  const t = useText();
  const debates = usePages('GET /projects/:id/debates', {
    params: { id: useTopic().id },
    query: { idea_id, limit: 20 },
  });
  if (!debates.error && !debates.data?.length) return null;
  return (
    <Section title={t('debate.all')}>
      <PagedRows pages={debates} empty={null}>
        {(debate) => <DebateRow debate={debate} idea_id={idea_id} />}
      </PagedRows>
    </Section>
  );
}
