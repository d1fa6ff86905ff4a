import { Alert, Button, Group, NumberInput, Stack, Switch, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { mapValues, pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Sandbox } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { Section } from '../parts/page.tsx';
import { filledIn } from '../parts/rules.ts';
import { SaveButton } from '../parts/save-button.tsx';
import { Loaded } from '../parts/states.tsx';
import { TestOutcome } from './test-outcome.tsx';
import { useText } from './texts.ts';

function SandboxForm({ sandbox: { fault, ...saved }, onSaved }: { sandbox: Sandbox; onSaved: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const form = useForm({
    initialValues: {
      ...saved,
      datasets: saved.datasets.join('\n'),
      python_environment: saved.python_environment ?? '',
    },
    validate: { memory_mb: filledIn, max_hours: filledIn, max_jobs: filledIn },
  });
  const save = useSend('PUT /admin/sandbox', { form, success: common('saved'), onSuccess: onSaved });
  const submit = form.onSubmit((values) => {
    const datasets = values.datasets.split('\n').filter((line) => line.trim());
    const numbers = mapValues(pick(values, ['memory_mb', 'max_hours', 'max_jobs']), Number);
    save.mutate({
      body: { ...values, ...numbers, datasets, python_environment: values.python_environment.trim() || null },
    });
  });
  return (
    <form noValidate onSubmit={submit}>
      <Stack maw={560} mt="xs">
        {fault && (
          <Alert color="yellow" title={t('sandbox.fault')}>
            <Text inherit>{fault}</Text>
            {t('sandbox.fault_hint')}
          </Alert>
        )}
        <Switch
          label={t('sandbox.enabled')}
          disabled={!!fault && !saved.enabled}
          {...form.getInputProps('enabled', { type: 'checkbox' })}
        />
        <Group grow align="flex-end">
          <NumberInput
            label={t('sandbox.memory')}
            min={64}
            allowDecimal={false}
            hideControls
            {...form.getInputProps('memory_mb')}
          />
          <NumberInput label={t('sandbox.hours')} min={0.01} hideControls {...form.getInputProps('max_hours')} />
          <NumberInput
            label={t('sandbox.jobs')}
            min={1}
            allowDecimal={false}
            hideControls
            {...form.getInputProps('max_jobs')}
          />
        </Group>
        <Textarea
          label={t('sandbox.datasets')}
          description={t('sandbox.datasets_hint')}
          placeholder="/srv/datasets/cifar10"
          autosize
          minRows={2}
          spellCheck={false}
          {...form.getInputProps('datasets')}
        />
        <TextInput
          label={t('sandbox.python')}
          description={t('sandbox.python_hint')}
          placeholder={t('sandbox.python_default')}
          spellCheck={false}
          {...form.getInputProps('python_environment')}
        />
        <Switch
          label={t('sandbox.network')}
          description={t('sandbox.network_hint')}
          {...form.getInputProps('network', { type: 'checkbox' })}
        />
        {form.values.network && <Alert color="yellow">{t('sandbox.network_warning')}</Alert>}
        <SaveButton pending={save.isPending} />
      </Stack>
    </form>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const sandbox = useApi('GET /admin/sandbox');
  const trial = useSend('POST /admin/sandbox/test');
  const test = (
    <Button variant="default" loading={trial.isPending} onClick={() => trial.mutate({})}>
      {common('connection.test')}
    </Button>
  );
  return (
    <Stack gap={40}>
      <Section title={t('sandbox.title')} description={t('sandbox.about')}>
        <Loaded query={sandbox}>{(data) => <SandboxForm sandbox={data} onSaved={() => trial.reset()} />}</Loaded>
      </Section>
      {sandbox.data?.fault === null && (
        <Section title={t('sandbox.test')} description={t('sandbox.test_hint')} actions={test}>
          {trial.data && <TestOutcome result={trial.data} />}
        </Section>
      )}
    </Stack>
  );
}
