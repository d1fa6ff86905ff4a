import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Webhook, WebhookEvent } from '#contract';
import { useText } from './texts.ts';

type KeyOf<Type> = Type extends `${infer Subject}.${infer Happening}` ? `${Subject}_${Happening}` : never;

/** A dot would nest the key of a text. */
export const keyOf = <Type extends WebhookEvent['type']>(type: Type): KeyOf<Type> =>
  type.replace('.', '_') as KeyOf<Type>;

export function WebhookState({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useText();
  if (!webhook.enabled) return <Badge color="gray">{t('off')}</Badge>;
  return webhook.last_attempt?.error && <Badge color="red">{t('failing')}</Badge>;
}

export function WebhookFacts({ webhook: { origin, format, events } }: { webhook: Webhook }): ReactNode {
  const t = useText();
  return [origin, t(`formats.${format}`), ...events.map((type) => t(`events.${keyOf(type)}`))].join(' · ');
}
