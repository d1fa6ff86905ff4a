import { Button, Group, type GroupProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../parts/format.ts';

interface ChoicesProps extends Omit<GroupProps, 'onChange'> {
  label: string;
  choices: { value: string; label: string; count?: number }[];
  value: string;
  onChange: (value: string) => void;
}

/** One of a few parts of a list, each with its size. */
export function Choices({ label, choices, value, onChange, ...props }: ChoicesProps): ReactNode {
  const format = useFormat();
  return (
    <Group role="group" aria-label={label} gap={2} {...props}>
      {choices.map((choice) => (
        <Button
          key={choice.value}
          variant="subtle"
          color="gray"
          px={10}
          h={32}
          c="var(--mantine-color-text)"
          bg={choice.value === value ? 'var(--selected)' : undefined}
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}{' '}
          {choice.count !== undefined && (
            <Text span inherit c="dimmed" fw={400} ml={6}>
              {format.number(choice.count)}
            </Text>
          )}
        </Button>
      ))}
    </Group>
  );
}
