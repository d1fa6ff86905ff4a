import { Anchor, Group, NativeSelect, Stack } from '@mantine/core';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Review, ReviewDetail } from '#contract';
import { isFinished } from '#contract/statuses';
import { useApi, usePages } from '../api/hooks.ts';
import { useManuscript } from '../manuscripts/manuscript.ts';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Artifact } from '../task/results.tsx';
import { Citations } from './citations.tsx';
import { Facts } from './facts.tsx';
import { Opinions } from './opinions.tsx';
import { StartButtons } from './start.tsx';
import { useText } from './texts.ts';
import { Verdict } from './verdict.tsx';

function ReviewView({ review }: { review: ReviewDetail }): ReactNode {
  const t = useText();
  const { id, facts, opinions, revision_notes } = review;
  return (
    <Stack gap={28}>
      <Stack gap="sm">
        <Verdict review={review} />
      </Stack>
      <Citations review={review} />
      {facts && <Facts facts={facts} reviewId={id} />}
      <Opinions opinions={opinions} />
      {revision_notes && (
        <Section title={t('notes.title')} description={t('notes.about')}>
          <Artifact name="revision-notes.md" text={revision_notes} />
        </Section>
      )}
    </Stack>
  );
}

function Reviews({ reviews }: { reviews: Review[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { trashed_at } = useManuscript();
  const [chosen, choose] = useUrlState('review');
  const [newest] = reviews;
  const id = chosen || newest?.id;
  const review = useApi('GET /reviews/:id', { params: { id: id! } }, { enabled: Boolean(id) });
  const isRunning = reviews.some(({ status }) => status && !isFinished(status));
  const buttons = !trashed_at && (
    <Group gap="xs" justify="center">
      <StartButtons onStarted={() => choose(null)} disabled={isRunning} primary={!review.data?.passed} />
    </Group>
  );
  if (!id) return <Empty icon={ScanSearch} title={t('none')} hint={t('none_hint')} action={buttons} />;

  const choices = reviews.map(({ id: value, version, citations_only, created_at }) => ({
    value,
    label: `${t(citations_only ? 'history.check' : 'history.review', { version })} · ${format.dateTime(created_at)}`,
  }));
  return (
    <Stack>
      <Group justify="space-between" gap="sm">
        <Group gap="sm">
          <NativeSelect
            aria-label={t('history.label')}
            data={choices}
            value={id}
            onChange={({ target }) => choose(target.value)}
          />
          {review.data?.finished_at && review.data.voyage_id && (
            <Anchor component={Link} to={`/tasks/${review.data.voyage_id}`} size="sm">
              {t('open_task')}
            </Anchor>
          )}
        </Group>
        {buttons}
      </Group>
      <Loaded query={review}>{(detail) => <ReviewView key={id} review={detail} />}</Loaded>
    </Stack>
  );
}

export function Component(): ReactNode {
  const pages = usePages('GET /manuscripts/:id/reviews', { params: { id: useManuscript().id }, query: { limit: 200 } });
  return <Loaded query={pages}>{(reviews) => <Reviews reviews={reviews} />}</Loaded>;
}
