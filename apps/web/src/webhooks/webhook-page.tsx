import { Button, Menu, Stack } from '@mantine/core';
import { KeyRound, Power, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import type { Webhook } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButton } from '../parts/form-dialog.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Section } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { Deliveries, useOutcomeNotice } from './deliveries.tsx';
import { WebhookFacts, WebhookState } from './facts.tsx';
import { Secret } from './secret.tsx';
import { useText } from './texts.ts';
import { WebhookForm } from './webhook-form.tsx';

function Actions({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const { id, name, enabled } = webhook;
  const params = { id };
  const test = useSend('POST /admin/webhooks/:id/test', { onSuccess: useOutcomeNotice() });
  const change = useSend('PATCH /admin/webhooks/:id');
  const rotate = useSend('POST /admin/webhooks/:id/secret');
  const remove = useSend('DELETE /admin/webhooks/:id', { onSuccess: () => navigate('/admin/webhooks') });
  const replace = t('secret.replace');
  const askToRotate = (): void =>
    confirm({
      title: replace,
      message: t('secret.replace_hint'),
      action: replace,
      harmless: true,
      onConfirm: () => rotate.mutate({ params }),
    });
  const askToRemove = (): void =>
    confirm({
      title: t('remove.title', { name }),
      message: t('remove.message'),
      action: common('delete'),
      onConfirm: () => remove.mutate({ params }),
    });
  return (
    <>
      <DialogButton label={common('edit')} title={t('edit')} width="lg" variant="default">
        {(close) => <WebhookForm webhook={webhook} onClose={close} />}
      </DialogButton>
      <Button leftSection={<Send size={16} />} loading={test.isPending} onClick={() => test.mutate({ params })}>
        {t('test')}
      </Button>
      <MoreMenu of={name} size={36}>
        <Menu.Item
          leftSection={<Power size={15} />}
          onClick={() => change.mutate({ params, body: { enabled: !enabled } })}
        >
          {t(enabled ? 'turn_off' : 'turn_on')}
        </Menu.Item>
        <Menu.Item leftSection={<KeyRound size={15} />} onClick={askToRotate}>
          {replace}
        </Menu.Item>
        <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={askToRemove}>
          {common('delete')}
        </Menu.Item>
      </MoreMenu>
      {rotate.data && (
        <Dialog opened title={t('secret.label')} size="lg" closeOnClickOutside={false} onClose={rotate.reset}>
          <Secret secret={rotate.data.secret} onDone={rotate.reset} />
        </Dialog>
      )}
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /admin/webhooks/:id', { params: { id } })}>
      {(webhook) => (
        <Stack gap="xl">
          <Section
            title={webhook.name}
            description={
              <>
                <WebhookFacts webhook={webhook} /> <WebhookState webhook={webhook} />
              </>
            }
            actions={<Actions webhook={webhook} />}
          />
          <Deliveries webhookId={id} />
        </Stack>
      )}
    </Loaded>
  );
}
