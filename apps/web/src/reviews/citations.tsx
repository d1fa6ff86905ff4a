import { Anchor, Badge, Group, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CheckedCitation, ReviewDetail } from '#contract';
import { paperPage } from '../papers/addresses.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Aside, Checks, PlaceLink } from './parts.tsx';
import classes from './reviews.module.css';
import { useText } from './texts.ts';
import { Vouching } from './vouching.tsx';

const COLORS = {
  exact: 'green',
  minor: 'yellow',
  fabricated: 'red',
  retracted: 'red',
  not_found: 'orange',
  not_checked: 'gray',
};
const SUPPORT_COLORS = { supported: 'green', unsupported: 'orange', unclear: 'gray' };

interface Props {
  citation: CheckedCitation;
}

const URGENCY = { exact: 0, minor: 1, not_checked: 2, not_found: 3, retracted: 4, fabricated: 5 };

const urgencyOf = ({ status, notes, uses }: CheckedCitation): number =>
  URGENCY[status] || Number(notes.length > 0 || uses.some(({ support }) => support === 'unsupported'));

function Outside({ url, children }: { url: string | null; children: ReactNode }): ReactNode {
  if (!url) return children;
  return (
    <Anchor href={url} target="_blank" rel="noreferrer" inherit underline="always">
      {children}
    </Anchor>
  );
}

function Entry({ citation: { key, entry } }: Props): ReactNode {
  return (
    <>
      <Text inherit fw={500}>
        <MathsText>{entry?.title || key}</MathsText>
      </Text>
      {entry && (
        <>
          <Aside>{[entry.authors.join(', '), entry.year, key].filter(Boolean).join(' · ')}</Aside>
          <PlaceLink {...entry} />
        </>
      )}
    </>
  );
}

function Match({ match }: { match: NonNullable<CheckedCitation['match']> }): ReactNode {
  const t = useText();
  const { library_id, paper_id, source, url } = match;
  const label = t(`citations.source.${source}`);
  if (!library_id || !paper_id) return <Outside url={url}>{label}</Outside>;
  return (
    <Anchor component={Link} to={paperPage(library_id, paper_id)} inherit underline="always">
      {label}
    </Anchor>
  );
}

function Result({ citation, reviewId }: Props & { reviewId: string }): ReactNode {
  const t = useText();
  const { key, status, notes, entry, match, cause, vouch } = citation;
  const { title = '', year, authors = [] } = match ?? {};
  const facts = { title, year: year ?? '', stated: entry?.year ?? '', authors: authors.join(', ') };
  return (
    <>
      <Group gap="2px 8px">
        <Badge color={vouch ? 'green' : COLORS[status]}>
          {t(vouch ? 'vouch.badge' : `citations.status.${status}`)}
        </Badge>
        {match ? (
          <Match match={match} />
        ) : (
          entry?.url && citation.subject && <Outside url={entry.url}>{t('citations.address')}</Outside>
        )}
      </Group>
      {notes.map((note) => (
        <div key={note}>{t(`citations.note.${note}`, facts)}</div>
      ))}
      {status === 'not_found' && entry && !vouch && (
        <Aside>{t(entry.url ? 'citations.unindexed' : 'citations.unknown')}</Aside>
      )}
      {cause && <Aside>{cause}</Aside>}
      <Vouching reviewId={reviewId} of={citation} kind="citation" name={key} />
    </>
  );
}

function Uses({ citation: { uses } }: Props): ReactNode {
  const t = useText();
  if (uses.length === 0) return <Aside>{t('citations.unused')}</Aside>;
  return (
    <Stack gap={6}>
      {uses.map(({ sentence, support, reason, ...place }, index) => (
        <div key={index}>
          <Group gap="2px 8px">
            <PlaceLink {...place} />
            {support !== 'not_checked' && (
              <Badge color={SUPPORT_COLORS[support]} title={reason ?? undefined}>
                {t(`citations.support.${support}`)}
              </Badge>
            )}
          </Group>
          {support === 'unsupported' && (
            <>
              <blockquote className={classes.quotation}>{sentence}</blockquote>
              {reason}
            </>
          )}
        </div>
      ))}
    </Stack>
  );
}

export function Citations({ review }: { review: ReviewDetail }): ReactNode {
  const t = useText();
  if (!review.facts && review.citations.length === 0) return null;
  return (
    <Checks
      title={t('citations.title')}
      description={t(review.citations_only ? 'citations.about_existence' : 'citations.about')}
      columns={[[t('citations.work'), '38%'], [t('result'), '30%'], [t('citations.uses')]]}
      items={review.citations}
      urgencyOf={urgencyOf}
      empty={t('citations.none')}
    >
      {(citation) => (
        <>
          <Table.Td>
            <Entry citation={citation} />
          </Table.Td>
          <Table.Td>
            <Result citation={citation} reviewId={review.id} />
          </Table.Td>
          <Table.Td>
            <Uses citation={citation} />
          </Table.Td>
        </>
      )}
    </Checks>
  );
}
