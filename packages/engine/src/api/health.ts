import { STATUS_GROUPS, type WorkerHealth } from '#contract';
import { sql } from '#db';
import type { Host } from '../context.ts';

export async function workerHealth({ db, config }: Host): Promise<WorkerHealth> {
  const [workers, queue] = await Promise.all([
    db.rows<WorkerHealth['workers'][number]>(sql`select *,
      (select count(*) from voyage_runs where worker_id = workers.id) as driving from workers order by id`),
    db.row<Omit<WorkerHealth, 'workers' | 'transport'>>(sql`select count(*) filter (where wake_at <= now()) as queued,
        count(*) filter (where wake_at > now()) as sleeping,
        extract(epoch from now() - min(wake_at) filter (where wake_at <= now())) as longest_queued_seconds,
        (select count(*) from voyage_runs where status = any (${STATUS_GROUPS.waiting})) as waiting
      from voyage_runs where wake_at is not null`),
  ]);
  return { transport: config.redis_url ? 'redis' : 'postgres', workers, ...queue! };
}
