import { Badge, Button, Text } from '@mantine/core';
import { BookUser } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Publication } from '#contract';
import { useApi, usePages, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { arxivPage, doiPage } from '../papers/addresses.ts';
import { Choices } from '../papers/choices.tsx';
import { PaperList, PaperRow } from '../papers/paper-list.tsx';
import { DialogButton } from '../parts/form-dialog.tsx';
import { Page } from '../parts/page.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { AuthorProfileForm } from './author-profile.tsx';
import { useText } from './texts.ts';

const STATUSES = ['pending', 'confirmed', 'rejected'] as const;

function PublicationRow({ paper }: { paper: Publication }): ReactNode {
  const t = useText();
  const { id, arxiv_id, doi, status } = paper;
  const answers = [
    ['confirmed', useSend('POST /me/publications/:id/confirm')],
    ['rejected', useSend('POST /me/publications/:id/reject')],
  ] as const;
  return (
    <PaperRow
      paper={paper}
      to={arxiv_id ? arxivPage(arxiv_id) : doi ? doiPage(doi) : undefined}
      facts={[paper.year, paper.venue]}
      aside={answers.map(
        ([outcome, send]) =>
          outcome !== status && (
            <Button
              key={outcome}
              variant="default"
              size="xs"
              loading={send.isPending}
              onClick={() => send.mutate({ params: { id } })}
            >
              {t(`publications.${status === 'pending' ? 'answer' : 'change'}.${outcome}`)}
            </Button>
          ),
      )}
    >
      {status === 'pending' ? (
        <Text size="xs" mt={4} c="var(--mantine-color-yellow-text)">
          {t('publications.is_it_you', { name: paper.matched_name })}
        </Text>
      ) : (
        <Badge mt={6} size="sm" color={status === 'confirmed' ? 'green' : 'gray'}>
          {t(`publications.status.${status}`)}
        </Badge>
      )}
    </PaperRow>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const [chosen, setStatus] = useUrlState('show');
  const status = STATUSES.find((each) => each === chosen);
  const profile = useApi('GET /me/author-profile');
  const publications = usePages('GET /me/publications', { query: { status } });
  const empty = (
    <Empty icon={BookUser} title={t('publications.none')} hint={t(`publications.none_hint.${status ?? 'all'}`)} />
  );
  return (
    <Page
      title={useCommonText()('nav.publications')}
      description={
        profile.data &&
        t(profile.data.auto_sync ? 'publications.watched' : 'publications.not_watched', {
          names: profile.data.name_variants.join('; '),
        })
      }
      actions={
        <DialogButton label={t('profile.title')} variant={profile.data?.auto_sync === false ? 'filled' : 'default'}>
          {(close) => <Loaded query={profile}>{(data) => <AuthorProfileForm profile={data} onDone={close} />}</Loaded>}
        </DialogButton>
      }
    >
      <Choices
        label={t('publications.show')}
        value={status ?? ''}
        onChange={setStatus}
        choices={[
          { value: '', label: t('publications.status.all') },
          ...STATUSES.map((value) => ({ value, label: t(`publications.status.${value}`) })),
        ]}
      />
      <Loaded query={publications} empty={empty}>
        {(items) => (
          <PaperList>
            {items.map((paper) => (
              <PublicationRow key={paper.id} paper={paper} />
            ))}
          </PaperList>
        )}
      </Loaded>
      <LoadMore pages={publications} />
    </Page>
  );
}
