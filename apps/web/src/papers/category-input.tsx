import { type ComboboxItem, type OptionsFilter, Pill, TagsInput, type TagsInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { CATEGORY_NAMES, categoryLabel } from './categories.ts';
import { useText } from './texts.ts';

const CODES = [...CATEGORY_NAMES.keys()];

const properCase = (typed: string): string => CODES.find((code) => code.toLowerCase() === typed.toLowerCase()) ?? typed;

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
      placeholder={props.value?.length ? undefined : t('categories_placeholder')}
      data={CODES}
      filter={byCodeOrName}
      selectFirstOptionOnChange
      renderOption={({ option }) => categoryLabel(option.value)}
      renderPill={({ value, onRemove }) => (
        <Pill withRemoveButton onRemove={onRemove}>
          {CATEGORY_NAMES.has(value!) ? categoryLabel(value!) : t('unknown_category', { code: value! })}
        </Pill>
      )}
      {...props}
      onChange={(codes) => props.onChange?.(codes.map(properCase))}
    />
  );
}
