import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { useLibrary } from '../libraries/current.ts';
import { FirstPapers } from '../libraries/first-papers.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Choices } from './choices.tsx';
import { LibraryPapers } from './library-papers.tsx';
import { useText } from './texts.ts';

const SHELVES = ['kept', 'candidate', 'excluded', 'total'] as const;
const SORTS = ['relevance', 'newest', 'added'] as const;
const isYear = (text: string): boolean => /^[1-9]\d{3}$/.test(text);

export function Component(): ReactNode {
  const t = useText();
  const library = useLibrary();
  const [q, setQ] = useUrlState('q');
  const [year, setYear] = useUrlState('year');
  const [chosenShelf, setShelf] = useUrlState('show');
  const [chosenSort, setSort] = useUrlState('sort');
  const shelf = SHELVES.find((each) => each === chosenShelf) ?? 'kept';
  const sort = SORTS.find((each) => each === chosenSort && !q) ?? 'relevance';
  const query = {
    status: shelf === 'total' ? undefined : shelf,
    q: q || undefined,
    year: isYear(year) ? Number(year) : undefined,
    sort,
  };
  const papers = usePages('GET /libraries/:id/papers', { params: { id: library.id }, query });
  const { pathname } = useLocation();
  if (library.counts.total === 0) return <FirstPapers library={library} />;

  const isSearching = Boolean(query.q ?? query.year);
  const showAll = (
    <Button component={Link} to={`${pathname}?show=total`} variant="default">
      {t('show_all')}
    </Button>
  );
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Choices
          label={t('shelf.label')}
          mr="auto"
          value={shelf}
          onChange={(next) => setShelf(next === 'kept' ? null : next)}
          choices={SHELVES.filter((each) => each !== 'candidate' || each === shelf || library.counts.candidate > 0).map(
            (value) => ({ value, label: t(`shelf.${value}`), count: library.counts[value] }),
          )}
        />
        <SearchField
          label={t('search_library')}
          value={q}
          onChange={setQ}
          flex={{ base: '1 1 100%', sm: '1 1 11rem' }}
          maw={{ sm: 280 }}
        />
        <SearchField
          label={t('year')}
          value={year}
          onChange={setYear}
          w={76}
          leftSection={null}
          type="text"
          inputMode="numeric"
          maxLength={4}
        />
        <NativeSelect
          aria-label={t('sort.label')}
          flex={{ base: '1 1 8rem', sm: '0 0 150px' }}
          disabled={Boolean(q)}
          data={SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
          value={sort}
          onChange={(event) => setSort(event.currentTarget.value)}
        />
      </Group>
      <Loaded
        query={papers}
        empty={
          <Empty
            icon={SearchX}
            title={isSearching ? t('no_match') : t('shelf.empty')}
            hint={isSearching ? t('no_match_hint') : t(`shelf.empty_hint.${shelf}`)}
            action={showAll}
          />
        }
      >
        {(items) => <LibraryPapers key={JSON.stringify(query)} library={library} papers={items} />}
      </Loaded>
      <LoadMore pages={papers} />
    </Stack>
  );
}
