import { NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useApi, useSend } from '../api/hooks.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { filledIn } from '../parts/rules.ts';
import { useListText } from './texts.ts';

export default function DemoDialog({ project_id, onClose }: { project_id?: string; onClose: () => void }): ReactNode {
  const t = useListText();
  const navigate = useNavigate();
  const topics = useApi('GET /projects', { query: { limit: 200 } }, { enabled: !project_id }).data?.items;
  const form = useForm<{ goal: string; project_id: string; name: string }>({
    initialValues: { goal: t('demo.example'), project_id: project_id ?? '', name: t('demo.first_topic') },
    validate: { goal: filledIn, name: filledIn },
  });
  const start = useSend('POST /voyages', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const startIn = (project_id: string): void =>
    start.mutate({ body: { kind: 'demo', goal: form.values.goal, project_id } });
  const createTopic = useSend('POST /projects', { form, onSuccess: ({ id }) => startIn(id) });
  const topic = form.values.project_id || topics?.[0]?.id;

  return (
    <Dialog opened onClose={onClose} title={t('demo.start')}>
      <DialogForm
        action={t('demo.submit')}
        pending={(!topic && !topics) || start.isPending || createTopic.isPending}
        onCancel={onClose}
        onSubmit={form.onSubmit(({ name }) => (topic ? startIn(topic) : createTopic.mutate({ body: { name } })))}
      >
        <Text size="sm" c="dimmed">
          {t('demo.about')}
        </Text>
        <Textarea
          label={t('demo.goal')}
          autosize
          minRows={2}
          maxRows={10}
          data-autofocus
          {...form.getInputProps('goal')}
        />
        {!project_id && topics?.length === 0 && (
          <TextInput label={t('demo.topic')} description={t('demo.new_topic')} {...form.getInputProps('name')} />
        )}
        {!project_id && topic && (
          <NativeSelect
            label={t('demo.topic')}
            data={topics?.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.getInputProps('project_id')}
          />
        )}
      </DialogForm>
    </Dialog>
  );
}
