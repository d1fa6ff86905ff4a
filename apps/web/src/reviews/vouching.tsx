import { Button, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Vouch } from '#contract';
import { useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Aside } from './parts.tsx';
import { useText } from './texts.ts';

interface Props {
  reviewId: string;
  of: { subject: string | null; vouch: Vouch | null };
  kind: 'citation' | 'number';
  /** The key or the number. */
  name: string;
}

function VouchForm({ reviewId, of, kind, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useText();
  const form = useForm({ initialValues: { note: '' } });
  const vouch = useSend('PUT /reviews/:id/vouches/:subject', { form, onSuccess: onClose });
  const submit = form.onSubmit((body) => vouch.mutate({ params: { id: reviewId, subject: of.subject! }, body }));
  return (
    <DialogForm action={t('vouch.action')} pending={vouch.isPending} onCancel={onClose} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t(`vouch.about_${kind}`)}
      </Text>
      <Textarea
        label={t('vouch.note')}
        autosize
        minRows={2}
        maxLength={1000}
        data-autofocus
        {...form.getInputProps('note')}
      />
    </DialogForm>
  );
}

export function Vouching(props: Props): ReactNode {
  const t = useText();
  const withdraw = useSend('DELETE /reviews/:id/vouches/:subject');
  const { reviewId, of, name } = props;
  const { subject, vouch } = of;
  if (!subject) return null;
  const look = { size: 'compact-xs', variant: 'default', mt: 6 } as const;
  if (!vouch) {
    return (
      <DialogButton
        label={t('vouch.action')}
        title={t('vouch.title', { name })}
        aria-label={t('vouch.title', { name })}
        {...look}
      >
        {(close) => <VouchForm {...props} onClose={close} />}
      </DialogButton>
    );
  }
  return (
    <>
      <Aside>
        {[t('vouch.by', { name: vouch.creator?.name ?? t('vouch.someone') }), vouch.note].filter(Boolean).join(' · ')}
      </Aside>
      <Button
        {...look}
        loading={withdraw.isPending}
        onClick={() => withdraw.mutate({ params: { id: reviewId, subject } })}
      >
        {t('vouch.withdraw')}
      </Button>
    </>
  );
}
