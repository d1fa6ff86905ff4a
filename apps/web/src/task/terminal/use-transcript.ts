import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { chunk, delay } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { LogLine, Voyage } from '#contract';
import { api, isRefusal } from '../../api/client.ts';
import { stream } from '../../api/stream.ts';
import { Transcript } from './transcript.ts';

const LINES_BETWEEN_FRAMES = 5000;

async function load(id: string, until: number, signal: AbortSignal): Promise<Transcript> {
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
  return new Transcript(lines, until);
}

/** The stored lines up to the task's snapshot, then the stream from exactly there. */
export function useTranscript({ id, last_event_id }: Voyage): UseQueryResult<Transcript> {
  const [until] = useState(last_event_id);
  const query = useQuery({
    queryKey: ['GET /voyages/:id/logs/download', id, until],
    queryFn: ({ signal }) => load(id, until, signal),
    retry: (_, error) => !isRefusal(error),
    staleTime: 'static',
    gcTime: 0,
  });
  const transcript = query.data;
  useEffect(() => transcript && stream.listen(transcript.apply), [transcript]);
  useEffect(() => transcript && stream.follow(id, transcript.lastEventId), [id, transcript]);
  return query;
}
