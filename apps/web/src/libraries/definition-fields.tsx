import { Button, Collapse, Stack, TagsInput, Textarea, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Definition } from '#contract';
import { CategoryInput } from '../papers/category-input.tsx';
import { listInputProps } from '../papers/list-input.ts';
import { filledIn } from '../parts/rules.ts';
import { useText } from './texts.ts';

export interface Described {
  name: string;
  definition: Definition;
}

const OPTIONAL = ['exclude', 'rubric', 'anchor_papers'] as const;

export function DefinitionFields({ form }: { form: UseFormReturnType<Described> }): ReactNode {
  const t = useText();
  const [isOpen, { toggle }] = useDisclosure(OPTIONAL.some((field) => form.values.definition[field].length > 0));
  const texts = (field: keyof Definition): object => ({
    label: t(`field.${field}`),
    description: t(`field.${field}_hint`),
  });
  const example = (field: 'name' | Exclude<keyof Definition, 'categories'>): string =>
    t('field.example', { text: t(`field.${field}_example`) });
  const list = (field: 'keywords' | 'exclude' | 'anchor_papers'): ReactNode => (
    <TagsInput
      {...texts(field)}
      placeholder={form.values.definition[field].length > 0 ? undefined : example(field)}
      {...listInputProps(form, `definition.${field}`)}
    />
  );
  const prose = (field: 'statement' | 'rubric'): ReactNode => (
    <Textarea
      {...texts(field)}
      placeholder={example(field)}
      autosize
      minRows={3}
      maxRows={12}
      maxLength={5000}
      {...form.getInputProps(`definition.${field}`)}
    />
  );
  return (
    <>
      <TextInput
        label={t('field.name')}
        placeholder={example('name')}
        maxLength={200}
        {...form.getInputProps('name')}
      />
      {prose('statement')}
      <CategoryInput {...texts('categories')} {...listInputProps(form, 'definition.categories')} />
      {list('keywords')}
      <div>
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          ml={-8}
          leftSection={isOpen ? <ChevronDown size={15} /> : <ChevronRight size={15} />}
          aria-expanded={isOpen}
          onClick={toggle}
        >
          {t('field.more')}
        </Button>
        <Collapse expanded={isOpen}>
          <Stack pt="sm">
            {list('exclude')}
            {prose('rubric')}
            {list('anchor_papers')}
          </Stack>
        </Collapse>
      </div>
    </>
  );
}

export function useDefinitionForm(initialValues: Described): UseFormReturnType<Described> {
  return useForm({ initialValues, validate: { name: filledIn, definition: { statement: filledIn } } });
}
