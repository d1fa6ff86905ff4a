import { Avatar, Badge, Button, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { NewMember, ProjectMember } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { confirm } from '../parts/confirm.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Section } from '../parts/page.tsx';
import { PeoplePicker } from '../parts/people-picker.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { emailAddress } from '../parts/rules.ts';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

function useRoles(): { value: string; label: string }[] {
  const t = useText();
  return (['member', 'owner'] as const).map((value) => ({ value, label: t(`members.${value}`) }));
}

function NewMemberForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const { id, members } = useTopic();
  const form = useForm<NewMember>({ initialValues: { email: '', role: 'member' }, validate: { email: emailAddress } });
  const add = useSend('POST /projects/:id/members', { form, onSuccess: onClose });
  return (
    <DialogForm
      onSubmit={form.onSubmit((body) => add.mutate({ params: { id }, body }))}
      action={t('members.add_action')}
      pending={add.isPending}
      onCancel={onClose}
    >
      <PeoplePicker
        label={t('members.who')}
        description={t('members.who_hint')}
        except={members.map((member) => member.id)}
        data-autofocus
        {...form.getInputProps('email')}
      />
      <NativeSelect label={t('members.role')} data={useRoles()} {...form.getInputProps('role')} />
    </DialogForm>
  );
}

function MemberRow({ member: { id: user_id, name, email, role, active } }: { member: ProjectMember }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const roles = useRoles();
  const { id, can_manage, members } = useTopic();
  const isMe = useMe().id === user_id;
  const params = { id, user_id };
  const change = useSend('PATCH /projects/:id/members/:user_id');
  const remove = useSend('DELETE /projects/:id/members/:user_id', { onSuccess: () => isMe && navigate('/topics') });
  const parting = isMe ? 'leave' : 'remove';
  const isLastOwner = role === 'owner' && members.filter((member) => member.role === 'owner').length === 1;
  const askToRemove = (): void =>
    confirm({
      title: t(`members.${parting}_title`, { name }),
      message: t(`members.${parting}_message`),
      action: t(`members.${parting}`),
      onConfirm: () => remove.mutate({ params }),
    });
  return (
    <Row
      icon={<Avatar name={name} color="brand" size={28} aria-hidden />}
      title={name}
      hint={email}
      badges={(isMe || !active) && <Badge color="gray">{t(isMe ? 'members.you' : 'members.deactivated')}</Badge>}
    >
      {(can_manage || isMe) && !isLastOwner && (
        <Button variant="default" size="xs" onClick={askToRemove}>
          {t(`members.${parting}`)}
        </Button>
      )}
      {can_manage && !isLastOwner ? (
        <NativeSelect
          size="xs"
          aria-label={t('members.role_of', { name })}
          data={roles}
          value={role}
          onChange={(event) => change.mutate({ params, body: { role: event.currentTarget.value as typeof role } })}
        />
      ) : (
        t(`members.${role}`)
      )}
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { members, can_manage } = useTopic();
  const add = can_manage && (
    <DialogButton label={t('members.add')} leftSection={<UserPlus size={16} />}>
      {(close) => <NewMemberForm onClose={close} />}
    </DialogButton>
  );
  return (
    <Section title={t('tabs.members')} description={t('members.about')} actions={add}>
      <Rows>
        {members.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
      </Rows>
    </Section>
  );
}
