import { Textarea, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ProjectChange } from '#contract';
import { LanguageSelect } from '../parts/language-select.tsx';
import { ProviderSelect } from '../parts/provider-select.tsx';
import { filledIn } from '../parts/rules.ts';
import { useText } from './texts.ts';

type Values = Required<ProjectChange>;
type TopicForm = UseFormReturnType<Values>;

export const useTopicForm = ({ name, description, language, provider_id }: Values): TopicForm =>
  useForm({ initialValues: { name, description, language, provider_id }, validate: { name: filledIn } });

export function TopicFields({ form, disabled }: { form: TopicForm; disabled?: boolean }): ReactNode {
  const t = useText();
  return (
    <>
      <TextInput
        label={t('fields.name')}
        placeholder={t('fields.name_example')}
        maxLength={200}
        data-autofocus
        disabled={disabled}
        {...form.getInputProps('name')}
      />
      <Textarea
        label={t('fields.description')}
        placeholder={t('fields.description_example')}
        autosize
        minRows={3}
        maxRows={12}
        disabled={disabled}
        {...form.getInputProps('description')}
      />
      <LanguageSelect
        label={t('fields.language')}
        description={t('fields.language_hint')}
        disabled={disabled}
        {...form.getInputProps('language')}
      />
      <ProviderSelect disabled={disabled} {...form.getInputProps('provider_id')} />
    </>
  );
}
