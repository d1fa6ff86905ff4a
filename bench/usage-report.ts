// Times usage reports over a year's ledger of 40 people and 20 libraries: node bench/usage-report.ts [CALLS]
import { median } from 'es-toolkit';
import { sql } from '#db';
import { sumPastUsage, usageReport } from '#models';
import { createTestDatabase } from '#testkit';

const calls = Number(process.argv[2] ?? 3_000_000);
await using db = await createTestDatabase();

// Calls come in tasks of 100, each with one person, library and topic.
await db.execute(sql`
  insert into llm_usage (id, state, user_id, library_id, project_id, counters, stage, provider, model,
    prompt_tokens, completion_tokens, cost, created_at)
  select lpad(to_hex(n), 32, '0')::uuid, 'settled', md5('user' || task % 40)::uuid,
    case when task % 3 > 0 then md5('library' || task % 20)::uuid end,
    case when task % 3 = 0 then md5('topic' || task % 10)::uuid end,
    '{}', 'stage' || n % 4, 'cloud', 'model' || n % 2, 1000 + n % 500, 200, 0.001,
    now() - interval '365 days' * (1 - n::float / ${calls})
  from generate_series(1, ${calls}) n, lateral (select hashint4(n / 100) & 1048575 as task) tasks`);
await db.execute(sql`vacuum analyze llm_usage`);

async function report(name: string, rounds: number, work: () => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  while (times.length < rounds) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  console.log(`${name}: ${median(times).toFixed(0)} ms`);
}

const daysAgo = (days: number): string => Temporal.Now.plainDateISO('UTC').subtract({ days }).toString();
const { user_id } = (await db.row<{ user_id: string }>(sql`select user_id from llm_usage limit 1`))!;

await report(`Summing ${calls.toLocaleString('en')} calls, which is otherwise done day by day`, 1, () =>
  sumPastUsage(db),
);
await db.execute(sql`analyze usage_days`);
await report('The lab, 30 days', 9, () => usageReport(db, { from: daysAgo(29) }));
await report('The lab, a year', 9, () => usageReport(db, { from: daysAgo(365) }));
await report('One person, 30 days', 9, () => usageReport(db, { from: daysAgo(29), user_id }));
