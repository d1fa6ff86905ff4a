import { type ButtonProps, type ComboboxItem, NativeSelect, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { zipObject } from 'es-toolkit';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Skill, SkillDetail } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Loaded } from '../parts/states.tsx';
import { TokenInput, typedNumber } from '../parts/token-input.tsx';
import { inWords } from '../parts/words.ts';
import { useText } from './texts.ts';
import { TopicChoice } from './topic-choice.tsx';

interface RunFormProps {
  skill: SkillDetail;
  project_id: string;
  /** Offered unless the topic is settled. */
  topics?: ComboboxItem[];
  onCancel: () => void;
}

function RunForm({ skill, project_id, topics, onCancel }: RunFormProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const form = useForm({
    // Variables are kept in a list, since a dot in a name would be read as a path.
    initialValues: { project_id, goal: '', values: skill.vars.map(() => ''), budget: { max_tokens: '' } },
  });
  const run = useSend('POST /skills/:id/run', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const submit = form.onSubmit(({ project_id, goal, values, budget }) => {
    const max_tokens = typedNumber(budget.max_tokens);
    const body = {
      project_id,
      goal: goal.trim() || undefined,
      vars: zipObject(skill.vars, values),
      budget: max_tokens === undefined ? undefined : { max_tokens },
    };
    run.mutate({ params: { id: skill.id }, body });
  });
  return (
    <DialogForm onSubmit={submit} action={t('run.start')} pending={run.isPending} onCancel={onCancel}>
      {topics && <NativeSelect label={t('topic.label')} data={topics} {...form.getInputProps('project_id')} />}
      <Textarea
        label={t('run.goal')}
        description={t('run.goal_hint')}
        placeholder={skill.name}
        autosize
        maxRows={8}
        data-autofocus
        {...form.getInputProps('goal')}
      />
      {skill.vars.map((name, index) => (
        <Textarea
          key={name}
          label={inWords(name)}
          description={t('run.var_hint', { placeholder: `{${name}}` })}
          autosize
          minRows={2}
          maxRows={8}
          {...form.getInputProps(`values.${index}`)}
        />
      ))}
      <TokenInput
        label={t('run.budget')}
        description={t('run.budget_hint')}
        placeholder={t('run.no_budget')}
        {...form.getInputProps('budget.max_tokens')}
      />
    </DialogForm>
  );
}

function RunDialog({ id, project_id, onCancel }: { id: string; project_id?: string; onCancel: () => void }): ReactNode {
  return (
    <Loaded query={useApi('GET /skills/:id', { params: { id } })}>
      {(skill) =>
        project_id ? (
          <RunForm key={skill.version} skill={skill} project_id={project_id} onCancel={onCancel} />
        ) : (
          <TopicChoice key={skill.version}>
            {(topics) => <RunForm skill={skill} project_id={topics[0]!.value} topics={topics} onCancel={onCancel} />}
          </TopicChoice>
        )
      }
    </Loaded>
  );
}

export function RunWorkflow({
  skill,
  project_id,
  ...button
}: { skill: Skill; project_id?: string } & ButtonProps): ReactNode {
  const t = useText();
  return (
    <DialogButton
      label={t('run.action')}
      title={t('run.title', { name: skill.name })}
      leftSection={<Play size={14} />}
      width="lg"
      {...button}
    >
      {(close) => <RunDialog id={skill.id} project_id={project_id} onCancel={close} />}
    </DialogButton>
  );
}
