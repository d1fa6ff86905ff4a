import { Button, Stack, Text } from '@mantine/core';
import { Library as LibraryIcon, Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Library } from '#contract';
import { type Pages, usePages, useSend } from '../api/hooks.ts';
import { confirm } from '../parts/confirm.ts';
import { DialogButton } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

interface LibraryRowsProps {
  pages: Pages<Library>;
  empty: ReactNode;
  opens?: boolean;
  children: (library: Library) => ReactNode;
}

function LibraryRows({ pages, empty, opens, children }: LibraryRowsProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const facts = ({ visibility, counts: { kept } }: Library): string =>
    `${t(`libraries.${visibility}`)} · ${t('libraries.papers', { count: kept, amount: format.number(kept) })}`;
  return (
    <PagedRows pages={pages} empty={empty}>
      {(library) => (
        <Row
          to={opens ? `/libraries/${library.id}` : undefined}
          icon={<LibraryIcon size={16} />}
          title={library.name}
          hint={facts(library)}
        >
          {children(library)}
        </Row>
      )}
    </PagedRows>
  );
}

function LibraryChooser({ onLinked }: { onLinked: () => void }): ReactNode {
  const t = useText();
  const { id, libraries: linked } = useTopic();
  const [q, setQ] = useState('');
  const pages = usePages('GET /libraries', { query: { q: q || undefined, limit: 20 } });
  const link = useSend('PUT /projects/:id/libraries/:library_id', { onSuccess: onLinked });
  const empty = <Empty icon={LibraryIcon} title={t('libraries.none_found')} hint={t('libraries.none_found_hint')} />;
  return (
    <Stack gap="sm">
      <Text c="dimmed" size="sm">
        {t('libraries.link_hint')}
      </Text>
      <SearchField label={t('libraries.search')} value={q} onChange={setQ} data-autofocus />
      <LibraryRows pages={pages} empty={empty}>
        {({ id: library_id, visibility, can_manage }) => {
          if (linked.some((library) => library.id === library_id)) return t('libraries.linked');
          if (visibility === 'personal' && !can_manage) return t('libraries.not_mine');
          return (
            <Button variant="default" size="xs" onClick={() => link.mutate({ params: { id, library_id } })}>
              {t('libraries.link_action')}
            </Button>
          );
        }}
      </LibraryRows>
    </Stack>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { id } = useTopic();
  const pages = usePages('GET /libraries', { query: { project_id: id } });
  const unlink = useSend('DELETE /projects/:id/libraries/:library_id');
  const askToUnlink = ({ id: library_id, name }: Library): void =>
    confirm({
      title: t('libraries.unlink_title', { name }),
      message: t('libraries.unlink_message'),
      action: t('libraries.unlink'),
      onConfirm: () => unlink.mutate({ params: { id, library_id } }),
    });
  const actions = (
    <>
      <Button component={Link} to={`/libraries/new?project_id=${id}`} variant="default">
        {t('libraries.new')}
      </Button>
      <DialogButton label={t('libraries.link')} leftSection={<Link2 size={16} />} width="lg">
        {(close) => <LibraryChooser onLinked={close} />}
      </DialogButton>
    </>
  );
  const empty = <Empty icon={LibraryIcon} title={t('libraries.empty')} hint={t('libraries.empty_hint')} />;
  return (
    <Section title={t('libraries.title')} description={t('libraries.about')} actions={actions}>
      <LibraryRows pages={pages} empty={empty} opens>
        {(library) => (
          <Button variant="default" size="xs" onClick={() => askToUnlink(library)}>
            {t('libraries.unlink')}
          </Button>
        )}
      </LibraryRows>
    </Section>
  );
}
