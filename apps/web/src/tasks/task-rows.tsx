import { Anchor, Text } from '@mantine/core';
import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { CalendarClock, Hash, Library } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Owner, Row } from './rows.ts';
import classes from './task-list.module.css';
import { TaskRow } from './task-row.tsx';
import { useListText } from './texts.ts';

const OWNER_ICONS = { topic: Hash, library: Library, other: CalendarClock };
const ROW_HEIGHT = 58;
const ROWS_TO_LOAD_AHEAD = 50;

function GroupHeading({ id, owner, hasMore }: { id: string; owner: Owner; hasMore: boolean }): ReactNode {
  const t = useListText();
  const [params] = useSearchParams();
  const Icon = OWNER_ICONS[owner.type];
  const onlyThis = new URLSearchParams([...params, ['owner', id]]);
  return (
    <div className={classes.heading}>
      <Icon size={15} />
      <h2>
        {owner.type === 'other' ? (
          t('group.other')
        ) : (
          <Link to={`/${owner.type === 'topic' ? 't' : 'libraries'}/${owner.id}`}>{owner.name}</Link>
        )}
      </h2>
      <Text span size="xs" c="dimmed" flex="1 0 auto">
        {owner.type !== 'other' && t(`group.${owner.type}`)}
      </Text>
      {hasMore && (
        <Anchor component={Link} to={`?${onlyThis}`} size="xs" flex="none">
          {t('group.all')}
        </Anchor>
      )}
    </div>
  );
}

interface TaskRowsProps {
  rows: Row[];
  showOwner: boolean;
  onNearEnd?: () => void;
}

/** Only the rows in view are in the page. */
export function TaskRows({ rows, showOwner, onNearEnd }: TaskRowsProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const [scrollMargin, setScrollMargin] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setScrollMargin(list.current!.offsetTop));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => ROW_HEIGHT,
    getItemKey: useCallback((index: number) => rows[index]!.id, [rows]),
    overscan: 8,
    scrollMargin,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  const isNearEnd = (items.at(-1)?.index ?? 0) >= rows.length - ROWS_TO_LOAD_AHEAD;
  useEffect(() => {
    if (isNearEnd) onNearEnd?.();
  }, [isNearEnd, onNearEnd]);

  return (
    <ul ref={list} className={classes.list} style={{ height: virtualizer.getTotalSize() }}>
      {items.map(({ index, key, start }) => {
        const row = rows[index]!;
        return (
          <li key={key} ref={virtualizer.measureElement} data-index={index} style={{ top: start - scrollMargin }}>
            {'owner' in row ? <GroupHeading {...row} /> : <TaskRow task={row} showOwner={showOwner} />}
          </li>
        );
      })}
    </ul>
  );
}
