import { Anchor, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PaperDetail } from '#contract';
import { useFormat } from '../parts/format.ts';
import { arxivPage, doiPage } from './addresses.ts';
import { ArxivThanks } from './arxiv-thanks.tsx';
import { categoryLabel } from './categories.ts';
import { ConceptLinks } from './concept-links.tsx';
import { useText } from './texts.ts';

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <Title order={2} fz="xs" fw={500} c="dimmed" mb={4}>
        {name}
      </Title>
      <Text component="div" size="sm">
        {children}
      </Text>
    </div>
  );
}

const lines = (texts: string[]): ReactNode =>
  texts.length > 0 && (
    <Stack gap={4}>
      {texts.map((text, at) => (
        <div key={at}>{text}</div>
      ))}
    </Stack>
  );

const outside = (href: string, text: string): ReactNode => (
  <Anchor href={href} target="_blank" rel="noreferrer" inherit>
    {text}
  </Anchor>
);

export function PaperFacts({ libraryId, paper }: { libraryId: string; paper: PaperDetail }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { arxiv_id, doi, concepts, score, reason } = paper;
  return (
    <Stack component="aside" aria-label={t('about')} gap="md">
      <Fact name={t('relevance')}>
        {score === null
          ? paper.ranked_by === 'keywords' && t('keyword_ranked_hint')
          : [score.toFixed(2), reason].filter(Boolean).join(' · ')}
      </Fact>
      <Fact name={t('concepts')}>
        {concepts.length > 0 && <ConceptLinks libraryId={libraryId} concepts={concepts} />}
      </Fact>
      <Fact name={t('published')}>
        {paper.published_at ? format.date(paper.published_at.slice(0, 10)) : paper.year}
      </Fact>
      <Fact name={t('venue')}>{paper.venue}</Fact>
      <Fact name="arXiv">{arxiv_id && outside(arxivPage(arxiv_id), arxiv_id)}</Fact>
      <Fact name="DOI">{doi && outside(doiPage(doi), doi)}</Fact>
      <Fact name={t('categories')}>{lines(paper.categories.map(categoryLabel))}</Fact>
      <Fact name={t('affiliations')}>{lines(paper.affiliations)}</Fact>
      <Fact name={t('citation_key')}>{paper.citation_key}</Fact>
      <Fact name={t('added')}>{t(`origin.${paper.origin}`, { date: format.date(paper.added_at) })}</Fact>
      {arxiv_id && <ArxivThanks />}
    </Stack>
  );
}
