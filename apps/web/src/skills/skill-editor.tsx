import { Alert, Button, Group, Stack } from '@mantine/core';
import { type FormErrors, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate } from 'react-router';
import type { SkillCatalog, SkillDetail } from '#contract';
import { ApiError } from '#contract/errors';
import { queryClient } from '../api/client.ts';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { LeaveGuard } from '../parts/leave-guard.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { emptyFields, type SkillDraft, skillToSave } from './draft.ts';
import { KindField, NameFields, TextFields } from './skill-fields.tsx';
import classes from './skills.module.css';
import { StepsEditor, stepWithError } from './steps-editor.tsx';
import { useText } from './texts.ts';

interface SkillEditorProps {
  catalog: SkillCatalog;
  draft: SkillDraft;
  /** The skill to change, as the server has it now. Without it, a new one is made. */
  saved?: SkillDetail;
}

export function SkillEditor({ catalog, draft, saved }: SkillEditorProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const [project_id] = useUrlState('project_id');
  const form = useForm<SkillDraft>({ initialValues: draft, validate: (values) => emptyFields(catalog, values) });
  const [openKey, setOpenKey] = useState(draft.steps.length === 1 ? draft.steps[0]!.key : undefined);
  const [editedVersion] = useState(saved?.version);

  function showErrors(errors: FormErrors): void {
    const [path] = Object.keys(errors);
    if (!path) return;
    const step = form.getValues().steps[stepWithError(path)];
    flushSync(() => {
      form.setErrors(errors);
      if (step) setOpenKey(step.key);
    });
    const field = form.getInputNode(path);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }
  const pageOf = (id: string): string => `/skills/${id}${project_id && `?project_id=${project_id}`}`;
  const options = {
    form: { getValues: form.getValues, setErrors: showErrors },
    async onSuccess(skill: SkillDetail): Promise<void> {
      form.resetDirty();
      queryClient.setQueryData(['GET /skills/:id', { params: { id: skill.id } }], skill);
      await navigate(pageOf(skill.id), { replace: true });
    },
  };
  const create = useSend('POST /skills', options);
  const change = useSend('PATCH /skills/:id', { ...options, quiet: 'SKILL_CHANGED' });
  const wasOvertaken = change.error instanceof ApiError && change.error.code === 'SKILL_CHANGED';
  const submit = form.onSubmit((values) => {
    const body = skillToSave(catalog, values);
    if (!saved) return create.mutate({ body });
    change.mutate({
      params: { id: saved.id },
      body: { ...body, version: wasOvertaken ? saved.version : editedVersion },
    });
  }, showErrors);

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="lg">
        {!saved && <KindField form={form} />}
        <NameFields form={form} />
        {form.values.kind === 'workflow' ? (
          <StepsEditor form={form} catalog={catalog} openKey={openKey} onOpen={setOpenKey} />
        ) : (
          <TextFields form={form} catalog={catalog} />
        )}
        <Stack gap="xs" className={classes.saveBar}>
          {wasOvertaken && (
            <Alert color="yellow" py="xs">
              {t('overtaken')}
            </Alert>
          )}
          <Group justify="flex-end" gap="xs">
            <Button component={Link} to={saved ? pageOf(saved.id) : '/skills'} variant="default">
              {common('cancel')}
            </Button>
            <Button type="submit" loading={create.isPending || change.isPending}>
              {wasOvertaken ? t('save_anyway') : common('save')}
            </Button>
          </Group>
        </Stack>
      </Stack>
      <LeaveGuard isUnsaved={() => form.isDirty()} />
    </form>
  );
}
