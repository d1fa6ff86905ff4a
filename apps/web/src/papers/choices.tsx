import { Box, type BoxProps, SegmentedControl, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../parts/format.ts';
import classes from './papers.module.css';

interface ChoicesProps extends BoxProps {
  label: string;
  choices: { value: string; label: string; count?: number }[];
  value: string;
  onChange: (value: string) => void;
}

/** One of a few parts of a list, each with its size. */
export function Choices({ label, choices, value, onChange, ...box }: ChoicesProps): ReactNode {
  const format = useFormat();
  const data = choices.map(({ value, label, count }) => ({
    value,
    label: (
      <>
        {label}{' '}
        <Text span inherit c="dimmed" fw={400} ml={count === undefined ? 0 : 2}>
          {count !== undefined && format.number(count)}
        </Text>
      </>
    ),
  }));
  return (
    <Box className={classes.choices} {...box}>
      <SegmentedControl aria-label={label} withItemsBorders={false} data={data} value={value} onChange={onChange} />
    </Box>
  );
}
