import { type ComboboxItem, NativeSelect, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { mapValues } from 'es-toolkit';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages, useSend } from '../api/hooks.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { typedNumber } from '../parts/token-input.tsx';
import { useTopic } from '../topics/topic.ts';
import { PickMany } from './pickers.tsx';
import { Knob, useOpenTask } from './start-parts.tsx';
import { useText } from './texts.ts';

const ROLES = ['pro', 'con', 'judge'] as const;
const IN_WORDS = 'words';

function TournamentForm({ onCancel }: { onCancel: () => void }): ReactNode {
  const t = useText();
  const { id } = useTopic();
  const skills = usePages('GET /skills', { query: { kind: 'persona', limit: 200 } }).data ?? [];
  const form = useForm({
    initialValues: {
      idea_ids: [] as ComboboxItem[],
      matches_per_idea: 3,
      rounds: 2,
      budget_tokens: '',
      personas: { pro: '', con: '', judge: '' },
      words: { pro: '', con: '', judge: '' },
    },
  });
  const start = useSend('POST /projects/:id/review/tournament', { form, onSuccess: useOpenTask() });
  const submit = form.onSubmit(({ idea_ids, personas, words, ...numbers }) => {
    const body = {
      ...mapValues(numbers, typedNumber),
      idea_ids: idea_ids.length > 0 ? idea_ids.map(({ value }) => value) : undefined,
      personas: mapValues(personas, (choice, role) => (choice === IN_WORDS ? words[role].trim() : choice) || undefined),
    };
    start.mutate({ params: { id }, body });
  });
  const personas = [
    { value: '', label: t('tournament.usual_persona') },
    ...skills.map((skill) => ({ value: skill.id, label: skill.name })),
    { value: IN_WORDS, label: t('tournament.own_persona') },
  ];
  return (
    <DialogForm action={t('start.submit')} pending={start.isPending} onCancel={onCancel} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t('tournament.about')}
      </Text>
      <PickMany
        type="idea"
        label={t('tournament.entrants')}
        description={t('tournament.entrants_hint')}
        error={form.errors.idea_ids}
        value={form.values.idea_ids}
        onChange={(items) => form.setFieldValue('idea_ids', items)}
      />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <Knob name="matches_per_idea" min={1} max={10} {...form.getInputProps('matches_per_idea')} />
        <Knob name="rounds" min={1} max={5} {...form.getInputProps('rounds')} />
        <Knob
          name="budget_tokens"
          min={1000}
          max={1e10}
          placeholder={t('tournament.ample')}
          {...form.getInputProps('budget_tokens')}
        />
        {ROLES.map((role) => (
          <NativeSelect
            key={role}
            label={t(`role.${role}`)}
            data={personas}
            {...form.getInputProps(`personas.${role}`)}
          />
        ))}
      </SimpleGrid>
      {ROLES.filter((role) => form.values.personas[role] === IN_WORDS).map((role) => (
        <Textarea
          key={role}
          label={t('tournament.persona_of', { role: t(`role.${role}`) })}
          placeholder={t('tournament.persona_example')}
          autosize
          minRows={2}
          maxRows={8}
          maxLength={20_000}
          {...form.getInputProps(`words.${role}`)}
        />
      ))}
    </DialogForm>
  );
}

export function StartTournament(): ReactNode {
  return (
    <DialogButton label={useText()('tournament.start')} width="lg" leftSection={<Swords size={16} />}>
      {(close) => <TournamentForm onCancel={close} />}
    </DialogButton>
  );
}
