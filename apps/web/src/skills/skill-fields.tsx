import { Checkbox, Group, Radio, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SkillCatalog } from '#contract';
import type { SkillForm } from './draft.ts';
import { useText } from './texts.ts';
import { KINDS, useWording } from './wording.ts';

export function KindField({ form }: { form: SkillForm }): ReactNode {
  const t = useText();
  return (
    <Radio.Group label={t('fields.kind')} {...form.getInputProps('kind')}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={4}>
        {KINDS.map((kind) => (
          <Radio.Card key={kind} value={kind} p="sm">
            <Group wrap="nowrap" align="flex-start" gap="sm" h="100%">
              <Radio.Indicator size="xs" mt={2} />
              <div>
                <Text size="sm" fw={500}>
                  {t(`kinds.${kind}`)}
                </Text>
                <Text size="xs" c="dimmed">
                  {t(`kind_hints.${kind}`)}
                </Text>
              </div>
            </Group>
          </Radio.Card>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}

export function NameFields({ form }: { form: SkillForm }): ReactNode {
  const t = useText();
  return (
    <>
      <TextInput label={t('fields.name')} maxLength={200} {...form.getInputProps('name')} />
      <Textarea
        label={t('fields.description')}
        placeholder={t('fields.description_example')}
        autosize
        maxRows={6}
        {...form.getInputProps('description')}
      />
      <Checkbox
        label={t('fields.public')}
        description={t('fields.public_hint')}
        checked={form.values.visibility === 'public'}
        onChange={(event) => form.setFieldValue('visibility', event.currentTarget.checked ? 'public' : 'personal')}
      />
    </>
  );
}

export function TextFields({ form, catalog }: { form: SkillForm; catalog: SkillCatalog }): ReactNode {
  const t = useText();
  const wording = useWording();
  const { kind } = form.values;
  return (
    <>
      <Textarea
        label={t('fields.body')}
        placeholder={kind === 'workflow' ? undefined : t(`examples.${kind}`)}
        autosize
        minRows={8}
        {...form.getInputProps('body')}
      />
      <Checkbox.Group
        label={t('fields.targets')}
        description={t('fields.targets_hint')}
        {...form.getInputProps('targets')}
      >
        <Stack gap="xs" mt="xs">
          {catalog.targets.map(({ action }) => (
            <Checkbox key={action} value={action} label={wording.target(action)} />
          ))}
        </Stack>
      </Checkbox.Group>
    </>
  );
}
