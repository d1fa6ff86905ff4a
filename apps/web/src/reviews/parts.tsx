import { Anchor, Button, Center, Paper, SegmentedControl, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useCommonText } from '../i18n/common.ts';
import { sourceLine } from '../manuscripts/addresses.ts';
import { useManuscript } from '../manuscripts/manuscript.ts';
import { Section } from '../parts/page.tsx';
import classes from './reviews.module.css';
import { useText } from './texts.ts';

const ROWS_AT_ONCE = 100;
/** Of a table with nothing to attend to, so that it does not bury what follows. */
const QUIET_ROWS = 4;

/** Rounded down, so that 5.999 does not read as the 6 that would pass. */
export const ratingText = (rating: number): string => (Math.floor(rating * 10 + 1e-9) / 10).toFixed(1);

export function PlaceLink({ file, line }: { file: string; line: number }): ReactNode {
  return (
    <Anchor component={Link} to={sourceLine(useManuscript(), file, line)} className={classes.place} underline="always">
      {file}:{line}
    </Anchor>
  );
}

export function Aside({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" inherit c="dimmed">
      {children}
    </Text>
  );
}

interface ChecksProps<Item> {
  title: string;
  description?: string;
  /** Headings, each with its width. */
  columns: [string, string?][];
  items: Item[];
  /** The most urgent come first, and those of no urgency are shown on request. */
  urgencyOf?: (item: Item) => number;
  empty: string;
  children: (item: Item) => ReactNode;
}

export function Checks<Item>({
  title,
  description,
  columns,
  items,
  urgencyOf = () => 1,
  empty,
  children,
}: ChecksProps<Item>): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [choice, setChoice] = useState<string>();
  const [more, setMore] = useState(0);
  const open = items.filter((item) => urgencyOf(item) > 0).toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const limit = (open.length > 0 ? ROWS_AT_ONCE : QUIET_ROWS) + more;
  const isMixed = open.length > 0 && open.length < items.length;
  const shown = open.length > 0 && choice !== 'all' ? open : items;
  const filter = isMixed && (
    <SegmentedControl
      size="xs"
      aria-label={t('filter.label', { title })}
      value={choice ?? 'open'}
      onChange={setChoice}
      data={[
        { value: 'open', label: t('filter.open', { number: open.length }) },
        { value: 'all', label: t('filter.all', { number: items.length }) },
      ]}
    />
  );
  return (
    <Section title={title} description={items.length > 0 ? description : empty} actions={filter}>
      {items.length > 0 && (
        <Paper withBorder>
          <Table className={classes.table} borderColor="var(--line)" verticalSpacing="xs" horizontalSpacing="md">
            <Table.Thead>
              <Table.Tr>
                {columns.map(([heading, width]) => (
                  <Table.Th key={heading} w={width}>
                    {heading}
                  </Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {shown.slice(0, limit).map((item) => (
                <Table.Tr key={items.indexOf(item)}>{children(item)}</Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Paper>
      )}
      {shown.length > limit && (
        <Center>
          <Button variant="default" onClick={() => setMore(more + ROWS_AT_ONCE)}>
            {common('load_more')}
          </Button>
        </Center>
      )}
    </Section>
  );
}
