import {
  Button,
  CloseButton,
  Group,
  Input,
  Menu,
  NativeSelect,
  NumberInput,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { uniq } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Check } from '#contract';
import { ARTIFACT_PREFIX, artifactOf, NEW_CHECKS, useCheckWording } from './checks.ts';
import type { SkillForm, StepDraft } from './draft.ts';
import { useText } from './texts.ts';

const artifactKeys = (steps: StepDraft[]): string[] =>
  steps
    .map(({ action, params }) => ({ 'llm.complete': params.artifact, 'artifact.write': params.name })[action])
    .filter(Boolean)
    .map((name) => ARTIFACT_PREFIX + String(name).trim());

interface CheckFieldProps {
  form: SkillForm;
  path: string;
  check: Check;
  /** The artifacts that exist by then. */
  keys: string[];
}

function CheckField({ form, path, check, keys }: CheckFieldProps): ReactNode {
  const t = useText();
  const checkInWords = useCheckWording();
  const field = (name: string): object => ({ flex: 1, ...form.getInputProps(`${path}.${name}`) });
  if (check.kind === 'llm_rubric') {
    return (
      <Textarea label={t('checks.llm_rubric')} placeholder={t('checks.rubric_example')} autosize {...field('rubric')} />
    );
  }
  if (check.kind === 'min_count' && check.field === 'content') {
    return <NumberInput label={t('checks.min_count')} min={0} allowDecimal={false} hideControls {...field('value')} />;
  }
  if (check.kind === 'artifact_exists') {
    const data = uniq([check.key, ...keys]).map((value) => ({ value, label: artifactOf(value) }));
    return <NativeSelect label={t('checks.artifact_exists')} data={data} {...field('key')} />;
  }
  return (
    <Text size="sm" flex={1}>
      {checkInWords(check)}
    </Text>
  );
}

export function CheckFields({ form, index }: { form: SkillForm; index: number }): ReactNode {
  const t = useText();
  const path = `steps.${index}.acceptance`;
  const { action, acceptance } = form.values.steps[index]!;
  const keys = artifactKeys(form.values.steps.slice(0, index + 1));
  const isOffered = {
    llm_rubric: action !== 'sleep',
    min_count: action === 'llm.complete',
    artifact_exists: keys.length > 0,
  };
  return (
    <Stack gap="xs" role="group" aria-label={t('checks.title')}>
      <div>
        <Input.Label labelElement="div">{t('checks.title')}</Input.Label>
        <Input.Description>{t('checks.hint')}</Input.Description>
      </div>
      {acceptance.text !== null && (
        <Textarea label={t('checks.text')} autosize {...form.getInputProps(`${path}.text`)} />
      )}
      {acceptance.checks.map((check, place) => (
        <Group key={place} gap="xs" wrap="nowrap" align="flex-start">
          <CheckField form={form} path={`${path}.checks.${place}`} check={check} keys={keys} />
          <CloseButton aria-label={t('checks.remove')} onClick={() => form.removeListItem(`${path}.checks`, place)} />
        </Group>
      ))}
      <Group>
        <Menu position="bottom-start">
          <Menu.Target>
            <Button variant="default" size="xs" leftSection={<Plus size={14} />}>
              {t('checks.add')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {NEW_CHECKS.map((check) => (
              <Menu.Item
                key={check.kind}
                disabled={!isOffered[check.kind]}
                onClick={() => form.insertListItem(`${path}.checks`, check)}
              >
                {t(`checks.${check.kind}`)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      </Group>
    </Stack>
  );
}
