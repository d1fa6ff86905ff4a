import { Checkbox, NumberInput, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ModelProvider } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { DialogForm } from '../parts/form-dialog.tsx';
import { PasswordField } from '../parts/password-field.tsx';
import { filledIn } from '../parts/rules.ts';
import { typedNumber } from '../parts/token-input.tsx';
import { useText } from './texts.ts';

interface ProviderFormProps {
  /** Without it, a new one is added. */
  provider?: ModelProvider;
  onSaved: (provider: ModelProvider) => void;
  onCancel: () => void;
}

export function ProviderForm({ provider, onSaved, onCancel }: ProviderFormProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { name = '', base_url = '', key = 'none', concurrency } = provider ?? {};
  const form = useForm({
    initialValues: { name, base_url, api_key: '', dropsKey: false, concurrency: concurrency ?? '' },
    validate: { name: filledIn, base_url: filledIn },
  });
  const add = useSend('POST /admin/providers', { form, onSuccess: onSaved });
  const change = useSend('PATCH /admin/providers/:id', { form, onSuccess: onSaved });
  const submit = form.onSubmit(({ name, base_url, api_key, dropsKey, concurrency }) => {
    const body = {
      name,
      base_url: base_url.trim(),
      api_key: dropsKey ? null : api_key.trim() || undefined,
      concurrency: typedNumber(concurrency) ?? null,
    };
    if (provider) change.mutate({ params: { id: provider.id }, body });
    else add.mutate({ body });
  });
  return (
    <DialogForm
      onSubmit={submit}
      action={common('save')}
      pending={add.isPending || change.isPending}
      onCancel={onCancel}
    >
      <TextInput
        label={t('providers.name')}
        placeholder={t('providers.name_example')}
        maxLength={100}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        label={t('providers.address')}
        description={t(provider ? 'providers.address_change_hint' : 'providers.address_hint')}
        placeholder="https://api.openai.com/v1"
        type="url"
        autoComplete="off"
        {...form.getInputProps('base_url')}
      />
      <PasswordField
        label={t('providers.key')}
        description={t(key === 'set' ? 'providers.key_kept_hint' : 'providers.key_hint')}
        autoComplete="new-password"
        disabled={form.values.dropsKey}
        {...form.getInputProps('api_key')}
      />
      {key !== 'none' && (
        <Checkbox label={t('providers.drop_key')} {...form.getInputProps('dropsKey', { type: 'checkbox' })} />
      )}
      <NumberInput
        label={t('providers.concurrency')}
        description={t('providers.concurrency_hint')}
        placeholder={t('providers.concurrency_default')}
        min={1}
        allowDecimal={false}
        hideControls
        {...form.getInputProps('concurrency')}
      />
    </DialogForm>
  );
}
