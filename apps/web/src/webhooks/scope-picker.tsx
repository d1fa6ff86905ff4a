import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQueries } from '@tanstack/react-query';
import { uniqBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { useApi } from '../api/hooks.ts';
import { useText } from './texts.ts';

interface ScopePickerProps extends MultiSelectProps {
  of: 'projects' | 'libraries';
}

/** The server searches, and names what is chosen. */
export function ScopePicker({ of, value = [], ...input }: ScopePickerProps): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.trim().slice(0, 200), 200);
  const found = useApi(
    `GET /${of}`,
    { query: { q: q || undefined, limit: 20 } },
    { placeholderData: keepPreviousData },
  );
  const chosen = useQueries({
    queries: value.map((id) => ({
      queryKey: ['name', of, id],
      queryFn: () => api(`GET /${of}/:id`, { params: { id } }),
    })),
  }).map(({ data, isError }, at) => ({ id: value[at]!, name: data?.name ?? (isError ? t('form.gone') : '…') }));
  const options = uniqBy([...(found.data?.items ?? []), ...chosen], ({ id }) => id).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return (
    <MultiSelect searchable data={options} filter={() => options} onSearchChange={setTyped} value={value} {...input} />
  );
}
