import { Plus, Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../api/hooks.ts';
import { DialogButton } from '../parts/form-dialog.tsx';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { Empty } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { WebhookFacts, WebhookState } from './facts.tsx';
import { useText } from './texts.ts';
import { WebhookForm } from './webhook-form.tsx';

export function Component(): ReactNode {
  const t = useText();
  const webhooks = usePages('GET /admin/webhooks');
  const add = (
    <DialogButton label={t('add')} width="lg" leftSection={<Plus size={16} />}>
      {(close) => <WebhookForm onClose={close} />}
    </DialogButton>
  );
  return (
    <Section title={t('title')} description={t('about')} actions={add}>
      <PagedRows pages={webhooks} empty={<Empty icon={Webhook} title={t('none')} hint={t('none_hint')} />}>
        {(webhook) => (
          <Row
            title={webhook.name}
            to={webhook.id}
            icon={<Webhook size={18} />}
            badges={<WebhookState webhook={webhook} />}
            hint={<WebhookFacts webhook={webhook} />}
          >
            {webhook.last_attempt && <Time at={webhook.last_attempt.at} />}
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}
