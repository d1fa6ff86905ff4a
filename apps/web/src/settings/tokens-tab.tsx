import { Anchor, Badge, Button, Checkbox, Code, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AccessToken } from '#contract';
import { usePages, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { CopyField } from '../parts/copy-field.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { filledIn } from '../parts/rules.ts';
import { Empty } from '../parts/states.tsx';
import { useNow } from '../parts/time.tsx';
import { typedNumber } from '../parts/token-input.tsx';
import { useText } from './texts.ts';

const LIFETIMES_IN_DAYS = [30, 90, 365];

function NewToken({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const form = useForm({ initialValues: { name: '', read_only: false, days: '90' }, validate: { name: filledIn } });
  const create = useSend('POST /me/tokens', { form });
  if (create.data) {
    return (
      <Stack>
        <Text size="sm">{t('tokens.shown_once')}</Text>
        <CopyField label={t('tokens.token')} value={create.data.token} />
        <div>
          <Text size="sm" c="dimmed" mb={6}>
            {t('tokens.use')}
          </Text>
          <Code
            block
            tabIndex={0}
          >{`export ASTROLABE_URL=${location.origin}\nexport ASTROLABE_TOKEN=…\nastrolabe tasks list`}</Code>
        </div>
        <Group justify="flex-end">
          <Button onClick={onClose}>{common('done')}</Button>
        </Group>
      </Stack>
    );
  }
  const lifetimes = LIFETIMES_IN_DAYS.map((count) => ({
    value: String(count),
    label: t('tokens.after_days', { count }),
  }));
  const submit = form.onSubmit(({ days, ...token }) =>
    create.mutate({ body: { ...token, expires_in_days: typedNumber(days) } }),
  );
  return (
    <DialogForm onSubmit={submit} action={common('create')} pending={create.isPending} onCancel={onClose}>
      <TextInput
        label={t('tokens.name')}
        placeholder={t('tokens.name_example')}
        maxLength={100}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <NativeSelect
        label={t('tokens.expiry')}
        data={[...lifetimes, { value: '', label: t('tokens.never') }]}
        {...form.getInputProps('days')}
      />
      <Checkbox
        label={t('tokens.read_only')}
        description={t('tokens.read_only_hint')}
        {...form.getInputProps('read_only', { type: 'checkbox' })}
      />
    </DialogForm>
  );
}

function TokenRow({ token: { id, name, read_only, expires_at, last_used_at } }: { token: AccessToken }): ReactNode {
  const t = useText();
  const format = useFormat();
  const now = useNow(60_000);
  const revoke = useSend('DELETE /me/tokens/:id');
  const use = last_used_at ? t('tokens.last_used', { when: format.relative(last_used_at, now) }) : t('tokens.unused');
  const end = expires_at
    ? t(Date.parse(expires_at) < now ? 'tokens.expired' : 'tokens.expires', { date: format.date(expires_at) })
    : t('tokens.lasts');
  const ask = (): void =>
    confirm({
      title: t('tokens.revoke_title', { name }),
      message: t('tokens.revoke_message'),
      action: t('tokens.revoke'),
      onConfirm: () => revoke.mutate({ params: { id } }),
    });
  return (
    <Row
      icon={<KeyRound size={16} />}
      title={name}
      badges={read_only && <Badge color="gray">{t('tokens.read_only')}</Badge>}
      hint={`${use} · ${end}`}
    >
      <Button variant="default" size="xs" onClick={ask}>
        {t('tokens.revoke')}
      </Button>
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const tokens = usePages('GET /me/tokens');
  const create = (
    <DialogButton label={t('tokens.new')} leftSection={<Plus size={16} />}>
      {(close) => <NewToken onClose={close} />}
    </DialogButton>
  );
  const about = (
    <>
      {t('tokens.about', { url: `${location.origin}/api/mcp` })}{' '}
      <Anchor href="/docs/api" inherit underline="always">
        {t('tokens.reference')}
      </Anchor>
    </>
  );
  return (
    <Section title={t('tokens.title')} description={about} actions={create}>
      <PagedRows
        pages={tokens}
        empty={<Empty icon={KeyRound} title={t('tokens.empty')} hint={t('tokens.empty_hint')} />}
      >
        {(token) => <TokenRow token={token} />}
      </PagedRows>
    </Section>
  );
}
