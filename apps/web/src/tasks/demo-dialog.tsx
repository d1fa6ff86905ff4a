import { Button, Group, NativeSelect, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useListText } from './texts.ts';

export default function DemoDialog({ project_id, onClose }: { project_id?: string; onClose: () => void }): ReactNode {
  const t = useListText();
  const common = useCommonText();
  const navigate = useNavigate();
  const topics = useApi('GET /projects', { query: { limit: 200 } }, { enabled: !project_id }).data?.items;
  const form = useForm<{ goal: string; project_id: string; name: string }>({
    initialValues: { goal: t('demo.example'), project_id: project_id ?? '', name: t('demo.first_topic') },
    validate: { goal: isNotEmpty(common('required')), name: isNotEmpty(common('required')) },
  });
  const start = useSend('POST /voyages', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const startIn = (project_id: string): void =>
    start.mutate({ body: { kind: 'demo', goal: form.values.goal, project_id } });
  const createTopic = useSend('POST /projects', { form, onSuccess: ({ id }) => startIn(id) });
  const topic = form.values.project_id || topics?.[0]?.id;

  return (
    <Dialog opened onClose={onClose} title={t('demo.start')}>
      <form onSubmit={form.onSubmit(({ name }) => (topic ? startIn(topic) : createTopic.mutate({ body: { name } })))}>
        <Stack>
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
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {common('cancel')}
            </Button>
            <Button type="submit" disabled={!topic && !topics} loading={start.isPending || createTopic.isPending}>
              {t('demo.submit')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
