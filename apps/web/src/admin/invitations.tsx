import { Badge, Button, Checkbox, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Mail, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages, useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { emailAddress } from '../parts/rules.ts';
import { LoadMore } from '../parts/states.tsx';
import { OneTimeLink } from './one-time-link.tsx';
import { useText } from './texts.ts';

function InvitationForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const form = useForm({
    initialValues: { email: '', isAdmin: false },
    validate: { email: (email) => (email.trim() ? emailAddress(email) : null) },
  });
  const invite = useSend('POST /admin/invitations', { form });
  if (invite.data) {
    const hint = t('invitations.send', { date: format.date(invite.data.expires_at) });
    return <OneTimeLink url={invite.data.url} hint={hint} onClose={onClose} />;
  }
  const submit = form.onSubmit(({ email, isAdmin }) =>
    invite.mutate({ body: { email: email.trim() || null, role: isAdmin ? 'admin' : 'member' } }),
  );
  return (
    <DialogForm onSubmit={submit} action={t('invitations.create')} pending={invite.isPending} onCancel={onClose}>
      <TextInput
        label={t('invitations.email')}
        description={t('invitations.email_hint')}
        type="email"
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('email')}
      />
      <Checkbox
        label={t('invitations.as_admin')}
        description={t('users.admin_powers')}
        {...form.getInputProps('isAdmin', { type: 'checkbox' })}
      />
    </DialogForm>
  );
}

export function Invite(): ReactNode {
  const t = useText();
  return (
    <DialogButton label={t('invitations.invite')} leftSection={<UserPlus size={16} />}>
      {(close) => <InvitationForm onClose={close} />}
    </DialogButton>
  );
}

/** Nothing while there are none. */
export function OpenInvitations(): ReactNode {
  const t = useText();
  const format = useFormat();
  const invitations = usePages('GET /admin/invitations');
  const withdraw = useSend('DELETE /admin/invitations/:id', { success: t('invitations.withdrawn') });
  if (!invitations.data?.length) return null;
  return (
    <Section title={t('invitations.title')} description={t('invitations.about')}>
      <Rows>
        {invitations.data.map(({ id, email, role, expires_at }) => (
          <Row
            key={id}
            icon={<Mail size={16} />}
            title={email ?? t('invitations.anyone')}
            badges={role === 'admin' && <Badge>{t('users.admin')}</Badge>}
            hint={t('invitations.until', { date: format.date(expires_at) })}
          >
            <Button variant="default" size="xs" onClick={() => withdraw.mutate({ params: { id } })}>
              {t('invitations.withdraw')}
            </Button>
          </Row>
        ))}
      </Rows>
      <LoadMore pages={invitations} />
    </Section>
  );
}
