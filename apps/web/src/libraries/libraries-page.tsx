import { Button, Group, Paper, SimpleGrid, Text, Title } from '@mantine/core';
import { Library as LibraryIcon, Plus, SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Library } from '#contract';
import { usePages } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { Choices } from '../papers/choices.tsx';
import { Page } from '../parts/page.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import classes from './libraries.module.css';
import { LibraryLine } from './library-line.tsx';
import { useText } from './texts.ts';

function LibraryCard({ library }: { library: Library }): ReactNode {
  const t = useText();
  const { id, name, definition, counts, is_running } = library;
  return (
    <Paper component={Link} to={`/libraries/${id}`} withBorder p="md" className={classes.card}>
      <Group justify="space-between" align="baseline" wrap="nowrap" gap="sm">
        <Title order={2} fz="md" lineClamp={2}>
          {name}
        </Title>
        <Text size="xs" c={is_running ? 'var(--mantine-color-blue-text)' : 'dimmed'} flex="none">
          {is_running ? t('running.short') : t('paper_count', { count: counts.kept })}
        </Text>
      </Group>
      <Text size="sm" c="dimmed" mt={4} mb="auto" lineClamp={2}>
        {definition.statement}
      </Text>
      <Text component="div" c="dimmed" mt={6}>
        <LibraryLine library={library} />
      </Text>
    </Paper>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const [show, setShow] = useUrlState('show');
  const managed = show === 'mine';
  const libraries = usePages('GET /libraries', { query: { q: q || undefined, managed } });
  const create = (variant: string): ReactNode => (
    <Button component={Link} to="/libraries/new" variant={variant} leftSection={<Plus size={16} />}>
      {t('new')}
    </Button>
  );
  const empty = q ? (
    <Empty icon={SearchX} title={t('list.no_match')} hint={t('list.no_match_hint')} />
  ) : (
    <Empty icon={LibraryIcon} title={t('list.none')} hint={t('list.none_hint')} action={create('default')} />
  );
  return (
    <Page
      title={useCommonText()('nav.libraries')}
      actions={
        <>
          <Button component={Link} to="/trash" variant="default" leftSection={<Trash2 size={15} />}>
            {t('list.trash')}
          </Button>
          {create('filled')}
        </>
      }
    >
      <Group gap="xs" justify="space-between">
        <Choices
          label={t('list.show')}
          choices={[
            { value: '', label: t('list.all') },
            { value: 'mine', label: t('list.mine') },
          ]}
          value={managed ? 'mine' : ''}
          onChange={setShow}
        />
        <SearchField label={t('list.search')} value={q} onChange={setQ} flex="1 1 10rem" maw={280} />
      </Group>
      <Loaded query={libraries} empty={empty}>
        {(items) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
            {items.map((library) => (
              <LibraryCard key={library.id} library={library} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      <LoadMore pages={libraries} />
    </Page>
  );
}
