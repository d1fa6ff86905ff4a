import { Paper, Stack, Text, Title } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Highlighted } from './highlighted.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';
import { VectorNotice } from './vector-notice.tsx';

const HEADING = '## ';

interface FullTextProps {
  documentId: string;
  libraryId: string;
}

function Passages({ documentId, libraryId, q }: FullTextProps & { q: string }): ReactNode {
  const t = useText();
  const found = useApi(
    'GET /documents/:id/passages',
    { params: { id: documentId }, query: { q, library_id: libraryId, limit: 20 } },
    { placeholderData: (previous) => previous, refetchOnWindowFocus: false },
  );
  return (
    <Loaded query={found}>
      {({ items, vectors }) => (
        <Stack gap="sm">
          <VectorNotice vectors={vectors} />
          {items.length === 0 && <Empty icon={SearchX} title={t('no_passage')} hint={t('no_passage_hint')} />}
          {items.map(({ number, page, section, snippet }) => (
            <Paper key={number} component="article" withBorder p="md">
              <Text size="xs" c="dimmed" mb={4}>
                {[t('page', { page }), section].filter(Boolean).join(' · ')}
              </Text>
              <Text lh={1.65}>
                <Highlighted snippet={snippet} />
              </Text>
            </Paper>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

function WholeText({ documentId }: { documentId: string }): ReactNode {
  const whole = useApi('GET /documents/:id/text', { params: { id: documentId } }, { staleTime: 'static' });
  return (
    <Loaded query={whole}>
      {({ text }) => (
        <div className={classes.reading}>
          {text.split('\n\n').map((block, place) =>
            block.startsWith(HEADING) ? (
              <Title key={place} order={2} mt="xl">
                {block.slice(HEADING.length)}
              </Title>
            ) : (
              <p key={place}>{block}</p>
            ),
          )}
        </div>
      )}
    </Loaded>
  );
}

export function FullText(props: FullTextProps): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  return (
    <Stack gap="sm">
      <SearchField label={t('find_passages')} value={q} onChange={setQ} />
      {q ? <Passages {...props} q={q} /> : <WholeText documentId={props.documentId} />}
    </Stack>
  );
}
