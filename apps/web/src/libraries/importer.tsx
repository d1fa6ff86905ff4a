import '@mantine/dropzone/styles.layer.css';
import { Alert, Stack, Text } from '@mantine/core';
import { Dropzone, type FileWithPath } from '@mantine/dropzone';
import { useMutation } from '@tanstack/react-query';
import { downloadZip } from 'client-zip';
import { sumBy } from 'es-toolkit';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Library } from '#contract';
import { ApiError } from '#contract/errors';
import { api } from '../api/client.ts';
import { Dialog } from '../parts/dialog.tsx';
import { errorText } from '../parts/errors.ts';
import { Empty } from '../parts/states.tsx';
import { useDialog, useLeaveDialog } from './dialogs.ts';
import { useText } from './texts.ts';

const UPLOAD_LIMIT_MB = 200;

/** Several files, or a folder, travel as one zip: they make one import, in which PDFs can meet their entries. */
async function bundle(files: FileWithPath[], name: string): Promise<File> {
  if (files.length === 1) return files[0]!;
  const entries = files.map((file) => ({ input: file, name: (file.path ?? file.name).replace(/^\.?\//, '') }));
  return new File([await downloadZip(entries).blob()], name);
}

/** Takes files dropped anywhere on a library's page, or chosen in its dialog. */
export function Importer({ library }: { library: Library }): ReactNode {
  const t = useText();
  const leave = useLeaveDialog();
  const [dialog, showDialog] = useDialog();
  const upload = useMutation({
    async mutationFn(files: FileWithPath[]) {
      // A browser that is cut off in mid-upload reports a lost connection, not the server's reason.
      if (sumBy(files, ({ size }) => size) > UPLOAD_LIMIT_MB * 2 ** 20) {
        throw new ApiError(413, 'TOO_MUCH_AT_ONCE', t('import.too_large', { limit: UPLOAD_LIMIT_MB }));
      }
      const body = await bundle(files, `${t('import.files', { count: files.length })}.zip`);
      return api('POST /libraries/:id/import', { params: { id: library.id }, body });
    },
  });
  function take(files: FileWithPath[]): void {
    if (files.length === 0) return;
    showDialog('import');
    upload.mutate(files, { onSuccess: ({ id }) => void leave(`/imports/${id}`) });
  }
  function close(): void {
    showDialog(null);
    upload.reset();
  }
  const invitation = (
    <Empty icon={FileUp} title={t('import.drop')} hint={t('import.formats', { limit: UPLOAD_LIMIT_MB })} />
  );
  return (
    <>
      <Dropzone.FullScreen
        aria-hidden
        active={!upload.isPending}
        activateOnKeyboard={false}
        onDrop={take}
        styles={{ root: { display: 'grid', placeContent: 'center' } }}
      >
        <Empty icon={FileUp} title={t('import.drop_into', { name: library.name })} />
      </Dropzone.FullScreen>
      <Dialog opened={dialog === 'import'} onClose={close} title={t('import.title')} size="lg">
        <Stack gap="sm" pt={4}>
          {upload.error && (
            <Alert color="red" title={t('import.refused')}>
              {errorText(upload.error)}
            </Alert>
          )}
          <Dropzone
            data-autofocus
            onDrop={take}
            loading={upload.isPending}
            inputProps={{ 'aria-label': t('import.choose') }}
            p={0}
          >
            {invitation}
          </Dropzone>
          <Text size="sm" c="dimmed">
            {t('import.hint')}
          </Text>
        </Stack>
      </Dialog>
    </>
  );
}
