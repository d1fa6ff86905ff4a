import { Anchor, Group } from '@mantine/core';
import { Globe, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { IngestState, Library } from '#contract';
import { Time } from '../parts/time.tsx';
import { useText } from './texts.ts';

/** Who can read a library, whose it is, and how fresh. */
export function LibraryLine({ library, lastRun }: { library: Library; lastRun?: IngestState['last_run'] }): ReactNode {
  const t = useText();
  const { visibility, creator, definition, last_synced_at } = library;
  const Icon = visibility === 'public' ? Globe : Lock;
  const updated = last_synced_at && (
    <span>
      {t('updated')} <Time at={last_synced_at} />
    </span>
  );
  return (
    <Group component="span" mt={6} fz="xs" style={{ gap: '2px 14px' }}>
      <Group component="span" gap={4}>
        <Icon size={12} />
        {t(`visibility.${visibility}`)}
      </Group>
      <span>{creator.name}</span>
      {definition.categories.length > 0 && <span>{definition.categories.join(', ')}</span>}
      {updated && lastRun?.can_open ? (
        <Anchor component={Link} to={`/tasks/${lastRun.voyage_id}`} inherit>
          {updated}
        </Anchor>
      ) : (
        updated
      )}
    </Group>
  );
}
