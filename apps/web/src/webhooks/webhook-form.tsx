import { Checkbox, NativeSelect, NumberInput, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Webhook } from '#contract';
import { WEBHOOK_DEFAULTS, WEBHOOK_EVENTS } from '#contract/webhook-events';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { useLanguage } from '../i18n/setup.ts';
import { DialogForm } from '../parts/form-dialog.tsx';
import { LanguageSelect } from '../parts/language-select.tsx';
import { filledIn } from '../parts/rules.ts';
import { typedNumber } from '../parts/token-input.tsx';
import { keyOf } from './facts.tsx';
import { ScopePicker } from './scope-picker.tsx';
import { Secret } from './secret.tsx';
import { useText } from './texts.ts';

const FORMATS = ['standard', 'slack'] as const;

/** Without a `webhook`, it adds one. */
export function WebhookForm({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { name: '', url: '', ...WEBHOOK_DEFAULTS, language: useLanguage(), ...webhook },
    validate: {
      name: filledIn,
      url: (url) => (webhook ? null : filledIn(url)),
      events: (events) => (events.length > 0 ? null : t('form.no_events')),
    },
  });
  form.watch('url', ({ value }) => {
    if (value.includes('//hooks.slack.com/services/')) form.setFieldValue('format', 'slack');
  });
  const add = useSend('POST /admin/webhooks', { form });
  const change = useSend('PATCH /admin/webhooks/:id', { form, onSuccess: onClose });
  if (add.data)
    return <Secret secret={add.data.secret} onDone={() => void navigate(`/admin/webhooks/${add.data.id}`)} />;

  const submit = form.onSubmit((values) => {
    const body = {
      ...omit(values, ['enabled']),
      url: values.url.trim(),
      timeout_seconds: typedNumber(values.timeout_seconds),
    };
    if (webhook) change.mutate({ params: { id: webhook.id }, body: { ...body, url: body.url || undefined } });
    else add.mutate({ body });
  });
  const { format, events } = form.values;
  return (
    <DialogForm
      onSubmit={submit}
      action={common('save')}
      pending={add.isPending || change.isPending}
      onCancel={onClose}
    >
      <TextInput
        label={t('form.name')}
        placeholder={t('form.name_example')}
        maxLength={100}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        label={t('form.url')}
        description={webhook ? t('form.url_kept_hint', { origin: webhook.origin }) : t('form.url_hint')}
        placeholder="https://"
        type="url"
        autoComplete="off"
        {...form.getInputProps('url')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('form.format')}
          data={FORMATS.map((value) => ({ value, label: t(`formats.${value}`) }))}
          {...form.getInputProps('format')}
        />
        {format === 'slack' && <LanguageSelect label={t('form.language')} {...form.getInputProps('language')} />}
      </SimpleGrid>
      <Checkbox.Group label={t('form.events')} {...form.getInputProps('events')}>
        <Stack gap="xs" my="xs">
          {WEBHOOK_EVENTS.map((type) => (
            <Checkbox
              key={type}
              value={type}
              label={t(`events.${keyOf(type)}`)}
              description={t(`event_hints.${keyOf(type)}`)}
            />
          ))}
        </Stack>
      </Checkbox.Group>
      <div>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <ScopePicker of="projects" label={t('form.topics')} {...form.getInputProps('project_ids')} />
          <ScopePicker of="libraries" label={t('form.libraries')} {...form.getInputProps('library_ids')} />
        </SimpleGrid>
        <Text size="xs" c="dimmed" mt={4}>
          {t('form.scope_hint')}
        </Text>
      </div>
      <Checkbox
        label={t('form.include_private')}
        description={t('form.include_private_hint')}
        {...form.getInputProps('include_private', { type: 'checkbox' })}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          label={t('form.timeout')}
          min={1}
          max={30}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('timeout_seconds')}
        />
        {events.includes('library.digest') && (
          <TextInput type="time" label={t('form.digest_time')} {...form.getInputProps('digest_time')} />
        )}
      </SimpleGrid>
    </DialogForm>
  );
}
