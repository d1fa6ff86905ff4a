import { Button, Checkbox, Group, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { isEqual } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { ConnectionTrial, ModelProvider, ModelRoute } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { ConnectionOutcome } from '../parts/connection-outcome.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { filledIn } from '../parts/rules.ts';
import { TokenInput, typedNumber } from '../parts/token-input.tsx';
import { useStageName } from '../usage/stages.ts';
import { useText } from './texts.ts';

export const trialKind = (stage: string): ConnectionTrial['kind'] => (stage === 'embedding' ? 'embedding' : 'chat');

interface RouteFormProps {
  /** The route to change, or what is already known of a new one. */
  route: Partial<ModelRoute>;
  stages: string[];
  providers: ModelProvider[];
  onClose: () => void;
}

export function RouteForm({ route, stages, providers, onClose }: RouteFormProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const stageName = useStageName();
  const trial = useSend('POST /admin/routes/test');
  const form = useForm({
    initialValues: {
      stage: route.stage ?? stages.at(-1)!,
      provider_id: route.provider_id ?? providers[0]!.id,
      model: route.model ?? '',
      context_tokens: route.context_tokens ?? 64_000,
      max_output_tokens: route.max_output_tokens ?? 8000,
      vision: route.vision ?? false,
      input_price: route.input_price ?? '',
      output_price: route.output_price ?? '',
      pinned_only: route.pinned_only ?? false,
    },
    validate: { model: filledIn, context_tokens: filledIn, max_output_tokens: filledIn },
  });
  const save = useSend('PUT /admin/providers/:id/routes/:stage', { form, onSuccess: onClose });
  const submit = form.onSubmit(({ stage, provider_id, input_price, output_price, ...settings }) => {
    const prices = { input_price: typedNumber(input_price), output_price: typedNumber(output_price) };
    save.mutate({ params: { id: provider_id, stage }, body: { ...settings, ...prices } });
  });
  const { stage, provider_id, model } = form.values;
  const kind = trialKind(stage);
  const wasTried = isEqual(trial.variables?.body, { provider_id, model, kind });
  const price = { prefix: '$', placeholder: t('routes.optional'), allowNegative: false, hideControls: true };
  return (
    <DialogForm onSubmit={submit} action={common('save')} pending={save.isPending} onCancel={onClose}>
      {!route.stage && (
        <NativeSelect
          label={t('routes.stage')}
          data={stages.map((value) => ({ value, label: stageName(value) }))}
          {...form.getInputProps('stage')}
        />
      )}
      <NativeSelect
        label={t('routes.provider')}
        data={providers.map(({ id, name }) => ({ value: id, label: name }))}
        disabled={route.pinned_only}
        {...form.getInputProps('provider_id')}
      />
      <TextInput
        label={t('routes.model')}
        description={t('routes.model_hint')}
        autoFocus
        data-autofocus
        {...form.getInputProps('model')}
      />
      <Group gap="sm" wrap="nowrap">
        <Button
          variant="default"
          size="xs"
          flex="none"
          disabled={!model.trim()}
          loading={trial.isPending}
          onClick={() => trial.mutate({ body: { provider_id, model, kind } })}
        >
          {t('routes.test')}
        </Button>
        <ConnectionOutcome result={wasTried ? trial.data : undefined} />
      </Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TokenInput
          label={t('routes.context')}
          description={t('routes.context_hint')}
          {...form.getInputProps('context_tokens')}
        />
        {kind === 'chat' && (
          <TokenInput
            label={t('routes.output')}
            description={t('routes.output_hint')}
            {...form.getInputProps('max_output_tokens')}
          />
        )}
        <NumberInput
          label={t('routes.input_price')}
          description={t('routes.input_price_hint')}
          {...price}
          {...form.getInputProps('input_price')}
        />
        {kind === 'chat' && (
          <NumberInput
            label={t('routes.output_price')}
            description={t('routes.output_price_hint')}
            {...price}
            {...form.getInputProps('output_price')}
          />
        )}
      </SimpleGrid>
      {kind === 'chat' && (
        <Checkbox
          label={t('routes.vision')}
          description={t('routes.vision_hint')}
          {...form.getInputProps('vision', { type: 'checkbox' })}
        />
      )}
      <Checkbox
        label={t('routes.pinned_only')}
        description={t('routes.pinned_only_hint')}
        {...form.getInputProps('pinned_only', { type: 'checkbox' })}
      />
    </DialogForm>
  );
}
