import { Button, Checkbox, NumberInput, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import { mapValues, pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { IngestRequest, Library } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { useDialog } from './dialogs.ts';
import { KNOB_RANGES, USUAL_KNOBS } from './knobs.ts';
import classes from './libraries.module.css';
import { PreviewResult } from './preview.tsx';
import { useText } from './texts.ts';

type Mode = IngestRequest['mode'];
const NUMBERS = Object.keys(KNOB_RANGES) as (keyof typeof KNOB_RANGES)[];

function BuildPreview({ library, knobs }: { library: Library; knobs: IngestRequest['knobs'] }): ReactNode {
  const t = useText();
  const [, showDialog] = useDialog();
  const [settled] = useDebouncedValue(knobs, 600);
  const sound = NUMBERS.filter((name) => typeof settled[name] === 'number' && settled[name] >= KNOB_RANGES[name].min);
  return (
    <Paper component="section" aria-label={t('preview.title')} withBorder p="md" bg="var(--surface)" h="100%">
      <PreviewResult
        request={{
          definition: library.definition,
          knobs: { ...USUAL_KNOBS.bootstrap, ...pick(settled, sound) },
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

function BuildForm({ library, onCancel }: { library: Library; onCancel: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const navigate = useNavigate();
  const usual = (mode: Mode): IngestRequest => ({ mode, knobs: USUAL_KNOBS[mode] });
  const form = useForm({
    initialValues: usual(library.last_synced_at ? 'incremental' : 'bootstrap'),
    validate: {
      knobs: mapValues(
        KNOB_RANGES,
        ({ min, max }) =>
          (value: number | string) =>
            value !== '' && Number(value) >= min && Number(value) <= max ? null : t('build.range', { min, max }),
      ),
    },
  });
  const start = useSend('POST /libraries/:id/ingest/run', { form, onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const { mode, knobs } = form.values;
  const isBuild = mode === 'bootstrap';
  const submit = form.onSubmit(() => {
    const numbers = mapValues(pick(knobs, NUMBERS), Number);
    start.mutate({ params: { id: library.id }, body: { mode, knobs: { ...knobs, ...numbers } } });
  });
  return (
    <DialogForm
      onSubmit={submit}
      action={t(isBuild ? 'build.start' : 'build.start_update')}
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
      <div className={classes.knobsAndPreview}>
        <Stack gap="sm">
          {NUMBERS.filter((name) => isBuild || name !== 'months_back').map((name) => (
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
        </Stack>
        {isBuild ? (
          <BuildPreview library={library} knobs={knobs} />
        ) : (
          <Paper withBorder p="md" bg="var(--surface)" h="100%">
            <Text fw={600}>{t('build.since', { date: format.dateTime(library.last_synced_at!) })}</Text>
            <Text size="sm" c="dimmed">
              {t('build.incremental_hint')}
            </Text>
          </Paper>
        )}
      </div>
    </DialogForm>
  );
}

export function BuildDialog({ library }: { library: Library }): ReactNode {
  const t = useText();
  const [dialog, showDialog] = useDialog();
  const close = (): void => showDialog(null);
  return (
    <Dialog
      opened={dialog === 'build'}
      onClose={close}
      title={t(library.last_synced_at ? 'build.update_title' : 'build.title')}
      size={880}
    >
      <BuildForm library={library} onCancel={close} />
    </Dialog>
  );
}
