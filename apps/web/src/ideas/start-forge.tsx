import { Checkbox, SimpleGrid, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { mapValues, omit } from 'es-toolkit';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAP_SIGNALS } from '#contract/idea-parts';
import { useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { typedNumber } from '../parts/token-input.tsx';
import { useTopic } from '../topics/topic.ts';
import { Knob, useOpenTask } from './start-parts.tsx';
import { useText } from './texts.ts';

function ForgeForm({ onCancel }: { onCancel: () => void }): ReactNode {
  const t = useText();
  const { id } = useTopic();
  const form = useForm({
    initialValues: {
      knobs: { num_ideas: 8, max_context_papers: 20, dedup_threshold: 0.85, signals: [...GAP_SIGNALS] },
    },
  });
  const start = useSend('POST /projects/:id/forge', { form, onSuccess: useOpenTask() });
  const submit = form.onSubmit(({ knobs }) => {
    const numbers = mapValues(omit(knobs, ['signals']), typedNumber);
    start.mutate({ params: { id }, body: { knobs: { ...numbers, signals: knobs.signals } } });
  });
  return (
    <DialogForm action={t('start.submit')} pending={start.isPending} onCancel={onCancel} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t('forge.about')}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <Knob name="num_ideas" min={1} max={20} data-autofocus {...form.getInputProps('knobs.num_ideas')} />
        <Knob name="max_context_papers" min={1} max={100} {...form.getInputProps('knobs.max_context_papers')} />
        <Knob name="dedup_threshold" min={0.01} max={1} allowDecimal {...form.getInputProps('knobs.dedup_threshold')} />
      </SimpleGrid>
      <Checkbox.Group
        label={t('forge.signals')}
        description={t('forge.signals_hint')}
        {...form.getInputProps('knobs.signals')}
      >
        <Stack gap="xs" mt="xs">
          {GAP_SIGNALS.map((signal) => (
            <Checkbox key={signal} value={signal} label={t(`gap.${signal}`)} />
          ))}
        </Stack>
      </Checkbox.Group>
    </DialogForm>
  );
}

export function StartForge(): ReactNode {
  return (
    <DialogButton label={useText()('forge.start')} width="lg" leftSection={<Lightbulb size={16} />}>
      {(close) => <ForgeForm onCancel={close} />}
    </DialogButton>
  );
}
