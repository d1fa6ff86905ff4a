import { Anchor, Badge, Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { DebateDetail, Side } from '#contract';
import { useApi } from '../api/hooks.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Markdown } from '../parts/markdown.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { ideaPage } from './addresses.ts';
import { signed } from './debates.tsx';
import { useText } from './texts.ts';
import { useTrail } from './trail.ts';

const SIDES = ['pro', 'con'] as const;
const COLORS = { pro: 'blue', con: 'orange' };

function Pair({ children }: { children: ReactNode }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
      {children}
    </SimpleGrid>
  );
}

function Voice({
  side,
  label,
  aside,
  children,
}: {
  side: Side;
  label?: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Paper withBorder p="md" miw={0}>
      <Group gap="xs" mb="xs">
        <Badge color={COLORS[side]}>{label ?? t(`role.${side}`)}</Badge>
        <Text span size="xs" c="dimmed" component="div">
          {aside}
        </Text>
      </Group>
      {children}
    </Paper>
  );
}

function Transcript({ debate }: { debate: DebateDetail }): ReactNode {
  const t = useText();
  const { project_id, voyage_id, outcome, round, exchanges, rulings } = debate;
  return (
    <Page
      title={t(`debate.outcome.${outcome}`)}
      trail={useTrail('leaderboard')}
      description={
        <>
          {t('debate.round', { round })} · <Time at={debate.created_at} />
        </>
      }
      actions={
        voyage_id && (
          <Button component={Link} to={`/tasks/${voyage_id}`} variant="default">
            {t('open_task')}
          </Button>
        )
      }
    >
      <Pair>
        {SIDES.map((side) => {
          const { id, title, rating_before, rating_change } = debate[side];
          const rating = `${t('standing.rated', { rating: Math.round(rating_before + rating_change) })} (${signed(rating_change)})`;
          return (
            <Voice key={side} side={side} label={t(`debate.argues.${side}`)} aside={rating}>
              <Anchor component={Link} to={ideaPage(project_id, id)} fw={600}>
                <MathsText>{title}</MathsText>
              </Anchor>
            </Voice>
          );
        })}
      </Pair>
      <Stack gap="xl">
        {exchanges.map((exchange, place) => (
          <Section key={place} title={t('debate.exchange', { number: place + 1 })}>
            <Pair>
              {SIDES.map((side) => (
                <Voice key={side} side={side}>
                  <Markdown>{exchange[side]}</Markdown>
                </Voice>
              ))}
            </Pair>
          </Section>
        ))}
        <Section title={t('debate.rulings')} description={t('debate.rulings_about')}>
          <Pair>
            {rulings.map(({ first, winner, reason }) => (
              <Voice key={first} side={winner} label={t(`debate.ruling.${winner}`)} aside={t(`debate.first.${first}`)}>
                <Markdown>{reason}</Markdown>
              </Voice>
            ))}
          </Pair>
        </Section>
      </Stack>
    </Page>
  );
}

export function Component(): ReactNode {
  const { debate_id: id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /debates/:id', { params: { id } })}>{(debate) => <Transcript debate={debate} />}</Loaded>
  );
}
