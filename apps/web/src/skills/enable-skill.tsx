import { type ComboboxItem, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Skill } from '#contract';
import { useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { useText } from './texts.ts';
import { TopicChoice } from './topic-choice.tsx';

interface EnableProps {
  skill: Skill;
  /** The topic to suggest. */
  project_id?: string;
}

function EnableForm({
  skill,
  project_id,
  topics,
  onClose,
}: EnableProps & { topics: ComboboxItem[]; onClose: () => void }): ReactNode {
  const t = useText();
  const suggested = topics.find(({ value }) => value === project_id) ?? topics[0]!;
  const form = useForm({ initialValues: { id: suggested.value } });
  const enable = useSend('PUT /projects/:id/skills/:skill_id', { success: t('enable.done'), onSuccess: onClose });
  return (
    <DialogForm
      onSubmit={form.onSubmit(({ id }) => enable.mutate({ params: { id, skill_id: skill.id } }))}
      action={t('enable.action')}
      pending={enable.isPending}
      onCancel={onClose}
    >
      <NativeSelect
        label={t('topic.label')}
        description={t('enable.hint')}
        data={topics}
        {...form.getInputProps('id')}
      />
    </DialogForm>
  );
}

export function EnableSkill(props: EnableProps): ReactNode {
  const t = useText();
  return (
    <DialogButton label={t('enable.title')}>
      {(close) => <TopicChoice>{(topics) => <EnableForm {...props} topics={topics} onClose={close} />}</TopicChoice>}
    </DialogButton>
  );
}
