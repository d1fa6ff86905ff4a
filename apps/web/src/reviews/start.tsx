import { Button, MultiSelect, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { BookCheck, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages, useSend } from '../api/hooks.ts';
import { useManuscript } from '../manuscripts/manuscript.ts';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { TokenInput, typedNumber } from '../parts/token-input.tsx';
import { en } from './en.ts';
import { useText } from './texts.ts';

const BUILT_IN = Object.keys(en.personas) as (keyof typeof en.personas)[];

interface Props {
  onStarted: () => void;
}

function ReviewForm({ onStarted, onCancel }: Props & { onCancel: () => void }): ReactNode {
  const t = useText();
  const { id } = useManuscript();
  const skills = usePages('GET /skills', { query: { kind: 'persona', limit: 200 } }).data ?? [];
  const form = useForm({ initialValues: { personas: [] as string[], words: '', budget_tokens: 150_000 } });
  const start = useSend('POST /manuscripts/:id/review', { form, onSuccess: onStarted });
  const compile = useSend('POST /manuscripts/:id/compile');
  const submit = form.onSubmit(({ personas, words, budget_tokens }) => {
    const body = { personas: [...personas, words.trim()].filter(Boolean), budget_tokens: typedNumber(budget_tokens) };
    // A version that has compiled is not compiled again.
    compile.mutate({ params: { id } }, { onSuccess: ({ ok }) => ok && start.mutate({ params: { id }, body }) });
  });
  return (
    <DialogForm
      action={t('start.submit')}
      pending={compile.isPending || start.isPending}
      onCancel={onCancel}
      onSubmit={submit}
    >
      <Text size="sm" c="dimmed">
        {t('start.about')}
      </Text>
      <MultiSelect
        label={t('start.personas')}
        description={t('start.personas_hint')}
        maxValues={4}
        data={[
          ...BUILT_IN.map((value) => ({ value, label: t(`personas.${value}`) })),
          ...skills.map((skill) => ({ value: skill.id, label: skill.name })),
        ]}
        {...form.getInputProps('personas')}
      />
      <Textarea
        label={t('start.words')}
        placeholder={t('start.words_example')}
        autosize
        minRows={2}
        maxRows={8}
        maxLength={20_000}
        {...form.getInputProps('words')}
      />
      <TokenInput
        label={t('start.budget')}
        description={t('start.budget_hint')}
        {...form.getInputProps('budget_tokens')}
      />
      {compile.data?.ok === false && (
        <Text role="alert" size="sm" c="var(--mantine-color-error)">
          {t('start.not_compiled')} {compile.data.diagnostics[0]?.message}
        </Text>
      )}
    </DialogForm>
  );
}

export function StartButtons({
  onStarted,
  disabled,
  primary,
}: Props & { disabled: boolean; primary: boolean }): ReactNode {
  const t = useText();
  const { id } = useManuscript();
  const check = useSend('POST /manuscripts/:id/review', { onSuccess: onStarted });
  return (
    <>
      <Button
        variant="default"
        leftSection={<BookCheck size={16} />}
        disabled={disabled}
        loading={check.isPending}
        onClick={() => check.mutate({ params: { id }, body: { citations_only: true } })}
      >
        {t('start.check')}
      </Button>
      <DialogButton
        label={t('start.review')}
        variant={primary ? 'filled' : 'default'}
        leftSection={<ScanSearch size={16} />}
        disabled={disabled}
      >
        {(close) => (
          <ReviewForm
            onCancel={close}
            onStarted={() => {
              close();
              onStarted();
            }}
          />
        )}
      </DialogButton>
    </>
  );
}
