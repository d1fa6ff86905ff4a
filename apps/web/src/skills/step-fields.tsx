import { Checkbox, NativeSelect, NumberInput, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SkillCatalog } from '#contract';
import { isKeyOf } from '../parts/words.ts';
import { CheckFields } from './check-fields.tsx';
import { type Param, paramsOf, type SkillForm } from './draft.ts';
import { en } from './en.ts';
import classes from './skills.module.css';
import { useText } from './texts.ts';
import { useWording } from './wording.ts';

interface StepProps {
  form: SkillForm;
  index: number;
}

function ParamField({ form, index, param: { name, input } }: StepProps & { param: Param }): ReactNode {
  const t = useText();
  const props = {
    label: useWording().param(name),
    description: isKeyOf(en.param_hints, name) && t(`param_hints.${name}`),
    ...form.getInputProps(`steps.${index}.params.${name}`),
  };
  if (input === 'number') return <NumberInput allowNegative={false} hideControls {...props} />;
  return input === 'line' ? <TextInput {...props} /> : <Textarea autosize minRows={4} maxRows={20} {...props} />;
}

export function StepFields({ form, index, catalog }: StepProps & { catalog: SkillCatalog }): ReactNode {
  const t = useText();
  const wording = useWording();
  const step = form.values.steps[index]!;
  const path = `steps.${index}`;
  const { acceptance, budget, on_failure, wrapup } = step;
  const [hasOptions] = useState(
    Boolean(acceptance.text || acceptance.checks.length || budget.max_attempts || on_failure || wrapup),
  );
  const flag = (field: 'requires_gate' | 'on_failure' | 'wrapup', whenOn: string | true): object => ({
    checked: Boolean(step[field]),
    onChange: () => form.setFieldValue(`${path}.${field}`, step[field] ? undefined : whenOn),
  });
  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('step.title')} maxLength={300} {...form.getInputProps(`${path}.title`)} />
        <NativeSelect
          label={t('step.action')}
          data={catalog.actions.map(({ action }) => ({ value: action, label: wording.action(action) }))}
          {...form.getInputProps(`${path}.action`)}
        />
      </SimpleGrid>
      {paramsOf(catalog, step.action).map((param) => (
        <ParamField key={param.name} form={form} index={index} param={param} />
      ))}
      <Checkbox label={t('step.gate')} {...flag('requires_gate', 'approval')} />
      <details open={hasOptions}>
        <summary className={classes.summary}>{t('step.more')}</summary>
        <Stack mt="sm">
          <CheckFields form={form} index={index} />
          <Stack gap="xs">
            <Checkbox label={t('step.ask_on_failure')} {...flag('on_failure', 'fail')} />
            <Checkbox label={t('step.wrapup')} {...flag('wrapup', true)} />
          </Stack>
          <NumberInput
            label={t('step.attempts')}
            placeholder="2"
            min={1}
            max={10}
            allowDecimal={false}
            hideControls
            w={140}
            {...form.getInputProps(`${path}.budget.max_attempts`)}
          />
        </Stack>
      </details>
    </Stack>
  );
}
