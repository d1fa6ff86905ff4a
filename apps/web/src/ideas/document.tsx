import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { IdeaDetail } from '#contract';
import { PROPOSAL_SECTIONS, SKETCH_SECTIONS } from '#contract/idea-parts';
import { Section } from '../parts/page.tsx';
import { Notice } from '../task/notice.tsx';
import { Cited, References } from './cited.tsx';
import { Goal } from './goal.tsx';
import { useText } from './texts.ts';

export const SECTIONS = { sketch: SKETCH_SECTIONS, proposal: PROPOSAL_SECTIONS };

export function IdeaDocument({
  idea: { depth, summary, gap, proposal, sections, papers },
}: {
  idea: IdeaDetail;
}): ReactNode {
  const t = useText();
  return (
    <Stack component="article" gap={28}>
      <Text component="div" size="lg">
        <Cited papers={papers}>{summary}</Cited>
      </Text>
      {gap && (
        <Section title={t('gap.title')} description={t(`gap.${gap.source}`)}>
          <Paper withBorder p="md" bg="var(--surface)">
            <Text component="div" fw={500} mb={6}>
              <Cited papers={papers}>{gap.statement}</Cited>
            </Text>
            <Cited papers={papers}>{gap.evidence}</Cited>
          </Paper>
        </Section>
      )}
      {proposal && (
        <Section title={t('goal.title')}>
          <Goal goal={proposal.goal} papers={papers} />
        </Section>
      )}
      {SECTIONS[depth]
        .filter((name) => sections[name])
        .map((name) => (
          <Section key={name} title={t(`section.${name}`)}>
            {name === 'novelty' && proposal && proposal.outside_search !== 'done' && (
              <Notice state="partial" title={t('proposal.libraries_only')}>
                {t(`proposal.outside_${proposal.outside_search}`)}
              </Notice>
            )}
            <Cited papers={papers}>{sections[name]!}</Cited>
          </Section>
        ))}
      {papers.length > 0 && (
        <Section title={t('idea.papers')}>
          <References papers={papers} />
        </Section>
      )}
    </Stack>
  );
}
