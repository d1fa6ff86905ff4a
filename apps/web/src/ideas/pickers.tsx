import { type ComboboxItem, MultiSelect, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { uniqBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { ProjectDetail } from '#contract';
import { api } from '../api/client.ts';
import { errorText } from '../parts/errors.ts';
import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

type Pickable = 'idea' | 'paper' | 'concept';

async function find(type: Pickable, { id, libraries }: ProjectDetail, q: string): Promise<ComboboxItem[]> {
  const query = { q: q || undefined, limit: 20 };
  const sources = {
    idea: () => [api('GET /projects/:id/ideas', { params: { id }, query: { ...query, sort: 'rating' } })],
    paper: () =>
      libraries.map(({ id }) =>
        api('GET /libraries/:id/papers', { params: { id }, query: { ...query, status: 'kept' } }),
      ),
    concept: () => libraries.map(({ id }) => api('GET /libraries/:id/concepts', { params: { id }, query })),
  };
  const pages = await Promise.all(sources[type]());
  return pages.flatMap(({ items }) =>
    items.map((item) => ({ value: item.id, label: 'name' in item ? item.name : item.title })),
  );
}

interface PickerProps<Value> {
  type: Pickable;
  label: string;
  description?: string;
  placeholder?: string;
  clearable?: boolean;
  error?: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
}

/** The server searches, and what is chosen stays among the options. */
function useSearch(type: Pickable, chosen: ComboboxItem[]) {
  const t = useText();
  const topic = useTopic();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(chosen.some(({ label }) => label === typed) ? '' : typed.trim().slice(0, 200), 200);
  const { data, error } = useQuery({
    queryKey: ['choices', type, topic.id, q],
    queryFn: () => find(type, topic, q),
    placeholderData: keepPreviousData,
  });
  const options = uniqBy([...chosen, ...(data ?? [])], ({ value }) => value);
  return {
    data: options,
    searchable: true,
    placeholder: t('picker.search'),
    onSearchChange: setTyped,
    filter: () => options,
    nothingFoundMessage: error ? errorText(error) : data && t('picker.none'),
  };
}

export function PickOne({ type, value, onChange, ...input }: PickerProps<ComboboxItem | null>): ReactNode {
  const search = useSearch(type, value ? [value] : []);
  return (
    <Select
      {...search}
      {...input}
      allowDeselect={false}
      value={value?.value ?? null}
      onChange={(_, option) => onChange(option)}
    />
  );
}

export function PickMany({
  type,
  value,
  onChange,
  ...input
}: PickerProps<ComboboxItem[]> & { maxValues?: number }): ReactNode {
  const search = useSearch(type, value);
  return (
    <MultiSelect
      {...search}
      {...input}
      value={value.map((item) => item.value)}
      onChange={(ids) => onChange(ids.map((id) => search.data.find((item) => item.value === id)!))}
    />
  );
}
