import { NativeSelect, NumberInput, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { pickBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Step, VoyageDetail } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { useFactName } from './facts.tsx';
import { useBuiltInText } from './built-in-texts.ts';
import { useText } from './texts.ts';

/** The steps with nothing but passed steps before them. */
export function forkPoints({ can_fork, steps }: VoyageDetail): Step[] {
  const planned = can_fork ? steps.filter(({ status }) => status !== 'obsolete') : [];
  const firstOpen = planned.findIndex(({ status }) => status !== 'passed');
  return firstOpen === -1 ? planned : planned.slice(0, firstOpen + 1);
}

function ForkForm({ taskId, step, onCancel }: { taskId: string; step: Step; onCancel: () => void }): ReactNode {
  const t = useText();
  const nameOf = useFactName();
  const navigate = useNavigate();
  const editable = pickBy(
    step.params,
    (value, key) => key !== 'diagnosis' && ['string', 'number'].includes(typeof value),
  );
  const form = useForm({ initialValues: { params: editable } });
  const fork = useSend('POST /voyages/:id/fork', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  return (
    <DialogForm
      action={t('fork.submit')}
      pending={fork.isPending}
      onCancel={onCancel}
      onSubmit={form.onSubmit(({ params }) =>
        fork.mutate({ params: { id: taskId }, body: { from_step_id: step.id, params } }),
      )}
    >
      {Object.entries(editable).map(([key, value]) =>
        typeof value === 'number' ? (
          <NumberInput key={key} label={nameOf(key)} hideControls {...form.getInputProps(`params.${key}`)} />
        ) : (
          <Textarea key={key} label={nameOf(key)} autosize maxRows={12} {...form.getInputProps(`params.${key}`)} />
        ),
      )}
    </DialogForm>
  );
}

interface ForkDialogProps {
  task: VoyageDetail;
  stepId: string;
  /** Without a step, the dialog closes. */
  onStepChange: (stepId?: string) => void;
}

export function ForkDialog({ task, stepId, onStepChange }: ForkDialogProps): ReactNode {
  const t = useText();
  const translate = useBuiltInText();
  const points = forkPoints(task);
  const step = points.find(({ id }) => id === stepId) ?? points.at(-1)!;
  return (
    <Dialog opened size="lg" title={t('fork.title')} onClose={() => onStepChange()}>
      <Stack>
        <Text size="sm" c="dimmed">
          {t('fork.about')}
        </Text>
        <NativeSelect
          label={t('fork.step')}
          value={step.id}
          onChange={(event) => onStepChange(event.currentTarget.value)}
          data={points.map(({ id, title }, place) => ({ value: id, label: `${place + 1}. ${translate(title)}` }))}
        />
        <ForkForm key={step.id} taskId={task.id} step={step} onCancel={() => onStepChange()} />
      </Stack>
    </Dialog>
  );
}
