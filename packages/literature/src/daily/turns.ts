import { type Queries, sql } from '#db';
import type { Day } from './calendar.ts';

/** True for one caller a day, however many ask. In a transaction that rolls back, the turn is not used up. */
export async function takeTurn(tx: Queries, job: string, day: Day): Promise<boolean> {
  const taken = await tx.execute(sql`insert into daily_turns (job, day, count, last_at)
    values (${job}, ${day}, 1, now()) on conflict do nothing`);
  return taken > 0;
}
