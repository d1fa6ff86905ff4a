import type { ButtonProps } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSend } from '../api/hooks.ts';
import { useLanguage } from '../i18n/setup.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { useText } from './texts.ts';
import { TopicFields, useTopicForm } from './topic-fields.tsx';

function NewTopicForm({ onCancel }: { onCancel: () => void }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const form = useTopicForm({ name: '', description: '', language: useLanguage(), provider_id: null });
  const create = useSend('POST /projects', { form, onSuccess: ({ id }) => navigate(`/t/${id}`) });
  return (
    <DialogForm
      onSubmit={form.onSubmit((body) => create.mutate({ body }))}
      action={t('create')}
      pending={create.isPending}
      onCancel={onCancel}
    >
      <TopicFields form={form} />
    </DialogForm>
  );
}

export function NewTopic({ variant }: Pick<ButtonProps, 'variant'>): ReactNode {
  const t = useText();
  return (
    <DialogButton label={t('new')} variant={variant} leftSection={<Plus size={16} />}>
      {(close) => <NewTopicForm onCancel={close} />}
    </DialogButton>
  );
}
