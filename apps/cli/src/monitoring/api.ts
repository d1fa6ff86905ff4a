import { Histogram } from '@prometheus-io/client';
import { STATUS_GROUPS } from '#contract';
import { sql } from '#db';
import { atMost, type Engine, workerHealth } from '#engine';
import type { RunningApi } from '../../../api/src/main.ts';
import { gauge } from './gauge.ts';
import { serveMonitor } from './monitor.ts';

const PATIENCE_MS = 2000;
const UNFINISHED = [...STATUS_GROUPS.active, ...STATUS_GROUPS.waiting];

/** The gauges of one scrape share one answer, and wait only briefly for it. */
function sharedRead<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let pending: Promise<Value> | undefined;
  return async () => {
    const answer = (pending ??= read().finally(() => (pending = undefined)));
    await atMost(PATIENCE_MS, answer);
    if (answer === pending) throw new Error('It is still unanswered.');
    return answer;
  };
}

/** The same on every API process. */
function measureLab(engine: Engine): void {
  const health = sharedRead(() => workerHealth(engine));
  const byStatus = sharedRead(() =>
    engine.db.rows<{ status: string; count: number }>(sql`select status,
      (select count(*) from voyage_runs where status = known.status and status <> 'done')
      from unnest(${UNFINISHED}::text[]) known (status)`),
  );
  const size = sharedRead(() =>
    engine.db.row<{ bytes: number }>(sql`select pg_database_size(current_database()) as bytes`),
  );
  gauge('tasks', 'Unfinished tasks', async () => (await byStatus()).map(({ status, count }) => [{ status }, count]), [
    'status',
  ]);
  gauge('tasks_queued', 'Tasks that wait for a worker', async () => (await health()).queued);
  gauge(
    'queue_wait_seconds',
    'How long the oldest queued task has waited',
    async () => (await health()).longest_queued_seconds ?? 0,
  );
  gauge('workers', 'Living workers', async () => (await health()).workers.length);
  gauge('database_bytes', 'The size of the database', async () => (await size())!.bytes);
  gauge('disk_free_bytes', "Room on the data folder's disk", async () => (await engine.files.room()).free_bytes);
}

export function monitorApi({ engine, streams, traffic }: RunningApi): Promise<Disposable> {
  const requests = new Histogram({
    name: 'astrolabe_http_request_duration_seconds',
    help: 'Answered requests',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.2, 1, 5],
  });
  traffic.on('answered', ({ ms, route = 'none', ...labels }) => requests.observe({ ...labels, route }, ms / 1000));
  gauge('event_streams', 'Open event streams', () => streams.size);
  measureLab(engine);
  const ping = sharedRead(() => engine.db.execute(sql`select`));
  return serveMonitor(engine.config.metrics, () =>
    ping().then(
      () => undefined,
      () => 'The database does not answer.',
    ),
  );
}
