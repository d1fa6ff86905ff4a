import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ExperimentJob } from '#contract';
import { useApi } from '../api/hooks.ts';
import { useExperiment } from './current.ts';
import classes from './experiments.module.css';
import { useText } from './texts.ts';

const NEAR_END_PX = 24;

/** The end of a job's output, which it follows until the reader scrolls up. */
export function JobOutput({ job }: { job: ExperimentJob }): ReactNode {
  const t = useText();
  const params = { id: useExperiment().id, job_id: job.id };
  const text = useApi('GET /experiments/:id/jobs/:job_id/tail', { params }, { staleTime: 0 }).data?.text;
  const screen = useRef<HTMLPreElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (text && isFollowing.current) screen.current!.scrollTop = screen.current!.scrollHeight;
  }, [text]);
  return (
    <pre
      ref={screen}
      role="group"
      aria-label={t('rounds.output_of', { name: job.name })}
      tabIndex={0}
      className={classes.output}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {text === '' ? t('rounds.no_output') : text}
    </pre>
  );
}
