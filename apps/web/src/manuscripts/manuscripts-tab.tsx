import { Button, Group } from '@mantine/core';
import { FileText, Plus, SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { MathsText } from '../papers/maths-text.tsx';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { useTopic } from '../topics/topic.ts';
import { Byline, CompiledBadge, Restore } from './marks.tsx';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const [view, setView] = useUrlState('show');
  const trashed = view === 'trash';
  const pages = usePages('GET /projects/:id/manuscripts', {
    params: { id: useTopic().id },
    query: { q: q || undefined, trashed },
  });

  function empty(): ReactNode {
    if (q) return <Empty icon={SearchX} title={t('list.no_match')} />;
    if (trashed) return <Empty icon={Trash2} title={t('trash.empty')} />;
    return <Empty icon={FileText} title={t('list.none')} hint={t('list.none_hint')} />;
  }
  const create = (
    <Button component={Link} to="new" leftSection={<Plus size={16} />}>
      {t('new.heading')}
    </Button>
  );
  return (
    <Section title={t('title')} description={t('list.about')} actions={create}>
      <Group gap="xs">
        <Choices
          label={t('list.show')}
          choices={(['all', 'trash'] as const).map((value) => ({ value, label: t(`list.${value}`) }))}
          value={trashed ? 'trash' : 'all'}
          onChange={(value) => setView(value === 'trash' ? value : null)}
        />
        <SearchField label={t('list.search')} value={q} onChange={setQ} flex="1 1 12rem" />
      </Group>
      <PagedRows pages={pages} empty={empty()}>
        {(manuscript) => (
          <Row
            title={<MathsText>{manuscript.title}</MathsText>}
            to={manuscript.id}
            hint={<Byline manuscript={manuscript} />}
          >
            {manuscript.trashed_at ? (
              <Restore manuscript={manuscript} variant="default" size="xs" />
            ) : (
              <CompiledBadge {...manuscript} />
            )}
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}
