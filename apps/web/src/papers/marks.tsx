import { Badge, Group, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LibraryPaper } from '#contract';
import { useText } from './texts.ts';

/** What sets a paper apart from the others of its library. */
export function Marks({ paper }: { paper: LibraryPaper }): ReactNode {
  const t = useText();
  const isExcluded = paper.status === 'excluded';
  const marks = [
    paper.retracted && (['retracted', 'red'] as const),
    paper.status === 'candidate' && (['candidate', 'yellow'] as const),
    isExcluded && ([paper.by_hand ? 'excluded_by_hand' : 'excluded', 'orange'] as const),
    paper.has_article && (['article', 'brand'] as const),
    paper.has_full_text && (['full_text', 'gray'] as const),
    paper.by_hand && !isExcluded && ([paper.origin === 'import' ? 'added_by_hand' : 'kept_by_hand', 'gray'] as const),
  ].filter((mark) => mark !== false);
  if (marks.length === 0 && paper.ranked_by !== 'keywords') return null;
  return (
    <Group gap={4} mt={6}>
      {marks.map(([name, color]) => (
        <Badge key={name} color={color} size="sm">
          {t(`mark.${name}`)}
        </Badge>
      ))}
      {paper.ranked_by === 'keywords' && (
        <Tooltip label={t('keyword_ranked_hint')} multiline maw={280}>
          <Badge color="gray" size="sm">
            {t('mark.keyword_ranked')}
          </Badge>
        </Tooltip>
      )}
    </Group>
  );
}
