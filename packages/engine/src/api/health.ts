import { STATUS_GROUPS, type WorkerHealth } from '#contract';
import { sql } from '#db';
import type { Host } from '../context.ts';
import { IS_SILENT } from '../drive/presence.ts';

export async function workerHealth({
  db,
  config,
  files,
}: Pick<Host, 'db' | 'config' | 'files'>): Promise<WorkerHealth> {
  const [disk, workers, queue] = await Promise.all([
    files.room(),
    db.rows<WorkerHealth['workers'][number]>(sql`select *,
      (select count(*) from voyage_runs where worker_id = workers.id) as driving
      from workers where not ${IS_SILENT} order by id`),
    db.row<
      Omit<WorkerHealth, 'workers' | 'transport' | 'disk'>
    >(sql`select count(*) filter (where wake_at <= now()) as queued,
        count(*) filter (where wake_at > now()) as sleeping,
        extract(epoch from now() - min(wake_at) filter (where wake_at <= now())) as longest_queued_seconds,
        (select count(*) from voyage_runs where status = any (${STATUS_GROUPS.waiting})) as waiting
      from voyage_runs where wake_at is not null`),
  ]);
  return { transport: config.redis_url ? 'redis' : 'postgres', disk, workers, ...queue! };
}
