import { Badge, Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModelChoices } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { ConnectionOutcome } from '../parts/connection-outcome.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Section } from '../parts/page.tsx';
import { PasswordField } from '../parts/password-field.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { filledIn } from '../parts/rules.ts';
import { Empty, Loaded } from '../parts/states.tsx';
import { useText } from './texts.ts';

const KEY_COLORS = { none: 'gray', set: 'green', unreadable: 'red' };

function KeyForm({
  provider_id,
  onSaved,
  onCancel,
}: {
  provider_id: string;
  onSaved: () => void;
  onCancel: () => void;
}): ReactNode {
  const t = useText();
  const common = useCommonText();
  const form = useForm({ initialValues: { api_key: '' }, validate: { api_key: filledIn } });
  const save = useSend('PUT /me/keys/:provider_id', { form, onSuccess: onSaved });
  return (
    <DialogForm
      onSubmit={form.onSubmit((body) => save.mutate({ params: { provider_id }, body }))}
      action={common('save')}
      pending={save.isPending}
      onCancel={onCancel}
    >
      <PasswordField
        label={t('keys.key')}
        description={t('keys.key_hint')}
        autoComplete="new-password"
        data-autofocus
        {...form.getInputProps('api_key')}
      />
    </DialogForm>
  );
}

function ProviderRow({
  provider: { id, name, chat_model, own_key },
}: {
  provider: ModelChoices['providers'][number];
}): ReactNode {
  const t = useText();
  const common = useCommonText();
  const params = { provider_id: id };
  const trial = useSend('POST /me/keys/:provider_id/test');
  const erase = useSend('DELETE /me/keys/:provider_id', { onSuccess: () => trial.reset() });
  const askToErase = (): void =>
    confirm({
      title: t('keys.remove_title', { name }),
      message: t('keys.remove_message'),
      action: common('remove'),
      onConfirm: () => erase.mutate({ params }),
    });
  return (
    <Row
      icon={<Server size={16} />}
      title={name}
      badges={<Badge color={KEY_COLORS[own_key]}>{t(`keys.states.${own_key}`)}</Badge>}
      hint={
        <>
          {chat_model}
          <ConnectionOutcome result={trial.data} />
        </>
      }
    >
      {own_key === 'set' && (
        <Button variant="default" size="xs" loading={trial.isPending} onClick={() => trial.mutate({ params })}>
          {common('connection.test')}
        </Button>
      )}
      <DialogButton
        label={t(own_key === 'none' ? 'keys.add' : 'keys.replace')}
        title={t('keys.for', { name })}
        variant="default"
        size="xs"
      >
        {(close) => (
          <KeyForm
            provider_id={id}
            onCancel={close}
            onSaved={() => {
              trial.reset();
              close();
            }}
          />
        )}
      </DialogButton>
      {own_key !== 'none' && (
        <Button variant="default" size="xs" onClick={askToErase}>
          {common('remove')}
        </Button>
      )}
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  return (
    <Section title={t('keys.title')} description={t('keys.about')}>
      <Loaded query={useApi('GET /models')}>
        {({ providers }) =>
          providers.length === 0 ? (
            <Empty icon={Server} title={t('keys.empty')} hint={t('keys.empty_hint')} />
          ) : (
            <Rows>
              {providers.map((provider) => (
                <ProviderRow key={provider.id} provider={provider} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
