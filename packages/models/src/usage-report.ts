import { invalid, type Spending, type UsageGroup, type UsageQuery, type UsageReport } from '#contract';
import { type Db, join, type Sql, sql } from '#db';

const MAX_PERIOD_DAYS = 3660;
const NOTHING: Spending = {
  calls: 0,
  estimated_calls: 0,
  prompt_tokens: 0,
  completion_tokens: 0,
  total_tokens: 0,
  cost: null,
};

const DAY_COLUMNS = sql`day, user_id, project_id, library_id, stage, provider, model,
  calls, estimated_calls, prompt_tokens, completion_tokens, cost`;

const FIRST_UNSUMMED_DAY = sql`(select coalesce(max(day) + 1, '-infinity') from usage_days)`;

/** The calls since the last summed day, as rows of `usage_days`. */
const unsummedDays = (condition: Sql): Sql => sql`
  select created_at::date as day, user_id, project_id, library_id, stage, provider, model, count(*) as calls,
    count(*) filter (where estimated) as estimated_calls, sum(prompt_tokens) as prompt_tokens,
    sum(completion_tokens) as completion_tokens, sum(cost) as cost
  from llm_usage where state <> 'open' and created_at >= ${FIRST_UNSUMMED_DAY} and ${condition}
  group by 1, 2, 3, 4, 5, 6, 7`;

/** Sums the days that can no longer change. The margin lets a worker that was given up for dead report its calls. */
export function sumPastUsage(db: Db): Promise<void> {
  const firstLiveDay = sql`(select least(now() - interval '2 hours', min(created_at))::date
    from (select created_at from llm_usage where state = 'open' offset 0) open_calls)`;
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('usage days'))`);
    await tx.execute(sql`insert into usage_days (${DAY_COLUMNS}) ${unsummedDays(sql`created_at < ${firstLiveDay}`)}`);
  });
}

function daysOf(query: UsageQuery): string[] {
  const to = query.to ? Temporal.PlainDate.from(query.to) : Temporal.Now.plainDateISO('UTC');
  const from = query.from ? Temporal.PlainDate.from(query.from) : to.with({ day: 1 });
  const length = from.until(to).days + 1;
  if (length < 1 || length > MAX_PERIOD_DAYS || from.year < 1) {
    throw invalid({ field: 'from', message: `must be the last day, or up to ${MAX_PERIOD_DAYS - 1} days before it` });
  }
  return Array.from({ length }, (_, days) => from.add({ days }).toString());
}

export async function usageReport(db: Db, query: UsageQuery): Promise<UsageReport> {
  const days = daysOf(query);
  const [from, to] = [days[0]!, days.at(-1)!];
  const filters = [
    sql`day between ${from} and ${to}`,
    query.user_id && sql`user_id = ${query.user_id}`,
    query.library_id && sql`library_id = ${query.library_id}`,
    query.project_id && sql`project_id = ${query.project_id}`,
  ].filter((filter) => typeof filter === 'object');

  await sumPastUsage(db);
  const rows = await db.rows<UsageGroup & { grouped_by: string }>(sql`
    select grouped_by, coalesce(day::text, user_id::text, library_id::text, project_id::text, stage, provider || ' / ' || model) as key,
      coalesce(users.name, libraries.name, projects.name, day::text, stage, model || ' (' || provider || ')') as name,
      calls, estimated_calls, prompt_tokens, completion_tokens, prompt_tokens + completion_tokens as total_tokens, cost
    from (
      select case 0 when grouping(day) then 'day' when grouping(user_id) then 'person'
          when grouping(library_id) then 'library' when grouping(project_id) then 'project'
          when grouping(stage) then 'stage' else 'model' end as grouped_by,
        day, user_id, library_id, project_id, stage, provider, model, sum(calls) as calls,
        sum(estimated_calls) as estimated_calls, sum(prompt_tokens) as prompt_tokens,
        sum(completion_tokens) as completion_tokens, sum(cost) as cost
      from (select ${DAY_COLUMNS} from usage_days union all ${unsummedDays(sql`created_at < ${to}::date + 1`)}) spent
      where ${join(filters, ' and ')}
      group by grouping sets (day, user_id, library_id, project_id, stage, (provider, model))
    ) groups
    left join users on users.id = user_id
    left join libraries on libraries.id = library_id
    left join projects on projects.id = project_id
    order by total_tokens desc, key`);

  const by = (grouping: string): UsageGroup[] =>
    rows.flatMap(({ grouped_by, ...group }) => (grouped_by === grouping ? [group] : []));
  const busyDays = new Map(by('day').map((group) => [group.key, group]));
  return {
    from,
    to,
    total: by('day').reduce(add, NOTHING),
    by_day: days.map((day) => busyDays.get(day) ?? { key: day, name: day, ...NOTHING }),
    by_person: by('person'),
    by_library: by('library'),
    by_project: by('project'),
    by_stage: by('stage'),
    by_model: by('model'),
  };
}

function add(a: Spending, b: Spending): Spending {
  return {
    calls: a.calls + b.calls,
    estimated_calls: a.estimated_calls + b.estimated_calls,
    prompt_tokens: a.prompt_tokens + b.prompt_tokens,
    completion_tokens: a.completion_tokens + b.completion_tokens,
    total_tokens: a.total_tokens + b.total_tokens,
    cost: b.cost === null ? a.cost : (a.cost ?? 0) + b.cost,
  };
}
