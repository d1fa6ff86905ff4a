import { type ButtonProps, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PresentationDetail } from '#contract';
import { MAX_DECK_PAPERS } from '#contract/slide-theme';
import { useSend } from '../api/hooks.ts';
import { PickMany } from '../ideas/pickers.tsx';
import { useOpenTask } from '../ideas/start-parts.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { LanguageSelect } from '../parts/language-select.tsx';
import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

interface Start {
  /** An earlier deck, whose choices fill the form. */
  like?: PresentationDetail;
}

function DeckForm({ like, onCancel }: Start & { onCancel: () => void }): ReactNode {
  const t = useText();
  const topic = useTopic();
  const form = useForm({
    initialValues: {
      paper_ids: like?.papers.map(({ id, title }) => ({ value: id, label: title })) ?? [],
      language: like?.language ?? topic.language,
      notes: like?.notes ?? '',
    },
    validate: { paper_ids: (chosen) => (chosen.length > 0 ? null : t('start.no_papers')) },
  });
  const start = useSend('POST /projects/:id/presentations', { form, onSuccess: useOpenTask() });
  const submit = form.onSubmit(({ paper_ids, ...rest }) =>
    start.mutate({ params: { id: topic.id }, body: { ...rest, paper_ids: paper_ids.map(({ value }) => value) } }),
  );
  return (
    <DialogForm action={t('start.submit')} pending={start.isPending} onCancel={onCancel} onSubmit={submit}>
      <PickMany
        type="paper"
        label={t('start.papers')}
        description={t('start.papers_hint', { most: MAX_DECK_PAPERS })}
        maxValues={MAX_DECK_PAPERS}
        value={form.values.paper_ids}
        error={form.errors.paper_ids}
        onChange={(chosen) => form.setFieldValue('paper_ids', chosen)}
      />
      <LanguageSelect label={t('start.language')} {...form.getInputProps('language')} />
      <Textarea
        label={t('start.notes')}
        description={t('start.notes_hint')}
        autosize
        minRows={3}
        maxRows={10}
        {...form.getInputProps('notes')}
      />
    </DialogForm>
  );
}

export function StartDeck({ like, ...button }: Start & ButtonProps): ReactNode {
  const t = useText();
  return (
    <DialogButton
      label={t(like ? 'start.again' : 'start.open')}
      width="lg"
      leftSection={<Presentation size={16} />}
      {...button}
    >
      {(close) => <DeckForm like={like} onCancel={close} />}
    </DialogButton>
  );
}
