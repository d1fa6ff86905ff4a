import { Button, Group, Stack, Switch } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { isEqual, pick, pickBy } from 'es-toolkit';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { LibraryChange } from '#contract';
import { TRASH_DAYS } from '#contract/statuses';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { BudgetMeter } from '../parts/budget-meter.tsx';
import { confirm } from '../parts/confirm.ts';
import { LanguageSelect } from '../parts/language-select.tsx';
import { Section } from '../parts/page.tsx';
import { ProviderSelect } from '../parts/provider-select.tsx';
import { filledIn } from '../parts/rules.ts';
import { Empty } from '../parts/states.tsx';
import { TokenInput } from '../parts/token-input.tsx';
import { Curators } from './curators.tsx';
import { useLibrary } from './current.ts';
import { DefinitionFields, useDefinitionForm } from './definition-fields.tsx';
import { DefinitionPreview } from './definition-preview.tsx';
import classes from './libraries.module.css';
import { useText } from './texts.ts';
import { VisibilityChoice } from './visibility-choice.tsx';

interface ChangeFormProps<Values> {
  form: UseFormReturnType<Values>;
  children: ReactNode;
}

/** Sends only what was edited, so that another curator's change to the rest stays. */
function ChangeForm<Values extends LibraryChange>({ form, children }: ChangeFormProps<Values>): ReactNode {
  const common = useCommonText();
  const { id } = useLibrary();
  const save = useSend('PATCH /libraries/:id', { form, success: common('saved'), onSuccess: () => form.resetDirty() });
  const submit = form.onSubmit((values) => {
    const before: LibraryChange = form.getInitialValues();
    save.mutate({
      params: { id },
      body: pickBy<LibraryChange>(values, (value, field) => !isEqual(value, before[field])),
    });
  });
  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        {children}
        <Group>
          <Button type="submit" variant={form.isDirty() ? 'filled' : 'default'} loading={save.isPending}>
            {common('save')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function Subject(): ReactNode {
  const t = useText();
  const library = useLibrary();
  const form = useDefinitionForm(pick(library, ['name', 'definition']));
  const importInstead = (
    <Button component={Link} to="?dialog=import" replace variant="default" size="xs">
      {t('first.import')}
    </Button>
  );
  return (
    <div className={classes.withPreview}>
      <Section title={t('settings.subject')} description={t('settings.subject_hint')}>
        <ChangeForm form={form}>
          <DefinitionFields form={form} />
        </ChangeForm>
      </Section>
      <DefinitionPreview form={form} libraryId={library.id} otherWay={importInstead} />
    </div>
  );
}

function Running(): ReactNode {
  const t = useText();
  const library = useLibrary();
  const form = useForm({
    initialValues: pick(library, ['visibility', 'daily_sync', 'language', 'provider_id', 'monthly_budget']),
    validate: { monthly_budget: filledIn },
  });
  return (
    <Section title={t('settings.running')}>
      <ChangeForm form={form}>
        <VisibilityChoice
          value={form.values.visibility}
          onChange={(value) => form.setFieldValue('visibility', value)}
        />
        <Switch
          mt="xs"
          label={t('settings.daily_sync')}
          description={t('settings.daily_sync_hint')}
          {...form.getInputProps('daily_sync', { type: 'checkbox' })}
        />
        <LanguageSelect
          label={t('settings.language')}
          description={t('settings.language_hint')}
          {...form.getInputProps('language')}
        />
        <ProviderSelect {...form.getInputProps('provider_id')} />
        <div>
          <TokenInput
            label={t('settings.budget')}
            description={t('settings.budget_hint')}
            allowLeadingZeros={false}
            {...form.getInputProps('monthly_budget')}
          />
          <BudgetMeter mt="xs" used={library.monthly_used} budget={library.monthly_budget} />
        </div>
      </ChangeForm>
    </Section>
  );
}

function MoveToTrash(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { id, name } = useLibrary();
  const trash = useSend('DELETE /libraries/:id', {
    success: t('trash.moved'),
    onSuccess: () => navigate('/libraries'),
  });
  const question = {
    title: t('trash.question', { name }),
    message: t('trash.message', { days: TRASH_DAYS }),
    action: t('trash.move'),
  };
  return (
    <Section title={t('trash.title')} description={question.message}>
      <Button
        variant="default"
        w="fit-content"
        c="var(--mantine-color-red-text)"
        loading={trash.isPending}
        onClick={() => confirm({ ...question, onConfirm: () => trash.mutate({ params: { id } }) })}
      >
        {question.action}
      </Button>
    </Section>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const library = useLibrary();
  if (!library.can_manage) {
    return <Empty icon={Lock} title={t('settings.curators_only')} hint={t('settings.ask', library.creator)} />;
  }
  return (
    <Stack gap={40}>
      <Subject />
      <div className={classes.withPreview}>
        <Stack gap={40}>
          <Running />
          <Curators library={library} />
          <MoveToTrash />
        </Stack>
      </div>
    </Stack>
  );
}
