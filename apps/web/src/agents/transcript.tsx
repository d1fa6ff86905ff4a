import { Button, Divider, Group, Loader, Text } from '@mantine/core';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import type { AgentEntry, CitedPaper, VoyageDetail } from '#contract';
import { Loaded } from '../parts/states.tsx';
import { stateOf } from '../tasks/status.tsx';
import classes from './agents.module.css';
import { Entry } from './entries.tsx';
import { useText } from './texts.ts';
import { useAgentTask, useEntries } from './use-agent.ts';

const ENTRIES_AT_A_TIME = 100;
const NEAR_END_PX = 40;

function Entries({
  task,
  entries,
  papers,
}: {
  task: VoyageDetail;
  entries: AgentEntry[];
  papers: CitedPaper[];
}): ReactNode {
  const t = useText();
  const [from, setFrom] = useState(Math.max(0, entries.length - ENTRIES_AT_A_TIME));
  const frame = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);

  useEffect(() => {
    const element = frame.current!;
    const growth = new ResizeObserver(() => isFollowing.current && element.scrollTo({ top: element.scrollHeight }));
    growth.observe(element.firstElementChild!);
    return () => growth.disconnect();
  }, []);

  return (
    <section
      ref={frame}
      className={classes.transcript}
      aria-label={t('transcript.label')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
      // What someone opens stays in view.
      onClickCapture={() => void (isFollowing.current = false)}
    >
      <div>
        {from > 0 && (
          <Button variant="default" size="xs" onClick={() => setFrom(Math.max(0, from - ENTRIES_AT_A_TIME))}>
            {t('transcript.earlier')}
          </Button>
        )}
        {entries.slice(from).map((entry, place) => {
          const before = entries[from + place - 1];
          return (
            <Fragment key={entry.seq}>
              {entry.turn === 0 && !before && <Divider label={t('transcript.inherited')} />}
              {entry.turn > 0 && before?.turn === 0 && <Divider label={t('transcript.own')} />}
              <Entry entry={entry} papers={papers} />
            </Fragment>
          );
        })}
        {stateOf(task) === 'executing' && (
          <Group gap="xs">
            <Loader size={14} color="gray" />
            <Text size="sm" c="dimmed">
              {t('transcript.working')}
            </Text>
          </Group>
        )}
      </div>
    </section>
  );
}

export default function AgentTranscript({ task }: { task: VoyageDetail }): ReactNode {
  const entries = useEntries(task.id);
  // Without its papers, every citation would look made up.
  return (
    <Loaded query={useAgentTask(task.id)}>
      {({ papers }) => (
        <Loaded query={entries}>{(entries) => <Entries task={task} entries={entries} papers={papers} />}</Loaded>
      )}
    </Loaded>
  );
}
