import { Button, type ComboboxItem } from '@mantine/core';
import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { Empty, Loaded } from '../parts/states.tsx';
import { useText } from './texts.ts';

/** Loads my topics as the options of a select. Someone who has none is sent to create one. */
export function TopicChoice({ children }: { children: (topics: ComboboxItem[]) => ReactNode }): ReactNode {
  const t = useText();
  const topics = usePages('GET /projects', { query: { limit: 200 } });
  const create = (
    <Button component={Link} to="/topics" variant="default">
      {t('topic.create')}
    </Button>
  );
  return (
    <Loaded
      query={topics}
      empty={<Empty icon={Hash} title={t('topic.none')} hint={t('topic.none_hint')} action={create} />}
    >
      {(items) => children(items.map(({ id, name }) => ({ value: id, label: name })))}
    </Loaded>
  );
}
