import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { LanguageSelect } from '../parts/language-select.tsx';
import { Section } from '../parts/page.tsx';
import { PasswordField } from '../parts/password-field.tsx';
import { filledIn, MIN_PASSWORD_LENGTH, newPassword } from '../parts/rules.ts';
import { SaveButton } from '../parts/save-button.tsx';
import { useText } from './texts.ts';

function Profile(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { name, email, language } = useMe();
  const form = useForm({ initialValues: { name, language }, validate: { name: filledIn } });
  const save = useSend('PATCH /me', { form, success: common('saved') });
  return (
    <Section title={t('profile.title')}>
      <form noValidate onSubmit={form.onSubmit((body) => save.mutate({ body }))}>
        <Stack>
          <TextInput label={t('profile.name')} autoComplete="name" maxLength={100} {...form.getInputProps('name')} />
          <TextInput label={t('profile.email')} variant="filled" readOnly value={email} />
          <LanguageSelect
            label={common('nav.language')}
            description={t('profile.language_hint')}
            {...form.getInputProps('language')}
          />
          <SaveButton pending={save.isPending} />
        </Stack>
      </form>
    </Section>
  );
}

function Password(): ReactNode {
  const t = useText();
  const form = useForm({
    initialValues: { current_password: '', new_password: '' },
    validate: { current_password: filledIn, new_password: newPassword },
  });
  const change = useSend('POST /me/password', { form, success: t('password.changed'), onSuccess: () => form.reset() });
  return (
    <Section title={t('password.title')} description={t('password.about')}>
      <form noValidate onSubmit={form.onSubmit((body) => change.mutate({ body }))}>
        <Stack>
          {/* Tells a password manager which account this is for. */}
          <input hidden readOnly autoComplete="username" value={useMe().email} />
          <PasswordField
            label={t('password.current')}
            autoComplete="current-password"
            {...form.getInputProps('current_password')}
          />
          <PasswordField
            label={t('password.new')}
            description={t('password.new_hint', { count: MIN_PASSWORD_LENGTH })}
            autoComplete="new-password"
            {...form.getInputProps('new_password')}
          />
          <Group>
            <Button type="submit" variant="default" loading={change.isPending}>
              {t('password.change')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Section>
  );
}

export function Component(): ReactNode {
  const { language } = useMe();
  return (
    <Stack maw={440} gap={40}>
      {/* The account menu changes the language too. */}
      <Profile key={language} />
      <Password />
    </Stack>
  );
}
