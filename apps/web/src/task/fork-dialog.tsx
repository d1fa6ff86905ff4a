import { NativeSelect, NumberInput, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { pickBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Step, VoyageDetail } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { TokenInput, typedNumber } from '../parts/token-input.tsx';
import { useFactName } from './facts.tsx';
import { useBuiltInText } from './built-in-texts.ts';
import { nearby } from './nearby.ts';
import { useText } from './texts.ts';

/** The steps with no open step before them. */
export function forkPoints({ can_fork, steps }: VoyageDetail): Step[] {
  const planned = can_fork ? steps.filter(({ status, provenance }) => status !== 'obsolete' || provenance.cut) : [];
  const firstOpen = planned.findIndex(({ status, provenance }) => status !== 'passed' && !provenance.cut);
  return firstOpen === -1 ? planned : planned.slice(0, firstOpen + 1);
}

/** Where the work broke off, or else the last step. */
export function likelyForkPoint(task: VoyageDetail): Step | undefined {
  const points = forkPoints(task);
  return points.find(({ status }) => status !== 'passed') ?? points.at(-1);
}

function ForkForm({ task, step, onCancel }: { task: VoyageDetail; step: Step; onCancel: () => void }): ReactNode {
  const t = useText();
  const nameOf = useFactName();
  const navigate = useNavigate();
  const editable = pickBy(
    step.params,
    (value, key) => key !== 'diagnosis' && ['string', 'number'].includes(typeof value),
  );
  const form = useForm({ initialValues: { params: editable, budget: { max_tokens: task.budget.max_tokens ?? '' } } });
  const fork = useSend('POST /voyages/:id/fork', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  return (
    <DialogForm
      action={t('fork.submit')}
      pending={fork.isPending}
      onCancel={onCancel}
      onSubmit={form.onSubmit(({ params, budget }) =>
        fork.mutate({
          params: { id: task.id },
          body: { from_step_id: step.id, params, budget: { max_tokens: typedNumber(budget.max_tokens) } },
        }),
      )}
    >
      {Object.entries(editable).map(([key, value]) =>
        typeof value === 'number' ? (
          <NumberInput key={key} label={nameOf(key)} hideControls {...form.getInputProps(`params.${key}`)} />
        ) : (
          <Textarea key={key} label={nameOf(key)} autosize maxRows={12} {...form.getInputProps(`params.${key}`)} />
        ),
      )}
      {task.budget.max_tokens !== null && (
        <TokenInput
          label={t('fork.budget')}
          placeholder={t('fork.no_budget')}
          {...form.getInputProps('budget.max_tokens')}
        />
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
  const choices = points.map(({ id, title }, place) => ({ value: id, label: `${place + 1}. ${translate(title)}` }));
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
          data={nearby(choices, points.indexOf(step))}
        />
        <ForkForm key={step.id} task={task} step={step} onCancel={() => onStepChange()} />
      </Stack>
    </Dialog>
  );
}
