import { Badge, Divider, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Opinion } from '#contract';
import { Section } from '../parts/page.tsx';
import { isKeyOf } from '../parts/words.ts';
import { en } from './en.ts';
import { Aside, PlaceLink } from './parts.tsx';
import classes from './reviews.module.css';
import { useText } from './texts.ts';

const SCALES = [
  ['soundness', 4],
  ['presentation', 4],
  ['contribution', 4],
  ['confidence', 5],
] as const;

type Point = Opinion['strengths'][number];

function Points({ title, points }: { title: string; points: Point[] }): ReactNode {
  const t = useText();
  if (points.length === 0) return null;
  return (
    <div>
      <Title order={4} mb={4}>
        {title}
      </Title>
      <ul className={classes.list}>
        {points.map(({ point, quotation, place }, index) => (
          <li key={index}>
            {point}
            {quotation && (
              <blockquote className={classes.quotation}>
                {quotation} {place ? <PlaceLink {...place} /> : <Badge color="red">{t('opinions.not_in_paper')}</Badge>}
              </blockquote>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function OpinionCard({ opinion, number }: { opinion: Opinion; number: number }): ReactNode {
  const t = useText();
  const { persona, reliable, rating, summary, pages_seen, abridged } = opinion;
  const isBuiltIn = isKeyOf(en.personas, persona);
  const name = isBuiltIn ? t(`personas.${persona}`) : t('opinions.referee', { number });
  const questions = opinion.questions.map((point) => ({ point, quotation: null, place: null }));
  return (
    <Paper component="article" aria-label={name} withBorder p="md" fz="sm">
      <Stack gap="sm">
        <Group justify="space-between" wrap="nowrap">
          <Title order={3}>{name}</Title>
          <Text size="lg" fw={600} lh={1.2} td={reliable ? undefined : 'line-through'}>
            {t('out_of', { score: rating, highest: 10 })}
          </Text>
        </Group>
        {!isBuiltIn && (
          <Text inherit c="dimmed" lineClamp={2}>
            {persona}
          </Text>
        )}
        {!reliable && (
          <div>
            <Badge color="red">{t('opinions.unreliable')}</Badge>
            <Aside>{t('opinions.unreliable_hint')}</Aside>
          </div>
        )}
        <dl className={classes.scores}>
          {SCALES.map(([scale, highest]) => (
            <div key={scale}>
              <dt>{t(`opinions.${scale}`)}</dt>
              <dd>{t('out_of', { score: opinion[scale], highest })}</dd>
            </div>
          ))}
        </dl>
        <Divider color="var(--line)" />
        <Text inherit>{summary}</Text>
        <Points title={t('opinions.strengths')} points={opinion.strengths} />
        <Points title={t('opinions.weaknesses')} points={opinion.weaknesses} />
        <Points title={t('opinions.questions')} points={questions} />
        <Text size="xs" c="dimmed">
          {pages_seen > 0 ? t('opinions.saw_pages', { count: pages_seen }) : t('opinions.saw_text')}{' '}
          {abridged && t('opinions.abridged')}
        </Text>
      </Stack>
    </Paper>
  );
}

export function Opinions({ opinions }: { opinions: Opinion[] }): ReactNode {
  const t = useText();
  if (opinions.length === 0) return null;
  return (
    <Section title={t('opinions.title')} description={t('opinions.about')}>
      <div className={classes.opinions}>
        {opinions.map((opinion, index) => (
          <OpinionCard key={index} opinion={opinion} number={index + 1} />
        ))}
      </div>
    </Section>
  );
}
