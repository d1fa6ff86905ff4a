import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LibraryPaper } from '#contract';
import { useText } from './texts.ts';

/** What sets a paper apart from the others of its library. A list also says what there is to read. */
export function Marks({ paper, inList = false }: { paper: LibraryPaper; inList?: boolean }): ReactNode {
  const t = useText();
  const isExcluded = paper.status === 'excluded';
  const marks = [
    inList && paper.retracted && (['retracted', 'red'] as const),
    paper.status === 'candidate' && (['candidate', 'yellow'] as const),
    isExcluded && ([paper.by_hand ? 'excluded_by_hand' : 'excluded', 'orange'] as const),
    inList && paper.has_article && (['article', 'brand'] as const),
    inList && paper.has_full_text && (['full_text', 'gray'] as const),
    paper.by_hand && !isExcluded && paper.origin !== 'import' && (['kept_by_hand', 'green'] as const),
    paper.ranked_by === 'keywords' && (['keyword_ranked', 'gray'] as const),
  ].filter((mark) => mark !== false);
  if (marks.length === 0) return null;
  return (
    <Group gap={4} mt={6}>
      {marks.map(([name, color]) => (
        <Badge key={name} color={color} size="sm">
          {t(`mark.${name}`)}
        </Badge>
      ))}
    </Group>
  );
}
