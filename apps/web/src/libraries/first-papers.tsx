import { Button, Group } from '@mantine/core';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Library } from '#contract';
import { Empty } from '../parts/states.tsx';
import { useDialog } from './dialogs.ts';
import { useText } from './texts.ts';

/** What a library without papers says. */
export function FirstPapers({ library }: { library: Library }): ReactNode {
  const t = useText();
  const [, showDialog] = useDialog();
  const { is_running, can_manage, last_synced_at } = library;
  const situation = is_running ? 'running' : !can_manage ? 'reader' : last_synced_at ? 'nothing_found' : 'new';
  const ways = can_manage && (
    <Group gap="xs" justify="center">
      {!is_running && (
        <Button variant="default" onClick={() => showDialog('build')}>
          {t('first.search')}
        </Button>
      )}
      <Button variant="default" onClick={() => showDialog('import')}>
        {t('first.import')}
      </Button>
    </Group>
  );
  return <Empty icon={BookOpen} title={t('first.title')} hint={t(`first.${situation}`)} action={ways} />;
}
