import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { LogLine } from '#contract';
import { useText } from '../texts.ts';
import { Line } from './lines.tsx';
import classes from './terminal.module.css';

const LINE_HEIGHT = 20;
const NEAR_THE_END = 8;

interface ScreenProps {
  /** May grow in place. */
  lines: LogLine[];
  search: RegExp | undefined;
  isFollowing: boolean;
  onFollowingChange: (isFollowing: boolean) => void;
  /** Shown below the lines. */
  children: ReactNode;
}

/** Only the lines in view are in the page. Scrolling up stops following, and reaching the end resumes it. */
export function Screen({ lines, search, isFollowing, onFollowingChange, children }: ScreenProps): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    initialOffset: () => (isFollowing ? lines.length * LINE_HEIGHT : 0),
    overscan: 12,
    useFlushSync: false,
  });

  useLayoutEffect(() => {
    const element = scroller.current!;
    // The reader may just have scrolled up, with the scroll event still to come.
    if (isFollowing && !hasLeftTheEnd(element)) {
      element.scrollTop = element.scrollHeight;
      lastTop.current = element.scrollTop;
    }
  });

  const distanceToEnd = (element: HTMLElement): number =>
    element.scrollHeight - element.clientHeight - element.scrollTop;
  const hasLeftTheEnd = (element: HTMLElement): boolean =>
    element.scrollTop < lastTop.current && distanceToEnd(element) > NEAR_THE_END;

  function onScroll(): void {
    const element = scroller.current!;
    if (hasLeftTheEnd(element)) onFollowingChange(false);
    else if (element.scrollTop > lastTop.current && distanceToEnd(element) <= NEAR_THE_END) onFollowingChange(true);
    lastTop.current = element.scrollTop;
  }

  const toggle = useCallback(
    (id: number) => {
      onFollowingChange(false);
      setOpened((opened) => opened.symmetricDifference(new Set([id])));
    },
    [onFollowingChange],
  );

  const items = virtualizer.getVirtualItems();
  return (
    <div
      ref={scroller}
      role="log"
      aria-live="off"
      aria-label={t('tab.terminal')}
      tabIndex={0}
      className={classes.screen}
      onScroll={onScroll}
    >
      <div style={{ height: virtualizer.getTotalSize(), position: 'relative' }}>
        <div style={{ position: 'absolute', insetInline: 0, top: items[0]?.start }}>
          {items.map(({ index }) => (
            <div key={index} ref={virtualizer.measureElement} data-index={index}>
              <Line line={lines[index]!} search={search} isOpen={opened.has(lines[index]!.id)} onToggle={toggle} />
            </div>
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
