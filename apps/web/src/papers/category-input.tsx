import { type ComboboxItem, type OptionsFilter, TagsInput, type TagsInputProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CATEGORY_NAMES } from './categories.ts';
import { useText } from './texts.ts';

const CODES = [...CATEGORY_NAMES.keys()];

const byCodeOrName: OptionsFilter = ({ options, search }) =>
  (options as ComboboxItem[]).filter(({ value }) =>
    `${value} ${CATEGORY_NAMES.get(value)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

/** Suggests categories by code or name. Any code can be typed, since arXiv adds some now and then. */
export function CategoryInput(props: TagsInputProps): ReactNode {
  const t = useText();
  return (
    <TagsInput
      label={t('categories')}
      placeholder={t('categories_placeholder')}
      data={CODES}
      filter={byCodeOrName}
      renderOption={({ option: { value } }) => (
        <span>
          {value}{' '}
          <Text span inherit c="dimmed" lang="en">
            {CATEGORY_NAMES.get(value)}
          </Text>
        </span>
      )}
      {...props}
    />
  );
}
