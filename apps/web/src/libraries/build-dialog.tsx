import { Button, Checkbox, NumberInput, Paper, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import { mapValues, pick, pickBy } from 'es-toolkit';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { IngestRequest, Knobs, Library } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { Empty } from '../parts/states.tsx';
import { useDialog, useLeaveDialog } from './dialogs.ts';
import { isInRange, KNOB_RANGES, NUMBER_KNOBS, USUAL_KNOBS } from './knobs.ts';
import classes from './libraries.module.css';
import { PreviewResult } from './preview.tsx';
import { useText } from './texts.ts';

function BuildPreview({ library, knobs }: { library: Library; knobs: Knobs }): ReactNode {
  const t = useText();
  const [, showDialog] = useDialog();
  const [settled] = useDebouncedValue(knobs, 600);
  const telling = pick(settled, ['months_back', 'max_papers', 'compile_top_n', 'snowball_depth']);
  const sound = mapValues(pickBy(telling, isInRange), Number);
  return (
    <Paper component="section" aria-label={t('preview.title')} withBorder p="md" bg="var(--surface)">
      <PreviewResult
        request={{
          definition: library.definition,
          knobs: { ...USUAL_KNOBS.bootstrap, ...sound },
          library_id: library.id,
        }}
        tokensLeft={Math.max(0, library.monthly_budget - library.monthly_used)}
        otherWay={
          <Button variant="default" size="xs" onClick={() => showDialog('import')}>
            {t('first.import')}
          </Button>
        }
      />
    </Paper>
  );
}

function KnobFields({ form }: { form: UseFormReturnType<IngestRequest> }): ReactNode {
  const t = useText();
  const isBuild = form.values.mode === 'bootstrap';
  return (
    <SimpleGrid
      cols={{ base: 1, sm: isBuild ? 1 : 2 }}
      spacing="xl"
      verticalSpacing="sm"
      style={{ alignContent: 'start' }}
    >
      {NUMBER_KNOBS.filter((name) => isBuild || name !== 'months_back').map((name) => (
        <NumberInput
          key={name}
          label={t(`knob.${name}`)}
          description={t(`knob.${name}_hint`)}
          allowNegative={false}
          {...KNOB_RANGES[name]}
          {...(name === 'relevance_threshold' ? { step: 0.05, decimalScale: 2 } : { allowDecimal: false })}
          {...form.getInputProps(`knobs.${name}`)}
        />
      ))}
      <Checkbox
        mt={4}
        label={t('knob.unlimited')}
        description={t('knob.unlimited_hint')}
        {...form.getInputProps('knobs.unlimited', { type: 'checkbox' })}
      />
    </SimpleGrid>
  );
}

function BuildForm({ library, onCancel }: { library: Library; onCancel: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const leave = useLeaveDialog();
  const usual = (mode: IngestRequest['mode']): IngestRequest => ({ mode, knobs: USUAL_KNOBS[mode] });
  const form = useForm<IngestRequest>({
    initialValues: usual(library.last_synced_at ? 'incremental' : 'bootstrap'),
    validate: {
      knobs: mapValues(
        KNOB_RANGES,
        (range, name) => (value: number) => (isInRange(value, name) ? null : t('build.range', range)),
      ),
    },
  });
  const start = useSend('POST /libraries/:id/ingest/run', { form, onSuccess: ({ id }) => leave(`/tasks/${id}`) });
  const submit = form.onSubmit(({ mode, knobs }) => {
    const numbers = mapValues(pick(knobs, NUMBER_KNOBS), Number);
    start.mutate({ params: { id: library.id }, body: { mode, knobs: { ...knobs, ...numbers } } });
  });
  const { mode, knobs } = form.values;
  return (
    <DialogForm
      onSubmit={submit}
      action={t(mode === 'bootstrap' ? 'build.start' : 'build.start_update')}
      pending={start.isPending}
      onCancel={onCancel}
    >
      {library.last_synced_at && (
        <SegmentedControl
          aria-label={t('build.mode')}
          data={(['incremental', 'bootstrap'] as const).map((value) => ({ value, label: t(`build.${value}`) }))}
          value={mode}
          onChange={(next) => form.setValues(usual(next))}
        />
      )}
      {mode === 'bootstrap' ? (
        <div className={classes.knobsAndPreview}>
          <KnobFields form={form} />
          <BuildPreview library={library} knobs={knobs} />
        </div>
      ) : (
        <>
          <Text size="sm">{t('build.incremental_hint', { date: format.dateTime(library.last_synced_at!) })}</Text>
          <KnobFields form={form} />
        </>
      )}
    </DialogForm>
  );
}

export function BuildDialog({ library }: { library: Library }): ReactNode {
  const t = useText();
  const [dialog, showDialog] = useDialog();
  const close = (): void => showDialog(null);
  const { categories, keywords, anchor_papers } = library.definition;
  const toSettings = (
    <Button component={Link} to={`/libraries/${library.id}/settings`} replace>
      {t('build.to_settings')}
    </Button>
  );
  return (
    <Dialog
      opened={dialog === 'build'}
      onClose={close}
      title={t(library.last_synced_at ? 'build.update_title' : 'build.title')}
      size={880}
    >
      {[categories, keywords, anchor_papers].flat().length > 0 ? (
        <BuildForm library={library} onCancel={close} />
      ) : (
        <Empty icon={SearchX} title={t('build.undefined')} hint={t('preview.unsearchable')} action={toSettings} />
      )}
    </Dialog>
  );
}
