import { Button, type ComboboxItem, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { IdeaDetail } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { fieldErrors } from '../parts/errors.ts';
import { LeaveGuard } from '../parts/leave-guard.tsx';
import { Page } from '../parts/page.tsx';
import { filledIn } from '../parts/rules.ts';
import { Loaded, Loading } from '../parts/states.tsx';
import { useTopic } from '../topics/topic.ts';
import { ideaPage, ideasTab } from './addresses.ts';
import { SECTIONS } from './document.tsx';
import { PickMany } from './pickers.tsx';
import { useText } from './texts.ts';
import { useTrail } from './trail.ts';

function Editor({ idea }: { idea?: IdeaDetail }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const topic = useTopic();
  const trail = useTrail('ideas');
  // That of the text in the form, even after a newer one is fetched.
  const [version] = useState(idea?.version);
  const names = SECTIONS[idea?.depth ?? 'sketch'];
  const papers = idea?.papers.flatMap(({ id, key, title }) => (id ? { value: id, label: `[${key}] ${title}` } : []));
  const form = useForm({
    initialValues: {
      title: idea?.title ?? '',
      summary: idea?.summary ?? '',
      sections: Object.fromEntries(names.map((name) => [name, idea?.sections[name] ?? ''])),
      paper_ids: (papers ?? []) as ComboboxItem[],
    },
    validate: { title: filledIn, summary: filledIn },
  });
  function onSuccess({ id }: IdeaDetail): unknown {
    form.resetDirty();
    return navigate(ideaPage(topic.id, id), { replace: true });
  }
  const add = useSend('POST /projects/:id/ideas', { form, onSuccess });
  const edit = useSend('PATCH /ideas/:id', { form, onSuccess });
  // A faulty field may be far above the button.
  const reveal = (errors: object): void => form.getInputNode(Object.keys(errors)[0] ?? '')?.focus();
  const onError = (error: Error): void => reveal(fieldErrors(error));
  const submit = form.onSubmit((values) => {
    const body = { ...values, paper_ids: values.paper_ids.map(({ value }) => value) };
    if (idea) edit.mutate({ params: { id: idea.id }, body: { ...body, version } }, { onError });
    else add.mutate({ params: { id: topic.id }, body }, { onError });
  }, reveal);
  const back = idea ? ideaPage(topic.id, idea.id) : ideasTab(topic.id);

  return (
    <Page
      width="narrow"
      title={t(idea ? 'editor.edit' : 'editor.add')}
      description={t(idea ? 'editor.edit_about' : 'editor.add_about')}
      trail={idea ? [...trail, { label: idea.title, to: back }] : trail}
    >
      <LeaveGuard isUnsaved={() => form.isDirty()} />
      <form noValidate onSubmit={submit}>
        <Stack>
          <TextInput label={t('editor.title')} maxLength={300} {...form.getInputProps('title')} />
          <Textarea label={t('editor.summary')} autosize minRows={2} {...form.getInputProps('summary')} />
          <PickMany
            type="paper"
            label={t('idea.papers')}
            description={t('editor.papers_hint')}
            error={form.errors.paper_ids}
            value={form.values.paper_ids}
            onChange={(items) => form.setFieldValue('paper_ids', items)}
          />
          {names.map((name) => (
            <Textarea
              key={name}
              label={t(`section.${name}`)}
              autosize
              minRows={3}
              {...form.getInputProps(`sections.${name}`)}
            />
          ))}
          <Group gap="xs">
            <Button type="submit" loading={add.isPending || edit.isPending}>
              {common('save')}
            </Button>
            <Button component={Link} to={back} variant="default">
              {common('cancel')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Page>
  );
}

export function Component(): ReactNode {
  const { idea_id: id = '' } = useParams();
  const idea = useApi('GET /ideas/:id', { params: { id } }, { enabled: id !== '', refetchOnMount: 'always' });
  if (!id) return <Editor />;
  return idea.isFetchedAfterMount ? (
    <Loaded query={idea}>{(idea) => <Editor key={id} idea={idea} />}</Loaded>
  ) : (
    <Loading />
  );
}
