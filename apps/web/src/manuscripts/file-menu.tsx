import { Checkbox, FileInput, Menu, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Download, FilePlus, Pencil, Star, Trash2, Undo2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ManuscriptDetail, ManuscriptFile } from '#contract';
import { urlOf } from '#contract/client';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogForm } from '../parts/form-dialog.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { showNow, useManuscript, useUnsaved } from './manuscript.ts';
import { useText } from './texts.ts';

type Job = 'create' | 'upload' | 'move';

interface Props {
  path: string;
  /** Missing for one that someone else removed. */
  file: ManuscriptFile | undefined;
  onOpen: (path: string) => void;
}

function PathForm({ job, path, onOpen, onClose }: Omit<Props, 'file'> & { job: Job; onClose: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, files } = useManuscript();
  const isTaken = (to: string): boolean => files.some((file) => file.path === to.trim());
  const form = useForm({
    initialValues: { to: job === 'move' ? path : '', file: null as File | null, replace: false },
    validate: {
      to: (to, { replace }) => (!to.trim() ? common('required') : isTaken(to) && !replace ? t('files.taken') : null),
      file: (file) => (file || job !== 'upload' ? null : t('new.file_needed')),
    },
  });
  function onSuccess(manuscript: ManuscriptDetail): void {
    showNow(manuscript);
    onOpen(form.values.to.trim().normalize());
    onClose();
  }
  const create = useSend('POST /manuscripts/:id/versions', { onSuccess });
  const upload = useSend('POST /manuscripts/:id/files', { onSuccess });
  const move = useSend('POST /manuscripts/:id/files/move', { form, onSuccess });
  const submit = form.onSubmit(({ file, replace, ...values }) => {
    const [params, to] = [{ id }, values.to.trim()];
    if (job === 'create') create.mutate({ params, body: { changes: [{ path: to, text: '', base_hash: null }] } });
    else if (job === 'upload') upload.mutate({ params, query: { path: to, replace }, body: file! });
    else move.mutate({ params, body: { path, to } });
  });
  function choose(file: File | null): void {
    const folder = file && /\.(?:pdf|png|jpe?g)$/i.test(file.name) ? 'figures/' : '';
    form.setValues({ file, to: file ? folder + file.name : '' });
  }
  const pending = create.isPending || upload.isPending || move.isPending;
  return (
    <DialogForm
      action={common(job === 'create' ? 'create' : 'save')}
      pending={pending}
      onCancel={onClose}
      onSubmit={submit}
    >
      {job === 'upload' && (
        <FileInput
          label={t('files.file')}
          placeholder={t('new.choose')}
          data-autofocus
          {...form.getInputProps('file')}
          onChange={choose}
        />
      )}
      <TextInput
        label={t('files.path')}
        placeholder="sections/appendix.tex"
        data-autofocus
        {...form.getInputProps('to')}
      />
      {job === 'upload' && isTaken(form.values.to) && (
        <Checkbox label={t('files.replace')} {...form.getInputProps('replace', { type: 'checkbox' })} />
      )}
    </DialogForm>
  );
}

export function FileMenu({ path, file, onOpen }: Props): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, main_file, trashed_at } = useManuscript();
  const edits = useUnsaved();
  const [job, setJob] = useState<Job | null>(null);
  const save = useSend('POST /manuscripts/:id/versions', { onSuccess: showNow });
  const edit = useSend('PATCH /manuscripts/:id', { onSuccess: showNow });
  const [params, isEdited] = [{ id }, edits.byPath.has(path)];
  const isFixed = Boolean(trashed_at) || isEdited || !file;

  const discard = (): void =>
    confirm({
      title: t('files.discard'),
      message: common('unsaved.message'),
      action: common('unsaved.leave'),
      onConfirm: () => edits.discard(path),
    });
  const remove = (): void =>
    confirm({
      title: t('files.delete_title', { path }),
      message: t('files.delete_hint'),
      action: common('delete'),
      onConfirm: () => save.mutate({ params, body: { changes: [{ path, text: null, base_hash: file!.file_hash }] } }),
    });
  return (
    <>
      <MoreMenu of={path}>
        <Menu.Item leftSection={<FilePlus size={15} />} disabled={Boolean(trashed_at)} onClick={() => setJob('create')}>
          {t('files.create')}
        </Menu.Item>
        <Menu.Item leftSection={<Upload size={15} />} disabled={Boolean(trashed_at)} onClick={() => setJob('upload')}>
          {t('files.upload')}
        </Menu.Item>
        <Menu.Divider />
        {isEdited && (
          <Menu.Item leftSection={<Undo2 size={15} />} onClick={discard}>
            {t('files.discard')}
          </Menu.Item>
        )}
        {file && (
          <Menu.Item
            component="a"
            href={urlOf('GET /manuscripts/:id/file', { params, query: { path } })}
            download
            leftSection={<Download size={15} />}
          >
            {t('files.download')}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<Pencil size={15} />} disabled={isFixed} onClick={() => setJob('move')}>
          {t('files.move')}
        </Menu.Item>
        {path !== main_file && path.endsWith('.tex') && (
          <Menu.Item
            leftSection={<Star size={15} />}
            disabled={isFixed}
            onClick={() => edit.mutate({ params, body: { main_file: path } })}
          >
            {t('files.make_main')}
          </Menu.Item>
        )}
        <Menu.Item
          color="red"
          leftSection={<Trash2 size={15} />}
          disabled={isFixed || path === main_file}
          onClick={remove}
        >
          {t('files.delete')}
        </Menu.Item>
      </MoreMenu>
      {job && (
        <Dialog opened onClose={() => setJob(null)} title={t(`files.${job}`)}>
          <PathForm job={job} path={path} onOpen={onOpen} onClose={() => setJob(null)} />
        </Dialog>
      )}
    </>
  );
}
