import { ActionIcon, Anchor, Button, Group, Loader, Text, Tooltip } from '@mantine/core';
import { useCounter } from '@mantine/hooks';
import { CircleAlert, FileText, type LucideIcon, MoveHorizontal, TriangleAlert, ZoomIn, ZoomOut } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import type { Diagnostic } from '#contract';
import { urlOf } from '#contract/client';
import { errorText } from '../parts/errors.ts';
import { Empty, Loading } from '../parts/states.tsx';
import { sourceLine } from './addresses.ts';
import { useManuscript } from './manuscript.ts';
import classes from './manuscripts.module.css';
import { useText } from './texts.ts';

const PdfView = lazy(() => import('./pdf-view.tsx'));

const ZOOMS = [1, 1.25, 1.5, 2];
const LOOKS: Record<Diagnostic['severity'], { icon: LucideIcon; color: string }> = {
  error: { icon: CircleAlert, color: 'red' },
  warning: { icon: TriangleAlert, color: 'yellow' },
  layout: { icon: MoveHorizontal, color: 'gray' },
};

function Problem({ diagnostic: { severity, file, line, message } }: { diagnostic: Diagnostic }): ReactNode {
  const t = useText();
  const manuscript = useManuscript();
  const { icon: Icon, color } = LOOKS[severity];
  return (
    <li>
      <Icon size={15} role="img" aria-label={t(`build.${severity}`)} color={`var(--mantine-color-${color}-6)`} />
      <span>
        {file && (
          <Anchor
            component={Link}
            to={sourceLine(manuscript, file, line)}
            replace
            preventScrollReset
            inherit
            fw={500}
            mr={6}
            underline="always"
          >
            {[file, line].filter(Boolean).join(':')}
          </Anchor>
        )}
        {message}
      </span>
    </li>
  );
}

function ToolButton({
  label,
  icon: Icon,
  ...button
}: {
  label: string;
  icon: LucideIcon;
  disabled: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" aria-label={label} {...button}>
        <Icon size={16} />
      </ActionIcon>
    </Tooltip>
  );
}

interface Props {
  compiling: boolean;
  /** Why compiling was refused. */
  refusal: Error | null;
  onCompile: () => void;
}

export function OutputPane({ compiling, refusal, onCompile }: Props): ReactNode {
  const t = useText();
  const { id, version, build, pdf_version, compiled, trashed_at } = useManuscript();
  const [zoom, { increment, decrement }] = useCounter(0, { min: 0, max: ZOOMS.length - 1 });
  function status(): string {
    if (compiling) return t('build.compiling');
    if (compiled) return t('build.pages', { count: build?.pages ?? 0 });
    const state = t(compiled === null ? 'build.untried' : 'build.fails');
    return pdf_version ? `${state} · ${t('build.older', { version: pdf_version })}` : state;
  }
  return (
    <section className={classes.pane} aria-label={t('build.output')}>
      <Group className={classes.bar} gap={6} wrap="nowrap">
        {compiling && <Loader size={14} color="gray" />}
        <Text role="status" size="sm" flex={1} truncate c={compiled === false && !compiling ? 'red' : 'dimmed'}>
          {status()}
        </Text>
        {!compiled && !compiling && !trashed_at && (
          <Button variant="default" size="compact-sm" onClick={onCompile}>
            {t('build.compile')}
          </Button>
        )}
        {build && (
          <Anchor href={urlOf('GET /manuscripts/:id/log', { params: { id } })} target="_blank" size="sm" px={6}>
            {t('build.log')}
          </Anchor>
        )}
        <ToolButton label={t('build.zoom_out')} icon={ZoomOut} disabled={zoom === 0} onClick={decrement} />
        <ToolButton
          label={t('build.zoom_in')}
          icon={ZoomIn}
          disabled={!pdf_version || zoom === ZOOMS.length - 1}
          onClick={increment}
        />
      </Group>
      {build?.version === version && build.diagnostics.length > 0 && (
        <ul className={classes.problems} aria-label={t('build.problems')} tabIndex={0}>
          {build.diagnostics.map((diagnostic) => (
            <Problem key={JSON.stringify(diagnostic)} diagnostic={diagnostic} />
          ))}
        </ul>
      )}
      {refusal && (
        <Text role="alert" size="sm" c="red" className={classes.problems}>
          {errorText(refusal)}
        </Text>
      )}
      {pdf_version ? (
        <Suspense fallback={<Loading />}>
          <PdfView
            url={urlOf('GET /manuscripts/:id/pdf', { params: { id }, query: { version: pdf_version } })}
            zoom={ZOOMS[zoom]!}
          />
        </Suspense>
      ) : (
        !compiling && <Empty icon={FileText} title={t('build.no_pdf')} hint={t('build.no_pdf_hint')} />
      )}
    </section>
  );
}
