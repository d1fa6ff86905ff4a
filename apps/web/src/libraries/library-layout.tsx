import { Button, Menu, Text } from '@mantine/core';
import { Download, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import type { ExportFormat, Library } from '#contract';
import { urlOf } from '#contract/client';
import { useApi } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { BuildDialog } from './build-dialog.tsx';
import { useLibrary, useTrail } from './current.ts';
import { useDialog } from './dialogs.ts';
import { Importer } from './importer.tsx';
import { LibraryLine } from './library-line.tsx';
import { RunningTask } from './running-task.tsx';
import { useText } from './texts.ts';

const FORMATS: Record<ExportFormat, string> = { bibtex: 'BibTeX', ris: 'RIS', csv: 'CSV' };

function ExportMenu({ library }: { library: Library }): ReactNode {
  const t = useText();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<Download size={15} />}>
          {t('export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t('paper_count', { count: library.counts.kept })}</Menu.Label>
        {(Object.keys(FORMATS) as ExportFormat[]).map((format) => (
          <Menu.Item
            key={format}
            component="a"
            download
            href={urlOf('GET /libraries/:id/export', { params: { id: library.id }, query: { format } })}
          >
            {FORMATS[format]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const library = useLibrary();
  const [, showDialog] = useDialog();
  const { id, can_manage, counts, is_running, last_synced_at } = library;
  const state = useApi('GET /libraries/:id/ingest/state', { params: { id } }, { refetchInterval: is_running && 3000 });
  const tabs = can_manage ? (['concepts', 'tasks', 'settings'] as const) : (['concepts'] as const);
  const isNew = counts.total === 0 && !last_synced_at;
  return (
    <Page
      title={library.name}
      trail={useTrail()}
      description={
        <>
          <Text inherit lineClamp={2} maw={720} title={library.definition.statement}>
            {library.definition.statement}
          </Text>
          <LibraryLine library={library} lastRun={state.data?.last_run} />
        </>
      }
      actions={
        <>
          {can_manage && (
            <Button variant="default" leftSection={<Upload size={15} />} onClick={() => showDialog('import')}>
              {t('import.open')}
            </Button>
          )}
          {counts.kept > 0 && <ExportMenu library={library} />}
          {can_manage && !is_running && (
            <Button variant={isNew ? 'filled' : 'default'} onClick={() => showDialog('build')}>
              {t(last_synced_at ? 'build.update' : 'build.open')}
            </Button>
          )}
        </>
      }
    >
      {is_running && state.data && <RunningTask state={state.data} isBuilt={Boolean(last_synced_at)} />}
      <TabLinks
        label={library.name}
        tabs={[
          { to: `/libraries/${id}`, label: t('tab.papers'), end: true },
          ...tabs.map((tab) => ({ to: `/libraries/${id}/${tab}`, label: t(`tab.${tab}`) })),
        ]}
      />
      <Outlet />
      {can_manage && (
        <>
          <BuildDialog library={library} />
          <Importer library={library} />
        </>
      )}
    </Page>
  );
}
