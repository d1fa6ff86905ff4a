import { ApiError } from '#contract';
import { type Queries, sql } from '#db';

const FOR_ACCOUNT = 10;
/** Higher, since a whole lab may sit behind one address. */
const FROM_ADDRESS = 100;

async function count(db: Queries, key: string, limit: number): Promise<void> {
  const isOver = sql`seen.since < now() - interval '1 minute'`;
  const counted = await db.execute(sql`insert into password_attempts as seen (key, count) values (${key}, 1)
    on conflict (key) do update set count = case when ${isOver} then 1 else seen.count + 1 end,
      since = case when ${isOver} then now() else seen.since end
    where ${isOver} or seen.count < ${limit}`);
  if (!counted) throw new ApiError(429, 'TOO_MANY_ATTEMPTS', 'Too many wrong passwords. Wait a minute and try again.');
}

/** Counts an attempt before `check` and takes it back if that succeeds, so that guessing in parallel gains nothing. */
export async function limitFailures<Result>(
  db: Queries,
  { email, address }: { email: string; address: string },
  check: () => Promise<Result>,
): Promise<Result> {
  await count(db, email, FOR_ACCOUNT);
  await count(db, address, FROM_ADDRESS);
  const result = await check();
  await db.execute(sql`update password_attempts set count = count - 1 where key in (${email}, ${address})`);
  return result;
}
