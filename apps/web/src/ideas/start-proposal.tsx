import { type ButtonProps, Checkbox, type ComboboxItem, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { mapValues } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Idea } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { filledIn } from '../parts/rules.ts';
import { typedNumber } from '../parts/token-input.tsx';
import { useTopic } from '../topics/topic.ts';
import { PickOne } from './pickers.tsx';
import { Knob, useOpenTask } from './start-parts.tsx';
import { useText } from './texts.ts';

const SEEDS = ['text', 'idea', 'paper', 'concept'] as const;
type SeedType = (typeof SEEDS)[number];

function ProposalForm({ from, onCancel }: { from?: Idea; onCancel: () => void }): ReactNode {
  const t = useText();
  const { id, provider_id } = useTopic();
  const form = useForm({
    initialValues: {
      type: (from ? 'idea' : 'text') as SeedType,
      text: '',
      picked: (from ? { value: from.id, label: from.title } : null) as ComboboxItem | null,
      confirm_goal: true,
      external_search: !provider_id,
      knobs: { max_tool_calls: 15, revise_rounds: 2, budget_tokens: 400_000 },
    },
    validate: {
      text: (text, { type }) => (type === 'text' ? filledIn(text) : null),
      picked: (picked, { type }) => (type === 'text' ? null : filledIn(picked)),
    },
  });
  const start = useSend('POST /projects/:id/ideas/deep', { form, onSuccess: useOpenTask() });
  const submit = form.onSubmit(({ type, text, picked, knobs, ...switches }) => {
    const seed = type === 'text' ? { type, value: text } : { type, value: picked!.value };
    start.mutate({ params: { id }, body: { seed, knobs: { ...mapValues(knobs, typedNumber), ...switches } } });
  });
  const { type, picked } = form.values;
  return (
    <DialogForm action={t('start.submit')} pending={start.isPending} onCancel={onCancel} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t('proposal.about')}
      </Text>
      <Choices
        label={t('proposal.seed')}
        choices={SEEDS.map((value) => ({ value, label: t(`seed.${value}`) }))}
        value={type}
        onChange={(to) => form.setValues({ type: to as SeedType, picked: null })}
      />
      {type === 'text' ? (
        <Textarea
          label={t('seed.text_label')}
          placeholder={t('seed.text_example')}
          autosize
          minRows={3}
          maxRows={10}
          maxLength={10_000}
          data-autofocus
          {...form.getInputProps('text')}
        />
      ) : (
        <PickOne
          key={type}
          type={type}
          label={t(`seed.${type}_label`)}
          error={form.errors.picked}
          value={picked}
          onChange={(item) => form.setFieldValue('picked', item)}
        />
      )}
      <Checkbox label={t('proposal.confirm_goal')} {...form.getInputProps('confirm_goal', { type: 'checkbox' })} />
      <Checkbox
        label={t('proposal.external_search')}
        description={t(provider_id ? 'proposal.pinned' : 'proposal.external_search_hint')}
        disabled={Boolean(provider_id)}
        {...form.getInputProps('external_search', { type: 'checkbox' })}
      />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <Knob name="max_tool_calls" min={3} max={40} {...form.getInputProps('knobs.max_tool_calls')} />
        <Knob name="revise_rounds" min={0} max={4} {...form.getInputProps('knobs.revise_rounds')} />
        <Knob name="budget_tokens" min={1000} max={1e10} {...form.getInputProps('knobs.budget_tokens')} />
      </SimpleGrid>
    </DialogForm>
  );
}

export function StartProposal({ from, ...button }: { from?: Idea } & Omit<ButtonProps, 'children'>): ReactNode {
  return (
    <DialogButton label={useText()(from ? 'proposal.grow' : 'proposal.start')} width="lg" {...button}>
      {(close) => <ProposalForm from={from} onCancel={close} />}
    </DialogButton>
  );
}
