import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';

interface ProviderSelectProps {
  value?: string | null;
  onChange: (providerId: string | null) => void;
  error?: ReactNode;
  disabled?: boolean;
}

/** Pins a topic or library to one model provider. Shows nothing in a lab that has none to choose. */
export function ProviderSelect({ value, onChange, error, disabled }: ProviderSelectProps): ReactNode {
  const t = useCommonText();
  const providers = useApi('GET /models').data?.providers ?? [];
  if (providers.length === 0) return null;
  const choices = providers.map(({ id, name, chat_model }) => ({
    value: id,
    label: `${name} (${chat_model ?? t('provider.no_model')})`,
    disabled: !chat_model,
  }));
  return (
    <NativeSelect
      label={t('provider.label')}
      description={t('provider.hint')}
      data={[{ value: '', label: t('provider.any') }, ...choices]}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value || null)}
      error={error}
      disabled={disabled}
    />
  );
}
