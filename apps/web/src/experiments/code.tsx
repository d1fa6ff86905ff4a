import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { CodeFile, Round } from '#contract';
import { useApi } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { Loaded } from '../parts/states.tsx';
import { useExperiment } from './current.ts';
import classes from './experiments.module.css';
import { useText } from './texts.ts';

type Address = { id: string; round: string };

const MARKS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'place' };
/** Beyond this, an element for each line would slow the page. */
const MAX_MARKED_LINES = 3000;

function Diff({ text }: { text: string }): ReactNode {
  const lines = text.replace(/\n$/, '').split('\n');
  if (lines.length > MAX_MARKED_LINES) return text;
  return lines.map((line, place) => (
    <span key={place} data-mark={MARKS[line[0]!] ?? 'same'}>
      {line}
      {'\n'}
    </span>
  ));
}

function FileView({ params, file, as_diff }: { params: Address; file: CodeFile; as_diff: boolean }): ReactNode {
  const t = useText();
  const query = useApi(
    'GET /experiments/:id/rounds/:round/file',
    { params, query: { path: file.path } },
    { staleTime: 0 },
  );
  return (
    <div className={classes.file}>
      <header>
        {file.path} {file.change && <span>{t(`code.${file.change}`)}</span>}
      </header>
      <Loaded query={query}>
        {({ text, diff }) => (
          <pre tabIndex={0} role="group" aria-label={file.path}>
            <code>{(as_diff && diff ? <Diff text={diff} /> : text) ?? t('code.not_text')}</code>
          </pre>
        )}
      </Loaded>
    </div>
  );
}

function Browser({ params, files, parent }: { params: Address; files: CodeFile[]; parent: number | null }): ReactNode {
  const t = useText();
  const present = files.filter(({ change }) => change !== 'removed');
  const changed = files.filter(({ change }) => change);
  const isFromNothing = changed.length === files.length && parent === null;
  const [view, setView] = useState(isFromNothing ? 'files' : 'changes');
  const [path, setPath] = useState<string>();
  const file =
    present.find((file) => file.path === path) ??
    present.find(({ path, change }) => change && path.endsWith('.py')) ??
    present[0];
  const choices = [
    {
      value: 'changes',
      label: parent ? t('code.from_round', { number: parent }) : t('code.from_start'),
    },
    { value: 'files', label: t('code.files'), count: present.length },
  ];
  return (
    <Stack gap="sm">
      <Group gap="xs">
        {!isFromNothing && <Choices label={t('code.show')} choices={choices} value={view} onChange={setView} />}
        {view === 'files' && (
          <NativeSelect
            aria-label={t('code.file')}
            data={present.map(({ path }) => path)}
            value={file?.path}
            onChange={(event) => setPath(event.currentTarget.value)}
            flex="0 1 20rem"
          />
        )}
      </Group>
      {view === 'files' && file && <FileView params={params} file={file} as_diff={false} />}
      {view === 'changes' && changed.map((file) => <FileView key={file.path} params={params} file={file} as_diff />)}
      {view === 'changes' && changed.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('code.same')}
        </Text>
      )}
    </Stack>
  );
}

export function RoundCode({ round }: { round: Round }): ReactNode {
  const params = { id: useExperiment().id, round: `${round.number}` };
  const files = useApi('GET /experiments/:id/rounds/:round/files', { params }, { staleTime: 0 });
  return (
    <Loaded query={files}>{({ items }) => <Browser params={params} files={items} parent={round.parent} />}</Loaded>
  );
}
