import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { diff3Merge } from 'node-diff3';
import type { ReactNode } from 'react';
import type { FileText } from '#contract';
import { DialogButton } from '../parts/form-dialog.tsx';
import { Loaded } from '../parts/states.tsx';
import { Notice } from '../task/notice.tsx';
import { Difference } from './difference.tsx';
import { type Edit, useFileText } from './edits.ts';
import { useManuscript, useUnsaved } from './manuscript.ts';
import { useText } from './texts.ts';

/** Where both changed the same lines, both stay, between comments. */
function merged({ text, base }: Edit, theirs: string): { text: string; clashes: number } {
  const [mine, before, newer] = [text, base.text, theirs].map((each) => each.split('\n'));
  const regions = diff3Merge(mine!, before!, newer!);
  const lines = regions.flatMap(
    ({ ok, conflict }) => ok ?? ['% <<<<<<< yours', ...conflict.a, '% =======', ...conflict.b, '% >>>>>>> theirs'],
  );
  return { text: lines.join('\n'), clashes: regions.filter(({ conflict }) => conflict).length };
}

function Merge({ edit, theirs, onMerged }: { edit: Edit; theirs: FileText; onMerged: () => void }): ReactNode {
  const t = useText();
  const edits = useUnsaved();
  const { text, clashes } = merged(edit, theirs.text);
  function accept(): void {
    edits.set(theirs, text);
    onMerged();
  }
  return (
    <Stack>
      <Text size="sm">
        {t('conflict.theirs')} {clashes > 0 ? t('conflict.clashes', { count: clashes }) : t('conflict.clean')}
      </Text>
      <Paper withBorder radius="sm" style={{ overflow: 'hidden' }}>
        <Difference label={theirs.path} before={edit.base.text} after={theirs.text} />
      </Paper>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={() => edits.discard(theirs.path)}>
          {t('conflict.discard')}
        </Button>
        <Button data-autofocus onClick={accept}>
          {t('conflict.merge')}
        </Button>
      </Group>
    </Stack>
  );
}

/** For a file that someone else has saved since this edit began. */
export function Conflict({ edit, onMerged }: { edit: Edit; onMerged: () => void }): ReactNode {
  const t = useText();
  const { id, version, files } = useManuscript();
  const { path } = edit.base;
  const theirs = useFileText(
    id,
    version,
    files.find((file) => file.path === path),
  );
  return (
    <Notice state="paused_ask" title={t('conflict.title', { path })}>
      {t('conflict.hint')}
      <Group>
        <DialogButton label={t('conflict.compare')} title={path} width="xl" variant="default" size="xs">
          {() => <Loaded query={theirs}>{(file) => <Merge edit={edit} theirs={file} onMerged={onMerged} />}</Loaded>}
        </DialogButton>
      </Group>
    </Notice>
  );
}
