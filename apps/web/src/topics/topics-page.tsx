import { Button, Text } from '@mantine/core';
import { Hash, SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { NewTopic } from './new-topic.tsx';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const topics = usePages('GET /projects', { query: { q: q || undefined } });
  const actions = (
    <>
      <Button component={Link} to="/trash" variant="default" leftSection={<Trash2 size={16} />}>
        {t('trash.title')}
      </Button>
      <NewTopic />
    </>
  );
  const empty = q ? (
    <Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />
  ) : (
    <Empty icon={Hash} title={t('empty')} hint={t('empty_hint')} />
  );
  return (
    <Page title={t('title')} description={t('about')} actions={actions}>
      <SearchField label={t('search')} value={q} onChange={setQ} maw={{ xs: 320 }} />
      <PagedRows pages={topics} empty={empty}>
        {({ id, name, description, member_count }) => (
          <Row
            to={`/t/${id}`}
            icon={<Hash size={16} />}
            title={name}
            hint={
              description && (
                <Text inherit lineClamp={1}>
                  {description}
                </Text>
              )
            }
          >
            {t('members.count', { count: member_count })}
          </Row>
        )}
      </PagedRows>
    </Page>
  );
}
