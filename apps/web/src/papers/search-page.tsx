import { Group, NativeSelect, Text } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SearchHit } from '#contract';
import { api } from '../api/client.ts';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { Page } from '../parts/page.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { paperPage } from './addresses.ts';
import { Highlighted } from './highlighted.tsx';
import { PaperList, PaperRow } from './paper-list.tsx';
import { useText } from './texts.ts';
import { VectorNotice } from './vector-notice.tsx';

function Hit({ hit, q }: { hit: SearchHit; q: string }): ReactNode {
  const t = useText();
  const passages = hit.matched_in === 'full_text' ? `?${new URLSearchParams({ tab: 'text', q }).toString()}` : '';
  const where = [
    t(`search.matched_in.${hit.matched_in}`),
    hit.page && t('page', { page: hit.page }),
    hit.libraries.map(({ name }) => name).join(', '),
  ];
  return (
    <PaperRow
      paper={hit}
      to={paperPage(hit.libraries[0]!.id, hit.id) + passages}
      title={<Highlighted snippet={hit.title_snippet} />}
      facts={[hit.year]}
    >
      <Text size="sm" mt={4}>
        <Highlighted snippet={hit.snippet} />
      </Text>
      <Text size="xs" c="dimmed" mt={4}>
        {where.filter(Boolean).join(' · ')}
      </Text>
    </PaperRow>
  );
}

function Results({ q, library_id }: { q: string; library_id?: string }): ReactNode {
  const t = useText();
  // Whole pages are kept, since each says whether vectors took part.
  const results = useInfiniteQuery({
    queryKey: ['GET /search', { q, library_id }],
    queryFn: ({ signal, pageParam }) =>
      api('GET /search', { query: { q, library_id, limit: 20, cursor: pageParam }, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages,
    placeholderData: (previous) => previous,
    refetchOnWindowFocus: false,
  });
  return (
    <>
      <VectorNotice vectors={results.data?.[0]?.vectors} />
      <Loaded
        query={{ ...results, data: results.data?.flatMap(({ items }) => items) }}
        empty={<Empty icon={SearchX} title={t('no_match')} hint={t('search.no_match_hint')} />}
      >
        {(hits) => (
          <PaperList>
            {hits.map((hit) => (
              <Hit key={hit.id} hit={hit} q={q} />
            ))}
          </PaperList>
        )}
      </Loaded>
      <LoadMore pages={results} />
    </>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const [libraryId, setLibraryId] = useUrlState('library_id');
  const libraries = useApi('GET /libraries', { query: { limit: 200 } }).data?.items ?? [];
  return (
    <Page title={useCommonText()('search')} width="narrow">
      <Group gap="xs">
        <SearchField label={t('search.field')} value={q} onChange={setQ} flex="3 1 16rem" autoFocus />
        <NativeSelect
          aria-label={t('search.library')}
          flex="1 1 11rem"
          data={[
            { value: '', label: t('search.all_libraries') },
            ...libraries.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={libraryId}
          onChange={(event) => setLibraryId(event.currentTarget.value)}
        />
      </Group>
      {q ? (
        <Results q={q} library_id={libraryId || undefined} />
      ) : (
        <Empty icon={Search} title={t('search.start')} hint={t('search.start_hint')} />
      )}
    </Page>
  );
}
