// Budgets as hard caps. A call's ledger row is its reservation, and running totals are kept beside the ledger.
import { empty, prepared, type SqlQueries, type Sql, sql, toJson } from '#db';
import { costOf, type Route, type Usage } from '#models';
import type { BudgetName } from '../errors.ts';
import type { Scope } from '../kind.ts';
import { stillDriven } from '../store/load.ts';

/** Whose budgets a call draws on. */
export interface Payer extends Scope {
  run?: { id: string; epoch: number; max_tokens: number | null; step_seq: number; worker_id: number };
  /** Leaves a tenth for the wrap-up steps. */
  holds_back?: boolean;
}

export interface Call {
  id: string;
  stage: string;
  route: Route;
  prompt_tokens: number;
  max_output_tokens: number;
}

/** Either the output granted, or the tightest budget and whether open reservations are all that is in the way. */
export type Grant = { budget: BudgetName } & (
  | { outcome: 'granted'; output: number }
  | { outcome: 'wait' | 'spent' | 'stale' | 'no_counter' }
);

export interface ReplyKey {
  item: string;
  place: number;
  request_hash: string;
}

/** A call with less room than this is not worth its prompt. */
const LEAST_OUTPUT = 16;
/** What a call is taken to have written if its worker died. */
export const LOST_OUTPUT = 1000;

const MONTH = sql`'/' || to_char(now(), 'YYYY-MM')`;

const budgetsOf = ({ run, created_by, library_id }: Payer): Sql => sql`
  select 'run' as budget, ${run?.id ?? null}::text as key, ${run?.max_tokens ?? null}::bigint as cap where ${!!run}
  union all select 'person', id || ${MONTH}, monthly_budget from users where id = ${created_by}
  union all select 'library', id || ${MONTH}, monthly_budget from libraries where id = ${library_id}`;

export async function openCounters(db: SqlQueries, payer: Payer): Promise<void> {
  await db.execute(
    sql`insert into usage_counters (key) select key from (${budgetsOf(payer)}) budgets order by key on conflict do nothing`,
  );
}

/** One statement, so that a frozen worker cannot hold the counters' locks. */
export async function reserve(db: SqlQueries, payer: Payer, call: Call): Promise<Grant> {
  const { run, created_by, project_id, library_id, holds_back = false } = payer;
  const { id, stage, route, prompt_tokens, max_output_tokens: wanted } = call;
  const ifLost = costOf(route, { prompt_tokens, completion_tokens: Math.min(wanted, LOST_OUTPUT), estimated: true });
  const grant = await db.row<Grant>(
    prepared(sql`with budgets as (${budgetsOf(payer)}),
      held as (
        select budget, key, reserved_tokens, cap - prompt_tokens - completion_tokens - ${prompt_tokens}::int
          - case when ${holds_back} then least(cap, ${run?.max_tokens ?? null}::bigint) / 10 else 0 end as room
        from usage_counters join budgets using (key) order by key for no key update of usage_counters),
      verdict as (
        select (array_agg(budget order by room))[1] as budget, array_agg(key) as counters,
          least(${wanted}::int, min(room))::int as output,
          case when count(*) < (select count(*) from budgets) then 'no_counter'
            ${run ? sql`when not exists (select from voyage_runs where id = ${run.id} and epoch = ${run.epoch}) then 'stale'` : empty}
            when min(room) < ${Math.min(wanted, LEAST_OUTPUT)}::int then 'spent'
            when min(room - reserved_tokens) < least(${wanted}::int, min(room)) then 'wait'
            else 'granted' end as outcome
        from held),
      granted as (select * from verdict where outcome = 'granted'),
      totals as (
        update usage_counters set reserved_tokens = reserved_tokens + ${prompt_tokens}::int + output
        from granted where key = any (counters)),
      entry as (
        insert into llm_usage (id, state, voyage_id, step_seq, worker_id, user_id, project_id, library_id, counters,
          stage, provider, model, prompt_tokens, completion_tokens, cost)
        select ${id}, 'open', ${run?.id ?? null}, ${run?.step_seq ?? null}, ${run?.worker_id ?? null}, ${created_by},
          ${project_id}, ${library_id}, counters, ${stage}, ${route.provider.name}, ${route.model}, ${prompt_tokens},
          output, ${ifLost} from granted)
      select budget, output, outcome from verdict`),
  );
  return grant!;
}

export interface Charge extends Usage {
  state: 'settled' | 'lost';
  cost: number | null;
}

/** Stores a reply for replay, unless the writer is no longer the run's driver. */
export const keepReply = (run: NonNullable<Payer['run']>, key: ReplyKey, reply: unknown): Sql =>
  sql`insert into voyage_replies (run_id, step_seq, item, place, request_hash, reply)
    select ${run.id}, ${run.step_seq}, ${key.item}, ${key.place}, ${key.request_hash}, ${toJson(reply)}
    where exists (${stillDriven(run)}) on conflict do nothing`;

/** Turns a reservation into a charge, together with `beside`. It may be repeated, and a late worker corrects an estimate. */
export async function charge(db: SqlQueries, id: string, spent: Charge, beside: Sql = sql`select`): Promise<void> {
  const { state, prompt_tokens, completion_tokens, estimated, cost } = spent;
  await db.execute(
    prepared(sql`with old as (
        select id, counters, prompt_tokens, completion_tokens, cost, (state = 'open')::int as was_open, (state = 'lost')::int as was_lost
        from llm_usage where id = ${id} and state not in ('settled', ${state}) for update),
      entry as (
        update llm_usage set state = ${state}, prompt_tokens = ${prompt_tokens}, completion_tokens = ${completion_tokens},
          estimated = ${estimated}, cost = ${cost} where id = (select id from old)),
      held as (
        select key from usage_counters where key = any ((select counters from old)::text[]) order by key for no key update),
      totals as (
        update usage_counters total
        set reserved_tokens = reserved_tokens - was_open * (old.prompt_tokens + old.completion_tokens),
          prompt_tokens = total.prompt_tokens + ${prompt_tokens} - was_lost * old.prompt_tokens,
          completion_tokens = total.completion_tokens + ${completion_tokens} - was_lost * old.completion_tokens,
          cost = coalesce(coalesce(total.cost, 0) + ${cost}::float8 - was_lost * coalesce(old.cost, 0), total.cost)
        from old where key = any (array(select key from held)))
      ${beside}`),
  );
}

/** Calls whose worker is gone. One that the API made has no worker, and never takes long. */
export const ORPHANED_CALLS = sql`select id, prompt_tokens, least(completion_tokens, ${LOST_OUTPUT}::int) as completion_tokens, cost
  from llm_usage where state = 'open' and case when worker_id is null then created_at < now() - interval '10 minutes'
    else worker_id not in (select id from workers) end`;

export async function chargeLostCalls(db: SqlQueries): Promise<void> {
  for (const call of await db.rows<Charge & { id: string }>(ORPHANED_CALLS)) {
    await charge(db, call.id, { ...call, state: 'lost', estimated: true });
  }
}

/** The tokens that a library or person has left this month. */
export async function monthlyRoom(db: SqlQueries, of: { library_id: string } | { user_id: string }): Promise<number> {
  const payer = { project_id: null, library_id: null, created_by: 'user_id' in of ? of.user_id : null, ...of };
  const row = await db.row<{ room: number }>(sql`select cap - coalesce(prompt_tokens + completion_tokens, 0) as room
    from (${budgetsOf(payer)}) budgets left join usage_counters using (key)`);
  return Math.max(0, row?.room ?? 0);
}

export async function tokensOfStep(db: SqlQueries, run_id: string, step_seq: number): Promise<number> {
  const row = await db.row<{ tokens: number }>(sql`select coalesce(sum(prompt_tokens + completion_tokens), 0) as tokens
    from llm_usage where voyage_id = ${run_id} and step_seq = ${step_seq} and state <> 'open'`);
  return row!.tokens;
}
