import { Autocomplete, type AutocompleteProps, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { usePages } from '../api/hooks.ts';

interface PeoplePickerProps extends Omit<AutocompleteProps, 'data'> {
  /** The ids of people who need not be suggested. */
  except?: string[];
}

/** A field for an email address, which suggests colleagues by name or address. */
export function PeoplePicker({ except = [], ...props }: PeoplePickerProps): ReactNode {
  const [q] = useDebouncedValue(props.value?.slice(0, 200), 150);
  const found = usePages('GET /users', { query: { q, limit: Math.min(200, 6 + except.length) } }).data ?? [];
  const names = new Map(found.filter(({ id }) => !except.includes(id)).map(({ email, name }) => [email, name]));
  return (
    <Autocomplete
      data={[...names.keys()]}
      filter={({ options }) => options}
      openOnFocus={false}
      renderOption={({ option }) => (
        <div>
          {names.get(option.value)}
          <Text size="xs" opacity={0.85}>
            {option.value}
          </Text>
        </div>
      )}
      {...props}
    />
  );
}
