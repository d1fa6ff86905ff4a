import { Switch, TagsInput, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { AuthorProfile } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { listInputProps } from '../papers/list-input.ts';
import { DialogForm } from '../parts/form-dialog.tsx';
import { notify, warn } from '../parts/notify.ts';
import { useText } from './texts.ts';

// A comma can be part of a name or an address.
const SEPARATORS = [';', '；'];

export function AuthorProfileForm({ profile, onDone }: { profile: AuthorProfile; onDone: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const form = useForm({
    initialValues: { ...profile, orcid: profile.orcid ?? '' },
    validate: { name_variants: isNotEmpty(common('required')) },
  });
  const save = useSend('PUT /me/author-profile', {
    form,
    onSuccess({ orcid_error: reason }) {
      if (reason) warn(t('profile.orcid_failed', { reason }));
      else notify(common('saved'));
      onDone();
    },
  });
  return (
    <DialogForm
      action={t('profile.save')}
      pending={save.isPending}
      onCancel={onDone}
      onSubmit={form.onSubmit((values) => save.mutate({ body: { ...values, orcid: values.orcid.trim() || null } }))}
    >
      {(['name_variants', 'affiliations'] as const).map((field) => (
        <TagsInput
          key={field}
          label={t(`profile.${field}`)}
          description={t(`profile.${field}_hint`)}
          maxTags={20}
          {...listInputProps(form, field)}
          splitChars={SEPARATORS}
        />
      ))}
      <TextInput
        label={t('profile.orcid')}
        description={t('profile.orcid_hint')}
        placeholder="0000-0002-1825-0097"
        {...form.getInputProps('orcid')}
      />
      <Switch label={t('profile.auto_sync')} {...form.getInputProps('auto_sync', { type: 'checkbox' })} />
    </DialogForm>
  );
}
