import { Checkbox, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ManuscriptDetail } from '#contract';
import { PAPER_OUTLINE } from '#contract/manuscript-files';
import { useApi, useSend } from '../api/hooks.ts';
import { useOpenTask } from '../ideas/start-parts.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Notice } from '../task/notice.tsx';
import { useText } from './texts.ts';

interface Props {
  manuscript: ManuscriptDetail;
  hasUnsaved: boolean;
}

function DraftForm({ manuscript, onCancel }: Pick<Props, 'manuscript'> & { onCancel: () => void }): ReactNode {
  const t = useText();
  const { id, sections, empty_sections } = manuscript;
  const form = useForm({
    initialValues: { sections: empty_sections, notes: '' },
    validate: { sections: (chosen) => (chosen.length > 0 ? null : t('draft.choose')) },
  });
  const facts = useApi('GET /manuscripts/:id/facts', { params: { id } }).data?.facts;
  const start = useSend('POST /manuscripts/:id/draft', { form, onSuccess: useOpenTask() });
  const submit = form.onSubmit((body) => start.mutate({ params: { id }, body }));
  return (
    <DialogForm action={t('draft.submit')} pending={start.isPending} onCancel={onCancel} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {t('draft.about')}
      </Text>
      {facts?.results.length === 0 && (
        <Notice state="paused_ask" title={t('draft.no_results')}>
          {t('draft.no_results_hint')}
        </Notice>
      )}
      <Checkbox.Group
        label={t('draft.sections')}
        description={t('draft.sections_hint')}
        {...form.getInputProps('sections')}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs" my="xs">
          {PAPER_OUTLINE.map((name) => (
            <Checkbox
              key={name}
              value={name}
              label={t(`sections.${name}`)}
              disabled={!sections.includes(name)}
              description={
                sections.includes(name)
                  ? !empty_sections.includes(name) && t('draft.rewrites')
                  : t('draft.absent', { mark: name === 'abstract' ? '\\begin{abstract}' : `\\label{sec:${name}}` })
              }
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Textarea
        label={t('draft.notes')}
        description={t('draft.notes_hint')}
        autosize
        minRows={3}
        {...form.getInputProps('notes')}
      />
    </DialogForm>
  );
}

export function StartDraft({ manuscript, hasUnsaved }: Props): ReactNode {
  const t = useText();
  return (
    <DialogButton label={t('draft.start')} width="lg" leftSection={<PenLine size={16} />}>
      {(close) =>
        hasUnsaved ? (
          <Text size="sm">{t('draft.save_first')}</Text>
        ) : (
          <DraftForm manuscript={manuscript} onCancel={close} />
        )
      }
    </DialogButton>
  );
}
