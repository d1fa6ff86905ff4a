import { NumberInput, Select, SimpleGrid, Text, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { getHotkeyHandler } from '@mantine/hooks';
import { Bot, CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { AgentRequest, VoyageDetail } from '#contract';
import { AGENT_LIMITS, AGENT_TIERS } from '#contract/agent-limits';
import { useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { TokenInput, typedNumber } from '../parts/token-input.tsx';
import { useText } from './texts.ts';

const SUGGESTED_TOKENS = 2_000_000;
const HINT_BELOW = ['label', 'input', 'description', 'error'] as const;

interface FormProps {
  project_id: string;
  from?: VoyageDetail;
  onClose: () => void;
}

function AgentForm({ project_id, from, onClose }: FormProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const earlier = from?.params as AgentRequest | undefined;
  const form = useForm({
    initialValues: {
      prompt: '',
      tier: earlier?.tier ?? 'default',
      max_steps: earlier?.max_steps ?? AGENT_LIMITS.steps,
      max_tokens: SUGGESTED_TOKENS,
    },
    validate: { prompt: isNotEmpty(t('start.blank')) },
  });
  const start = useSend('POST /projects/:id/agent-tasks', {
    form,
    onSuccess: ({ id }) => navigate(`/tasks/${id}?tab=transcript`),
  });
  const submit = form.onSubmit(({ max_steps, max_tokens, ...values }) => {
    const limits = { max_steps: typedNumber(max_steps), max_tokens: typedNumber(max_tokens) };
    if (!start.isPending)
      start.mutate({ params: { id: project_id }, body: { ...values, ...limits, from_task_id: from?.id } });
  });
  const field = (name: 'tier' | 'max_steps' | 'max_tokens'): object => ({
    label: t(`start.${name}`),
    description: t(`start.${name}_hint`),
    inputWrapperOrder: HINT_BELOW,
    ...form.getInputProps(name),
  });

  return (
    <DialogForm action={t('start.submit')} pending={start.isPending} onCancel={onClose} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t(from ? 'start.carry_on_about' : 'start.about')}
      </Text>
      <Textarea
        label={t('start.prompt')}
        placeholder={from ? undefined : t('start.example')}
        autosize
        minRows={4}
        maxRows={14}
        data-autofocus
        onKeyDown={getHotkeyHandler([['mod+Enter', () => submit()]])}
        {...form.getInputProps('prompt')}
      />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <Select
          data={AGENT_TIERS.map((value) => ({ value, label: t(`tier.${value}`) }))}
          allowDeselect={false}
          {...field('tier')}
        />
        <NumberInput min={1} max={AGENT_LIMITS.steps} allowDecimal={false} hideControls {...field('max_steps')} />
        <TokenInput min={1} {...field('max_tokens')} />
      </SimpleGrid>
    </DialogForm>
  );
}

export function StartAgent({ project_id }: { project_id: string }): ReactNode {
  return (
    <DialogButton label={useText()('start.button')} width="lg" variant="default" leftSection={<Bot size={16} />}>
      {(close) => <AgentForm project_id={project_id} onClose={close} />}
    </DialogButton>
  );
}

export default function CarryOn({ task }: { task: VoyageDetail }): ReactNode {
  const icon = <CornerDownRight size={15} />;
  return (
    <DialogButton label={useText()('start.carry_on')} width="lg" variant="default" leftSection={icon}>
      {(close) => <AgentForm project_id={task.project_id!} from={task} onClose={close} />}
    </DialogButton>
  );
}
