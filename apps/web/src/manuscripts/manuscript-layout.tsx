import { Anchor, Button, Group, Menu, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { Download, FileDown, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet, useParams } from 'react-router';
import type { ManuscriptDetail } from '#contract';
import { urlOf } from '#contract/client';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { LeaveGuard } from '../parts/leave-guard.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { Notice } from '../task/notice.tsx';
import { StatusBadge } from '../tasks/status.tsx';
import { useWording } from '../tasks/wording.ts';
import { useTopic } from '../topics/topic.ts';
import { manuscriptPage, manuscriptsTab } from './addresses.ts';
import { useEdits } from './edits.ts';
import type { ManuscriptContext } from './manuscript.ts';
import { Byline, Restore } from './marks.tsx';
import { StartDraft } from './start-draft.tsx';
import { useText } from './texts.ts';

const TABS = ['facts', 'versions', 'review'] as const;
/** Others' saves are not announced, so they are looked for. */
const LOOK_EVERY_MS = 15_000;

interface Props {
  manuscript: ManuscriptDetail;
}

function Rename({ manuscript: { id, title }, onDone }: Props & { onDone: () => void }): ReactNode {
  const t = useText();
  const form = useForm({ initialValues: { title } });
  const rename = useSend('PATCH /manuscripts/:id', { form, onSuccess: onDone });
  const submit = form.onSubmit((body) => rename.mutate({ params: { id }, body }));
  return (
    <DialogForm action={useCommonText()('save')} pending={rename.isPending} onCancel={onDone} onSubmit={submit}>
      <TextInput
        label={t('new.title')}
        description={t('rename_hint')}
        data-autofocus
        {...form.getInputProps('title')}
      />
    </DialogForm>
  );
}

function Actions({ manuscript, hasUnsaved }: Props & { hasUnsaved: boolean }): ReactNode {
  const t = useText();
  const { id, pdf_version } = manuscript;
  const [renaming, { open, close }] = useDisclosure();
  const trash = useSend('DELETE /manuscripts/:id');
  if (manuscript.trashed_at) return <Restore manuscript={manuscript} />;
  const pdf = pdf_version && urlOf('GET /manuscripts/:id/pdf', { params: { id }, query: { version: pdf_version } });
  return (
    <>
      {pdf && (
        <Button component="a" href={pdf} download variant="default" leftSection={<FileDown size={16} />}>
          {t('download_pdf')}
        </Button>
      )}
      {!manuscript.writing_task_id && <StartDraft manuscript={manuscript} hasUnsaved={hasUnsaved} />}
      <MoreMenu of={manuscript.title} size="input-sm">
        <Menu.Item
          component="a"
          href={urlOf('GET /manuscripts/:id/export', { params: { id } })}
          download
          leftSection={<Download size={15} />}
        >
          {t('export')}
        </Menu.Item>
        <Menu.Item leftSection={<Pencil size={15} />} onClick={open}>
          {t('rename')}
        </Menu.Item>
        <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={() => trash.mutate({ params: { id } })}>
          {t('trash.move')}
        </Menu.Item>
      </MoreMenu>
      <Dialog opened={renaming} onClose={close} title={t('rename')}>
        <Rename manuscript={manuscript} onDone={close} />
      </Dialog>
    </>
  );
}

function WritingTask({ id }: { id: string }): ReactNode {
  const t = useText();
  const wording = useWording();
  const query = { project_id: useTopic().id, kind: 'paper_writing' };
  const task = useApi('GET /voyages', { query }).data?.items.find((each) => each.id === id);
  return (
    <Group gap="xs" fz="sm">
      {task && <StatusBadge task={task} />}
      {[t('draft.running'), task && wording.progress(task)].filter(Boolean).join(' · ')}
      <Anchor component={Link} to={`/tasks/${id}`} inherit>
        {t('open_task')}
      </Anchor>
    </Group>
  );
}

function Layout({ manuscript }: Props): ReactNode {
  const t = useText();
  const topic = useTopic();
  const edits = useEdits(manuscript.version);
  const hasUnsaved = edits.byPath.size > 0;
  const home = manuscriptPage(topic.id, manuscript.id);
  const tabs = [
    { to: home, label: t('tabs.editor'), end: true },
    ...TABS.map((tab) => ({ to: `${home}/${tab}`, label: t(`tabs.${tab}`) })),
  ];
  return (
    <Page
      title={manuscript.title}
      heading={<MathsText>{manuscript.title}</MathsText>}
      width="wide"
      trail={[
        { label: topic.name, to: `/t/${topic.id}` },
        { label: t('title'), to: manuscriptsTab(topic.id) },
      ]}
      description={<Byline manuscript={manuscript} />}
      actions={<Actions manuscript={manuscript} hasUnsaved={hasUnsaved} />}
    >
      {manuscript.trashed_at && (
        <Notice state="cancelled" title={t('trash.inside')}>
          {t('trash.inside_hint')}
        </Notice>
      )}
      {manuscript.writing_task_id && <WritingTask id={manuscript.writing_task_id} />}
      <TabLinks label={t('tabs.label')} tabs={tabs} />
      <Outlet context={{ ...topic, manuscript, edits } satisfies ManuscriptContext} />
      <LeaveGuard isUnsaved={(move) => hasUnsaved && !move?.nextLocation.pathname.startsWith(home)} />
    </Page>
  );
}

export function Component(): ReactNode {
  const { manuscript_id: id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /manuscripts/:id', { params: { id } }, { refetchInterval: LOOK_EVERY_MS })}>
      {(manuscript) => <Layout key={id} manuscript={manuscript} />}
    </Loaded>
  );
}
