import { Button, Text } from '@mantine/core';
import { Hash, Library, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '#contract';
import { TRASH_DAYS } from '#contract/statuses';
import { type Pages, usePages, useSend } from '../api/hooks.ts';
import { useFormat } from '../parts/format.ts';
import { Page, Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { useText } from './texts.ts';

const TRASH_MILLISECONDS = TRASH_DAYS * 86_400_000;

interface TrashedProps {
  of: 'topics' | 'libraries';
  icon: LucideIcon;
  pages: Pages<Pick<Project, 'id' | 'name' | 'trashed_at'>>;
  restoreBy: 'POST /projects/:id/restore' | 'POST /libraries/:id/restore';
}

function Trashed({ of, icon: Icon, pages, restoreBy }: TrashedProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const restore = useSend(restoreBy, { success: t('trash.restored') });
  const lastDay = (trashedAt: string): string =>
    format.date(new Date(Date.parse(trashedAt) + TRASH_MILLISECONDS).toISOString());
  const empty = (
    <Text c="dimmed" size="sm">
      {t(`trash.no_${of}`)}
    </Text>
  );
  return (
    <Section title={t(`trash.${of}`)}>
      <PagedRows pages={pages} empty={empty}>
        {({ id, name, trashed_at }) => (
          <Row icon={<Icon size={16} />} title={name} hint={t('trash.until', { date: lastDay(trashed_at!) })}>
            <Button
              variant="default"
              size="xs"
              loading={restore.isPending && restore.variables.params.id === id}
              onClick={() => restore.mutate({ params: { id } })}
            >
              {t('trash.restore')}
            </Button>
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const topics = usePages('GET /projects', { query: { trashed: true } });
  const libraries = usePages('GET /libraries', { query: { trashed: true } });
  return (
    <Page title={t('trash.title')} description={t('trash.about', { days: TRASH_DAYS })} width="narrow">
      <Trashed of="topics" icon={Hash} pages={topics} restoreBy="POST /projects/:id/restore" />
      <Trashed of="libraries" icon={Library} pages={libraries} restoreBy="POST /libraries/:id/restore" />
    </Page>
  );
}
