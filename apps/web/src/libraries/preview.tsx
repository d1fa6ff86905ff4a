import { Alert, Anchor, Button, Group, List, Loader, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Preview, PreviewRequest } from '#contract';
import { api, isRefusal } from '../api/client.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { arxivPage } from '../papers/addresses.ts';
import { ArxivThanks } from '../papers/arxiv-thanks.tsx';
import { itemProblems } from '../papers/list-input.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { errorText, fieldErrors } from '../parts/errors.ts';
import { useFormat } from '../parts/format.ts';
import { useText } from './texts.ts';

function Cost({ preview: { estimate, matches }, tokensLeft }: { preview: Preview; tokensLeft?: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const { has_model, tokens, cost, papers_scored, articles } = estimate;
  if (!has_model) {
    return (
      <Text size="sm" c="dimmed">
        {t('preview.no_model')}{' '}
        {isAdmin && (
          <Anchor component={Link} to="/admin/models" inherit underline="always">
            {t('preview.add_model')}
          </Anchor>
        )}
      </Text>
    );
  }
  const amount = format.tokens(tokens) + (cost === null ? '' : ` (${format.cost(cost)})`);
  return (
    <>
      <Text size="sm" c="dimmed">
        {t(papers_scored > matches ? 'preview.cost_with_cited' : 'preview.cost', { amount, papers_scored, articles })}
      </Text>
      {tokensLeft !== undefined && tokens > tokensLeft && (
        <Text size="sm" c="var(--mantine-color-yellow-text)">
          {t('preview.over_budget', { left: format.tokens(tokensLeft) })}
        </Text>
      )}
    </>
  );
}

interface PreviewProps {
  request: PreviewRequest;
  tokensLeft?: number;
  /** A way to import papers, offered when arXiv does not answer. */
  otherWay: ReactNode;
}

export function PreviewResult({ request, tokensLeft, otherWay }: PreviewProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const isSearchable = request.definition.categories.length + request.definition.keywords.length > 0;
  // Each try is a request to arXiv, whose pace the whole lab shares.
  const preview = useQuery({
    queryKey: ['POST /libraries/preview', request],
    queryFn: ({ signal }) => api('POST /libraries/preview', { body: request, signal }),
    enabled: isSearchable,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const problems = Object.entries(fieldErrors(preview.error));
  if (!isSearchable || problems.length > 0) {
    return <Alert color="yellow">{isSearchable ? itemProblems(request, problems) : t('preview.unsearchable')}</Alert>;
  }
  if (preview.isFetching || preview.isPending) {
    return (
      <Group role="status" justify="center" gap="xs" py={48} c="dimmed">
        <Loader size="xs" color="gray" />
        {t('preview.asking')}
      </Group>
    );
  }
  if (preview.isError) {
    return (
      <Alert color="yellow" title={t('preview.failed')}>
        {errorText(preview.error)} {t('preview.failed_hint')}
        <Group gap="xs" mt="sm">
          {otherWay}
          {!isRefusal(preview.error) && (
            <Button variant="default" size="xs" onClick={() => void preview.refetch()}>
              {common('try_again')}
            </Button>
          )}
        </Group>
      </Alert>
    );
  }
  const { matches, papers } = preview.data;
  return (
    <Stack gap="sm">
      <div role="status">
        <Text fw={600}>
          {t('preview.matches', { count: matches, period: t('preview.period', { count: request.knobs.months_back }) })}
        </Text>
        {matches > 0 ? (
          <Cost preview={preview.data} tokensLeft={tokensLeft} />
        ) : (
          <Text size="sm" c="dimmed">
            {t('preview.nothing_hint')}
          </Text>
        )}
      </div>
      <List type="ordered" size="sm" spacing={6} aria-label={t('preview.titles')}>
        {papers.map(({ title, arxiv_id }, place) => (
          <List.Item key={place}>
            <Anchor
              href={arxiv_id ? arxivPage(arxiv_id) : undefined}
              target="_blank"
              rel="noreferrer"
              c="inherit"
              inherit
            >
              <MathsText>{title}</MathsText>
            </Anchor>
          </List.Item>
        ))}
      </List>
      <ArxivThanks />
    </Stack>
  );
}
