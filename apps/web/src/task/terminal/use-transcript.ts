import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { chunk, delay } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { LogLine, Voyage } from '#contract';
import { isIn } from '#contract/statuses';
import { api, isRefusal } from '../../api/client.ts';
import { stream } from '../../api/stream.ts';
import { Transcript } from './transcript.ts';

const LINES_BETWEEN_FRAMES = 5000;
/** Enough to find the start of the model calls that are in flight. */
const EVENTS_TO_REPLAY = 200;

async function load({ id, status, last_event_id: until }: Voyage, signal: AbortSignal): Promise<Transcript> {
  const file = await api('GET /voyages/:id/logs/download', {
    params: { id },
    query: { format: 'ndjson', until },
    signal,
  });
  const lines: LogLine[] = [];
  for (const rows of chunk((await file.text()).split('\n'), LINES_BETWEEN_FRAMES)) {
    for (const row of rows) if (row) lines.push(JSON.parse(row) as LogLine);
    await delay(0);
  }
  return new Transcript(lines, until, isIn('active', status) ? Math.max(0, until - EVENTS_TO_REPLAY) : until);
}

/** The stored lines up to the task's snapshot, then those of the stream. */
export function useTranscript(task: Voyage): UseQueryResult<Transcript> {
  const [snapshot] = useState(task);
  const { id } = snapshot;
  const query = useQuery({
    queryKey: ['GET /voyages/:id/logs/download', id, snapshot.last_event_id],
    queryFn: ({ signal }) => load(snapshot, signal),
    retry: (_, error) => !isRefusal(error),
    staleTime: 'static',
    gcTime: 0,
  });
  const transcript = query.data;
  useEffect(() => transcript && stream.listen(transcript.apply), [transcript]);
  useEffect(() => transcript && stream.follow(id, transcript.lastEventId), [id, transcript]);
  return query;
}
