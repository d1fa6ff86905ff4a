import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { Network, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Concept } from '#contract';
import { usePages } from '../api/hooks.ts';
import { useLibrary } from '../libraries/current.ts';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { conceptPage } from './addresses.ts';
import { MathsText } from './maths-text.tsx';
import { useText } from './texts.ts';

const CATEGORIES = ['method', 'problem', 'dataset', 'metric', 'other'] as const satisfies Concept['category'][];

export function Component(): ReactNode {
  const t = useText();
  const { id } = useLibrary();
  const [q, setQ] = useUrlState('q');
  const [chosen, setCategory] = useUrlState('category');
  const category = CATEGORIES.find((each) => each === chosen);
  const concepts = usePages('GET /libraries/:id/concepts', { params: { id }, query: { q: q || undefined, category } });
  const empty =
    q || category ? (
      <Empty icon={SearchX} title={t('concept.no_match')} hint={t('no_match_hint')} />
    ) : (
      <Empty icon={Network} title={t('concept.none')} hint={t('concept.none_hint')} />
    );
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SearchField label={t('concept.search')} value={q} onChange={setQ} flex="1 1 10rem" maw={360} />
        <NativeSelect
          aria-label={t('concept.kind')}
          w={140}
          data={[
            { value: '', label: t('concept.all_kinds') },
            ...CATEGORIES.map((value) => ({ value, label: t(`concept.category.${value}`) })),
          ]}
          value={category ?? ''}
          onChange={(event) => setCategory(event.currentTarget.value)}
        />
      </Group>
      <PagedRows pages={concepts} empty={empty}>
        {(concept) => (
          <Row
            to={conceptPage(id, concept.id)}
            title={concept.name}
            hint={concept.definition && <MathsText>{concept.definition}</MathsText>}
          >
            <Text size="xs" c="dimmed">
              {concept.category && `${t(`concept.category.${concept.category}`)} · `}
              {t('paper_count', { count: concept.paper_count })}
            </Text>
          </Row>
        )}
      </PagedRows>
    </Stack>
  );
}
