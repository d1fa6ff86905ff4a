import { Badge, Button, NativeSelect, Paper, Text } from '@mantine/core';
import { range } from 'es-toolkit';
import { Download, Equal, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { FileDifference, ManuscriptVersion, PaperSection } from '#contract';
import { urlOf } from '#contract/client';
import { isEditable } from '#contract/manuscript-files';
import { useApi, usePages, useSend } from '../api/hooks.ts';
import { confirm } from '../parts/confirm.ts';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Difference } from './difference.tsx';
import { useFileText } from './edits.ts';
import { useManuscript } from './manuscript.ts';
import classes from './manuscripts.module.css';
import { useText } from './texts.ts';

const COLORS = { added: 'green', removed: 'red', changed: 'blue' };

interface Span {
  from: number;
  to: number;
}

function TextDifference({
  difference: { path, before, after },
  from,
  to,
}: Span & { difference: FileDifference }): ReactNode {
  const { id } = useManuscript();
  const [older, newer] = [useFileText(id, from, before), useFileText(id, to, after)];
  const pending = [before && older, after && newer].find((query) => query && !query.data);
  if (pending) return <Loaded query={pending}>{() => null}</Loaded>;
  return <Difference label={path} before={older.data?.text ?? ''} after={newer.data?.text ?? ''} />;
}

/** A whole file that came or went is shown only on request. */
function FileCard(props: Span & { difference: FileDifference }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { path, before, after } = props.difference;
  const change = before && after ? 'changed' : after ? 'added' : 'removed';
  const [isOpen, setOpen] = useState(change === 'changed');
  const isText = [before, after].every((file) => !file || isEditable(file));
  return (
    <Paper
      component="details"
      withBorder
      open={isOpen}
      className={classes.difference}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {path} <Badge color={COLORS[change]}>{t(`versions.${change}`)}</Badge>
      </summary>
      {isOpen && isText && <TextDifference {...props} />}
      {!isText && (
        <Text size="sm" c="dimmed" p="sm">
          {[before, after].flatMap((file) => (file ? format.bytes(file.size) : [])).join(' → ')}
        </Text>
      )}
    </Paper>
  );
}

function Comparison({ from, to, onFrom }: Span & { onFrom: (from: string) => void }): ReactNode {
  const t = useText();
  const { id, version, trashed_at } = useManuscript();
  const differences = useApi('GET /manuscripts/:id/differences', { params: { id }, query: { from, to } });
  const revert = useSend('POST /manuscripts/:id/revert', { success: t('versions.restored') });
  const restore = (): void =>
    confirm({
      title: t('versions.restore_title', { version: to }),
      message: t('versions.restore_hint'),
      action: t('trash.restore'),
      harmless: true,
      onConfirm: () => revert.mutate({ params: { id }, body: { version: to } }),
    });
  const earlier = range(to - 1, -1, -1).map((each) => ({
    value: String(each),
    label: each > 0 ? t('versions.since', { version: each }) : t('versions.since_nothing'),
  }));
  const actions = (
    <>
      <NativeSelect
        aria-label={t('versions.compare')}
        size="xs"
        data={earlier}
        value={String(from)}
        onChange={(event) => onFrom(event.currentTarget.value)}
      />
      <Button
        component="a"
        href={urlOf('GET /manuscripts/:id/export', { params: { id }, query: { version: to } })}
        download
        variant="default"
        size="xs"
        leftSection={<Download size={14} />}
      >
        {t('export')}
      </Button>
      {to < version && !trashed_at && (
        <Button
          variant="default"
          size="xs"
          leftSection={<Undo2 size={14} />}
          loading={revert.isPending}
          onClick={restore}
        >
          {t('versions.restore')}
        </Button>
      )}
    </>
  );
  return (
    <Section title={t('version', { version: to })} actions={actions}>
      <Loaded
        query={{ ...differences, data: differences.data?.items }}
        empty={<Empty icon={Equal} title={t('versions.same')} />}
      >
        {(items) =>
          items.map((difference) => (
            <FileCard key={`${from} ${to} ${difference.path}`} difference={difference} from={from} to={to} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function Entry({ entry, isChosen }: { entry: ManuscriptVersion; isChosen: boolean }): ReactNode {
  const t = useText();
  const { version, origin, note, changed, creator, created_at } = entry;
  const what = origin === 'draft' ? t(`sections.${note as PaperSection}`) : (note ?? changed.join(', '));
  return (
    <li>
      <Link to={`?version=${version}`} replace preventScrollReset aria-current={isChosen}>
        <Text size="sm" fw={500} truncate>
          {version}. {t(`versions.origin.${origin}`, { what })}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {creator && `${creator.name} · `}
          <Time at={created_at} />
        </Text>
      </Link>
    </li>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { id, version } = useManuscript();
  const pages = usePages('GET /manuscripts/:id/versions', { params: { id } });
  const [chosen] = useUrlState('version');
  const [base, setBase] = useUrlState('from');
  const to = Number(chosen) || version;
  return (
    <div className={classes.history}>
      <Paper component="nav" withBorder aria-label={t('tabs.versions')}>
        <Loaded query={pages}>
          {(items) => (
            <ul>
              {items.map((entry) => (
                <Entry key={entry.version} entry={entry} isChosen={entry.version === to} />
              ))}
            </ul>
          )}
        </Loaded>
        <LoadMore pages={pages} />
      </Paper>
      <Comparison from={base ? Number(base) : to - 1} to={to} onFrom={setBase} />
    </div>
  );
}
