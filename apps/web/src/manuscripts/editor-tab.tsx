import { Button, Group, Select, Tooltip } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { uniq } from 'es-toolkit';
import { FileCode } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { PAPER_OUTLINE } from '#contract/manuscript-files';
import { queryClient } from '../api/client.ts';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { Conflict } from './conflict.tsx';
import { FileMenu } from './file-menu.tsx';
import { FileView } from './file-view.tsx';
import { showNow, useManuscript, useUnsaved } from './manuscript.ts';
import classes from './manuscripts.module.css';
import { OutputPane } from './output-pane.tsx';
import { useText } from './texts.ts';

/** The main file, then the text as it is read, then all else. */
function placeOf(path: string, main_file: string): number {
  const ends = [...PAPER_OUTLINE.map((name) => `sections/${name}.tex`), '.tex', '.bib', ''];
  return path === main_file ? -1 : ends.findIndex((end) => path.endsWith(end));
}

export function Component(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, version, files, main_file, compiled, writing_task_id, trashed_at } = useManuscript();
  const edits = useUnsaved();
  const [search, setSearch] = useSearchParams();
  const open = (file: string): void => setSearch({ file }, { replace: true, preventScrollReset: true });
  const hashes = new Map(files.map(({ path, file_hash }) => [path, file_hash]));
  const paths = uniq([...hashes.keys(), ...edits.byPath.keys()]).sort(
    (a, b) => placeOf(a, main_file) - placeOf(b, main_file),
  );
  const path = paths.find((each) => each === search.get('file')) ?? main_file;
  const file = files.find((each) => each.path === path);

  const compile = useSend('POST /manuscripts/:id/compile', {
    quiet: true,
    onSuccess: () => queryClient.refetchQueries({ queryKey: ['GET /manuscripts/:id'] }),
  });
  const { mutate: startCompile } = compile;
  // While a task writes, only one's own saves are compiled.
  const [tried, ownSave] = [useRef(0), useRef(0)];
  useEffect(() => {
    const isWanted = compiled === null && !trashed_at && (!writing_task_id || ownSave.current === version);
    if (!isWanted || tried.current === version) return;
    tried.current = version;
    startCompile({ params: { id } });
  }, [id, version, compiled, trashed_at, writing_task_id, startCompile, tried, ownSave]);

  const unsaved = [...edits.byPath.values()];
  const stale = unsaved.filter(
    ({ base, saved_as = 0 }) => saved_as <= version && (hashes.get(base.path) ?? base.file_hash) !== base.file_hash,
  );
  const save = useSend('POST /manuscripts/:id/versions', {
    onSuccess(manuscript, { body }) {
      edits.saved(body.changes, manuscript);
      ownSave.current = manuscript.version;
      showNow(manuscript);
    },
  });
  function saveAll(): void {
    if (unsaved.length === 0 || save.isPending) return;
    // A file that someone else removed is made anew.
    const changes = unsaved.map(({ base, text }) => ({
      path: base.path,
      text,
      base_hash: hashes.has(base.path) ? base.file_hash : null,
    }));
    save.mutate({ params: { id }, body: { changes } });
  }
  useHotkeys([['mod+S', saveAll]], [], true);

  return (
    <>
      {stale.map((edit) => (
        <Conflict key={edit.base.path} edit={edit} onMerged={() => open(edit.base.path)} />
      ))}
      <div className={classes.workbench}>
        <section className={classes.pane} aria-label={t('files.source')}>
          <Group className={classes.bar} gap={6} wrap="nowrap">
            <Select
              aria-label={t('files.file')}
              size="xs"
              flex={1}
              searchable
              allowDeselect={false}
              maxDropdownHeight={420}
              leftSection={<FileCode size={15} />}
              data={paths.map((value) => ({ value, label: edits.byPath.has(value) ? `${value} •` : value }))}
              value={path}
              onChange={(value) => open(value!)}
              onFocus={(event) => event.currentTarget.select()}
            />
            <FileMenu path={path} file={file} onOpen={open} />
            <Tooltip label={t('files.save_hint')}>
              <Button
                size="xs"
                variant={unsaved.length > 0 ? 'filled' : 'default'}
                loading={save.isPending}
                onClick={saveAll}
              >
                {common(unsaved.length > 0 ? 'save' : 'saved')}
              </Button>
            </Tooltip>
          </Group>
          <FileView path={path} file={file} />
        </section>
        <OutputPane
          compiling={compile.isPending}
          refusal={compile.error}
          onCompile={() => startCompile({ params: { id } })}
        />
      </div>
    </>
  );
}
