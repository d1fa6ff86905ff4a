import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { Library } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { useLanguage } from '../i18n/setup.ts';
import { LeaveGuard } from '../parts/leave-guard.tsx';
import { Page } from '../parts/page.tsx';
import { useTrail } from './current.ts';
import { DefinitionFields, useDefinitionForm } from './definition-fields.tsx';
import { DefinitionPreview } from './definition-preview.tsx';
import classes from './libraries.module.css';
import { useText } from './texts.ts';
import { VisibilityChoice } from './visibility-choice.tsx';

export function Component(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const topicId = useSearchParams()[0].get('project_id');
  const language = useLanguage();
  const [visibility, setVisibility] = useState<Library['visibility']>('personal');
  const form = useDefinitionForm({
    name: '',
    definition: { statement: '', categories: [], keywords: [], exclude: [], rubric: '', anchor_papers: [] },
  });
  const link = useSend('PUT /projects/:id/libraries/:library_id');
  const create = useSend('POST /libraries', { form });

  const createThenOpen = (search: string): (() => void) =>
    form.onSubmit((values) =>
      create.mutate(
        { body: { ...values, visibility, language } },
        {
          onSuccess({ id }) {
            form.resetDirty();
            if (topicId) link.mutate({ params: { id: topicId, library_id: id } });
            void navigate(`/libraries/${id}${search}`, { replace: true });
          },
        },
      ),
    );

  return (
    <Page title={t('new')} description={t('new_hint')} trail={useTrail()}>
      <div className={classes.withPreview}>
        <form noValidate onSubmit={createThenOpen('')}>
          <Stack>
            <DefinitionFields form={form} />
            <VisibilityChoice value={visibility} onChange={setVisibility} />
            <Group gap="xs">
              <Button type="submit" loading={create.isPending}>
                {t('create')}
              </Button>
              <Button component={Link} to={topicId ? `/t/${topicId}` : '/libraries'} variant="default">
                {common('cancel')}
              </Button>
            </Group>
          </Stack>
        </form>
        <DefinitionPreview
          form={form}
          otherWay={
            <Button variant="default" size="xs" onClick={createThenOpen('?dialog=import')}>
              {t('preview.create_and_import')}
            </Button>
          }
        />
      </div>
      <LeaveGuard isUnsaved={() => form.isDirty()} />
    </Page>
  );
}
