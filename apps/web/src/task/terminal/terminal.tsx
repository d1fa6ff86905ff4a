import { ActionIcon, Button, NativeSelect, Tooltip } from '@mantine/core';
import { ChevronsDown, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react';
import type { VoyageDetail } from '#contract';
import { urlOf } from '#contract/client';
import { isFinished } from '#contract/statuses';
import { SearchField } from '../../parts/search-field.tsx';
import { useBuiltInText } from '../built-in-texts.ts';
import { nearby } from '../nearby.ts';
import { useText } from '../texts.ts';
import { OpenCalls } from './lines.tsx';
import { Screen } from './screen.tsx';
import classes from './terminal.module.css';
import { selection, type Transcript } from './transcript.ts';

interface TerminalProps {
  task: VoyageDetail;
  transcript: Transcript;
  /** Empty for all steps. */
  stepId: string;
  onStepChange: (stepId: string) => void;
}

export function Terminal({ task, transcript, stepId, onStepChange }: TerminalProps): ReactNode {
  const t = useText();
  const translate = useBuiltInText();
  useSyncExternalStore(transcript.watch, transcript.version);
  const [words, setWords] = useState('');
  const [isFollowing, setFollowing] = useState(true);

  const search = useMemo(() => (words ? new RegExp(`(${RegExp.escape(words)})`, 'i') : undefined), [words]);
  const lines = useMemo(
    () =>
      selection(
        transcript.lines,
        ({ step_id, message, label = '' }) =>
          (!stepId || step_id === stepId) && (!search || search.test(message) || search.test(label)),
      ),
    [transcript, stepId, search],
  )();
  const calls = search
    ? []
    : [...transcript.calls.values()].filter(({ step_id = stepId }) => !stepId || step_id === stepId);
  const isBlank = lines.length === 0 && calls.length === 0;
  const whyBlank = transcript.lines.length > 0 ? 'no_match' : isFinished(task.status) ? 'none' : 'waiting';

  const place = stepId ? task.steps.findIndex(({ id }) => id === stepId) : task.cursor;
  // The list must not be drawn again for each new line.
  const stepSelect = useMemo(
    () => (
      <NativeSelect
        size="xs"
        flex="0 1 min(11rem, 28%)"
        miw={0}
        aria-label={t('terminal.step')}
        value={stepId}
        onChange={(event) => onStepChange(event.currentTarget.value)}
        data={[
          { value: '', label: t('terminal.all_steps') },
          ...nearby(task.steps, place).map(({ id, title }) => ({ value: id, label: translate(title) })),
        ]}
      />
    ),
    [task.steps, place, stepId, onStepChange, t, translate],
  );

  return (
    <div className={classes.terminal}>
      <div className={classes.tools}>
        <SearchField size="xs" flex="1 1 5rem" label={t('terminal.search')} value={words} onChange={setWords} />
        {stepSelect}
        <span className={classes.count}>{t('terminal.lines', { count: lines.length })}</span>
        <Button
          size="xs"
          px={8}
          variant={isFollowing ? 'light' : 'default'}
          aria-pressed={isFollowing}
          leftSection={<ChevronsDown size={14} />}
          onClick={() => setFollowing(!isFollowing)}
        >
          {t('terminal.follow')}
        </Button>
        <Tooltip label={t('terminal.download')}>
          <ActionIcon
            component="a"
            download
            href={urlOf('GET /voyages/:id/logs/download', { params: { id: task.id } })}
            variant="default"
            size="input-xs"
            aria-label={t('terminal.download')}
          >
            <Download size={14} />
          </ActionIcon>
        </Tooltip>
      </div>
      <Screen
        key={`${stepId} ${words}`}
        lines={lines}
        search={search}
        isFollowing={isFollowing}
        onFollowingChange={setFollowing}
      >
        <OpenCalls calls={calls} />
        {isBlank && <p className={classes.blank}>{t(`terminal.${whyBlank}`)}</p>}
      </Screen>
    </div>
  );
}
