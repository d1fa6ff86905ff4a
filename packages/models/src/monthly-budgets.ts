import { z } from 'zod';
import { type BudgetQuery, Id, type MonthlyBudget, type Page } from '#contract';
import { containing, type Queries, readCursor, type Sql, sql, toPage } from '#db';

const HOLDERS = {
  people: sql`select id, name, monthly_budget from users where deactivated_at is null`,
  libraries: sql`select id, name, monthly_budget from libraries where trashed_at is null`,
};

const budgetsOf = (holders: Sql): Sql => sql`
  select id, name, monthly_budget, coalesce(prompt_tokens + completion_tokens, 0) as used_tokens,
    coalesce(reserved_tokens, 0) as reserved_tokens, cost
  from (${holders}) holders left join usage_counters on key = id || to_char(now(), '/YYYY-MM')`;

export async function monthlyBudgetOf(db: Queries, user_id: string): Promise<MonthlyBudget> {
  return (await db.row<MonthlyBudget>(budgetsOf(sql`select * from users where id = ${user_id}`)))!;
}

export async function listMonthlyBudgets(db: Queries, query: BudgetQuery): Promise<Page<MonthlyBudget>> {
  const after = readCursor(query, z.tuple([z.string(), Id]));
  const holders = sql`${HOLDERS[query.of]} and name ilike ${containing(query.q ?? '')}
    ${after ? sql`and (name, id) > (${after[0]}, ${after[1]})` : sql``} order by name, id limit ${query.limit + 1}`;
  const rows = await db.rows<MonthlyBudget>(sql`${budgetsOf(holders)} order by name, id`);
  return toPage(rows, query, ({ name, id }) => [name, id]);
}
