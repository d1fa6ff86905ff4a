import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CitedPaper, IdeaDetail, Proposal } from '#contract';
import { SCORE_AXES } from '#contract/idea-parts';
import { Section } from '../parts/page.tsx';
import { Cited } from './cited.tsx';
import { Composite, hasDebated, ScoreBar } from './marks.tsx';
import { useText } from './texts.ts';

function Review({
  proposal: { reviewed, revisions, open_points },
  papers,
}: {
  proposal: Proposal;
  papers: CitedPaper[];
}): ReactNode {
  const t = useText();
  const state = open_points.length > 0 ? 'open' : 'settled';
  return (
    <Section title={t('review.title')} description={revisions > 0 && t('review.revisions', { count: revisions })}>
      <Text size="sm">{t(`review.${reviewed ? state : 'unread'}`)}</Text>
      {open_points.map(({ axis, point }, place) => (
        <Text key={place} component="div" size="sm">
          <Cited papers={papers}>{`**${t(`scores.${axis}`)}** · ${point}`}</Cited>
        </Text>
      ))}
    </Section>
  );
}

/** What models made of an idea: its scores, its standing in debates, and its reviewers' open points. */
export function Assessment({ idea }: { idea: IdeaDetail }): ReactNode {
  const t = useText();
  const { scores, composite, papers, proposal, wins, draws, losses } = idea;
  const about = idea.edited_at ? 'scores.edited' : 'scores.about';
  return (
    <Stack gap={28}>
      <Section title={t('scores.title')} actions={composite !== null && <Composite of={composite} />}>
        <Text size="sm" c="dimmed" mt={-8}>
          {t(scores ? about : 'scores.none_hint')}
        </Text>
        {scores &&
          SCORE_AXES.map((axis) => (
            <div key={axis}>
              <ScoreBar axis={axis} score={scores[axis].score} size="sm" />
              <Text component="div" size="sm" c="dimmed" mt={6}>
                <Cited papers={papers}>{scores[axis].reason}</Cited>
              </Text>
            </div>
          ))}
      </Section>
      {hasDebated(idea) && (
        <Section
          title={t('standing.rating')}
          description={t('standing.record', { wins, draws, losses })}
          actions={
            <Text size="lg" fw={600}>
              {Math.round(idea.rating)}
            </Text>
          }
        />
      )}
      {proposal && <Review proposal={proposal} papers={papers} />}
    </Stack>
  );
}
