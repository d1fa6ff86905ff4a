import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { TRASH_DAYS } from '#contract/statuses';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Section } from '../parts/page.tsx';
import { SaveButton } from '../parts/save-button.tsx';
import { useText } from './texts.ts';
import { TopicFields, useTopicForm } from './topic-fields.tsx';
import { useTopic } from './topic.ts';

function MoveToTrash(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { id, name } = useTopic();
  const trash = useSend('DELETE /projects/:id', { success: t('trash.moved'), onSuccess: () => navigate('/topics') });
  const message = t('trash.move_message', { days: TRASH_DAYS });
  const ask = (): void =>
    confirm({
      title: t('trash.move_title', { name }),
      message,
      action: t('trash.move'),
      onConfirm: () => trash.mutate({ params: { id } }),
    });
  return (
    <Section title={t('settings.delete')} description={message}>
      <Group>
        <Button variant="default" c="var(--mantine-color-red-text)" loading={trash.isPending} onClick={ask}>
          {t('trash.move')}
        </Button>
      </Group>
    </Section>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const topic = useTopic();
  const form = useTopicForm(topic);
  const save = useSend('PATCH /projects/:id', { form, success: common('saved'), onSuccess: () => form.resetDirty() });
  // Only what was edited is sent, so that another owner's change to the rest stays.
  const submit = form.onSubmit((values) => {
    const edits = Object.entries(values).filter(([field]) => form.isDirty(field));
    save.mutate({ params: { id: topic.id }, body: Object.fromEntries(edits) });
  });
  return (
    <Stack maw={560} gap={40}>
      <Section title={t('tabs.settings')} description={!topic.can_manage && t('settings.owners_only')}>
        <form noValidate onSubmit={submit}>
          <Stack>
            <TopicFields form={form} disabled={!topic.can_manage} />
            {topic.can_manage && <SaveButton pending={save.isPending} />}
          </Stack>
        </form>
      </Section>
      {topic.can_manage && <MoveToTrash />}
    </Stack>
  );
}
