import { Checkbox, Group, Text, Tooltip, VisuallyHidden } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { difference, union } from 'es-toolkit';
import { memo, type ReactNode, useCallback, useRef, useState } from 'react';
import type { Library, LibraryPaper } from '#contract';
import { paperPage } from './addresses.ts';
import { Marks } from './marks.tsx';
import { MathsText } from './maths-text.tsx';
import { DecisionButtons, WriteArticles } from './paper-actions.tsx';
import { PaperList, PaperRow } from './paper-list.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';

const MOST_AT_ONCE = 1000;

interface RowProps {
  libraryId: string;
  paper: LibraryPaper;
  isTicked: boolean;
  onTick?: (id: string, isTicked: boolean, isRange: boolean) => void;
}

const Row = memo(function Row({ libraryId, paper, isTicked, onTick }: RowProps): ReactNode {
  const t = useText();
  const summary = (paper.status === 'excluded' && !paper.by_hand && paper.reason) || paper.tldr;
  return (
    <PaperRow
      paper={paper}
      to={paperPage(libraryId, paper.id)}
      facts={[paper.year, paper.venue]}
      checkbox={
        onTick && (
          <Checkbox
            size="xs"
            mt={3}
            aria-label={t('select', { title: paper.title })}
            checked={isTicked}
            onChange={({ nativeEvent }) => onTick(paper.id, !isTicked, (nativeEvent as MouseEvent).shiftKey)}
          />
        )
      }
      aside={
        paper.score !== null && (
          <Tooltip label={[t('relevance'), paper.reason].filter(Boolean).join(' · ')} multiline maw={320}>
            <Text size="xs" c="dimmed" mt={2} visibleFrom="xs" style={{ fontVariantNumeric: 'tabular-nums' }}>
              <VisuallyHidden>{t('relevance')} </VisuallyHidden>
              {paper.score.toFixed(2)}
            </Text>
          </Tooltip>
        )
      }
    >
      {summary && (
        <Text size="sm" mt={4} lineClamp={2}>
          <MathsText>{summary}</MathsText>
        </Text>
      )}
      <Marks paper={paper} inList />
    </PaperRow>
  );
});

/** A library's papers. Its curators tick some, a range with Shift, to keep, exclude or write about them. */
export function LibraryPapers({ library, papers }: { library: Library; papers: LibraryPaper[] }): ReactNode {
  const t = useText();
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const lastTicked = useRef<string>(null);
  const clear = (): void => setTickedIds([]);
  useHotkeys([['Escape', clear]], []);

  const tick = useCallback(
    (id: string, isTicked: boolean, isRange: boolean) => {
      const ids = papers.map((paper) => paper.id);
      const ends = [id, isRange ? lastTicked.current : id].map((end) => ids.indexOf(end!)).filter((end) => end >= 0);
      const range = ids.slice(Math.min(...ends), Math.max(...ends) + 1);
      setTickedIds((before) => (isTicked ? union : difference)(before, range));
      lastTicked.current = id;
    },
    [papers],
  );

  const ticked = new Set(tickedIds);
  const selection = papers.filter(({ id }) => ticked.has(id));
  const isAll = selection.length === papers.length;
  return (
    <div>
      {papers.some(({ ranked_by }) => ranked_by === 'keywords') && (
        <Text size="sm" c="dimmed" my={6}>
          {t('keyword_ranked_notice')}
        </Text>
      )}
      {library.can_manage && (
        <Group gap="xs" className={classes.selection}>
          <Checkbox
            size="xs"
            mr="auto"
            label={selection.length > 0 ? t('selected', { count: selection.length }) : t('select_all')}
            checked={isAll}
            indeterminate={selection.length > 0 && !isAll}
            onChange={() => setTickedIds(isAll ? [] : papers.map(({ id }) => id))}
          />
          {selection.length > MOST_AT_ONCE ? (
            <Text size="xs" c="var(--mantine-color-red-text)" role="alert">
              {t('too_many', { most: MOST_AT_ONCE })}
            </Text>
          ) : (
            <>
              <DecisionButtons libraryId={library.id} papers={selection} onDecided={clear} size="xs" />
              <WriteArticles libraryId={library.id} papers={selection} size="xs" />
            </>
          )}
          {selection.length === 0 && (
            <Text size="xs" c="dimmed" visibleFrom="sm">
              {t('keys')}
            </Text>
          )}
        </Group>
      )}
      <PaperList>
        {papers.map((paper) => (
          <Row
            key={paper.id}
            libraryId={library.id}
            paper={paper}
            isTicked={ticked.has(paper.id)}
            onTick={library.can_manage ? tick : undefined}
          />
        ))}
      </PaperList>
    </div>
  );
}
