// Compares what people were told, what the model was asked and what the database holds.
import { groupBy, isEqual, sumBy, zip } from 'es-toolkit';
import type { VoyageStatus } from '#contract';
import { type Db, type Sql, sql } from '#db';
import type { ModelCall, StreamEvent } from '#testkit';
import { type Finding, tally } from './finding.ts';
import type { Errand } from './people.ts';
import { callIn, goalIn } from './workflows.ts';

interface Run {
  id: string;
  goal: string;
  status: VoyageStatus;
  status_reason: string | null;
  last_ask: string | null;
}

const texts = async (db: Db, query: Sql): Promise<string[]> =>
  (await db.rows<{ text: string }>(query)).map(({ text }) => text);

const count = async (db: Db, rows: Sql): Promise<number> =>
  (await db.row<{ count: number }>(sql`select count(*) from ${rows}`))!.count;

function endedRightly({ cancel, is_thrifty }: Errand, { status, last_ask }: Run): boolean {
  if (status === 'cancelled') return cancel !== undefined;
  if (cancel) return cancel === 'sent' && (status === 'done' || status === 'failed');
  return status === 'done' || (status === 'failed' && is_thrifty && last_ask === 'budget');
}

export async function auditTasks(db: Db, errands: Errand[]): Promise<Finding> {
  const runs = await db.rows<Run>(sql`select id, goal, status, status_reason,
    (select ask_kind from voyage_messages where run_id = run.id and kind = 'ask' order by seq desc limit 1) as last_ask
    from voyage_runs run`);
  const byGoal = groupBy(runs, ({ goal }) => goal);
  const violations = errands.flatMap((errand) => {
    const { goal, ids } = errand;
    const [run, twin] = byGoal[goal] ?? [];
    if (!run) return `${goal} is lost`;
    if (twin || ids.some((id) => id !== run.id)) return `${goal} was started twice`;
    return endedRightly(errand, run) ? [] : `${goal} is ${run.status}: ${run.status_reason}`;
  });
  const leftovers = await texts(
    db,
    sql`select goal || ' has ended, but still holds a worker, a gate or a question' as text from voyage_runs run
      where finished_at is not null and (worker_id is not null or wake_at is not null
        or id in (select voyage_id from gates where status = 'pending')
        or id in (select run_id from voyage_messages where status = 'open'))`,
  );
  const summary = `${errands.length} accepted: ${tally(runs.map(({ status }) => status))}`;
  return { subject: 'tasks', summary, violations: [...violations, ...leftovers] };
}

export async function auditSteps(db: Db, calls: ModelCall[]): Promise<Finding> {
  const violations = await texts(
    db,
    sql`select format('%s: step %s is %s, and passed %s times', goal, seq, step.status, passes) as text
      from voyage_steps step join voyage_runs run on id = run_id
      left join (select run_id, seq, count(*) as passes from witness.passes group by 1, 2) seen using (run_id, seq)
      where coalesce(passes, 0) <> (step.status = 'passed')::int
        or (run.status = 'done' and step.status not in ('passed', 'obsolete'))`,
  );
  const results = await db.rows<{ goal: string; report: string | null; parts: string[] }>(sql`select goal,
      (select value from voyage_checkpoints where run_id = run.id and key = 'artifacts.report') as report,
      array(select state -> 'observation' ->> 'content' from voyage_steps
        where run_id = run.id and status = 'passed' and definition ->> 'action' = 'llm.complete' order by rank) as parts
    from voyage_runs run where status = 'done'`);
  for (const { goal, report, parts } of results) {
    const [first, second] = parts.map((part) => calls[callIn(part)]);
    const isSound = first?.prompt.includes(`${goal}.`) && second?.prompt.includes(parts[0]!);
    if (!isSound || report !== parts.join('\n')) violations.push(`${goal}: its report is not what its steps made`);
  }
  const passed = await count(db, sql`voyage_steps where status = 'passed'`);
  return { subject: 'steps', summary: `${passed} passed, ${results.length} reports traced to their calls`, violations };
}

export async function auditBudgets(db: Db, calls: ModelCall[]): Promise<Finding> {
  const violations = await texts(
    db,
    sql`select format('%s held %s tokens of %s', key, tokens, cap) as text from witness.overdrafts`,
  );
  const capped = await db.rows<{ goals: string[]; cap: number }>(sql`
    select array[goal] as goals, max_tokens as cap from voyage_runs where max_tokens is not null
    union all select array_agg(goal), monthly_budget from voyage_runs join users on users.id = created_by group by users.id`);
  const callsOf = groupBy(calls, ({ prompt }) => goalIn(prompt));
  for (const { goals, cap } of capped) {
    const made = goals.flatMap((goal) => callsOf[goal] ?? []);
    const billed = sumBy(made, ({ billed }) => billed.prompt_tokens + billed.completion_tokens);
    if (billed > cap) violations.push(`the model billed ${billed} tokens against the budget of ${cap} for ${goals[0]}`);
  }
  const summary = `${capped.length} caps, held against every reservation and against the model's own bill`;
  return { subject: 'budgets', summary, violations };
}

export async function auditLedger(db: Db, calls: ModelCall[]): Promise<Finding> {
  const violations = await texts(
    db,
    sql`select format('counter %s has %s + %s tokens and %s reserved, and the ledger %s + %s', key,
        prompt_tokens, completion_tokens, reserved_tokens, prompt, completion) as text
      from usage_counters full join (
        select unnest(counters) as key, sum(prompt_tokens) as prompt, sum(completion_tokens) as completion
        from llm_usage group by 1) ledger using (key)
      where (prompt_tokens, completion_tokens, reserved_tokens) is distinct from (coalesce(prompt, 0), coalesce(completion, 0), 0)
      union all select format('call %s is still open', id) from llm_usage where state = 'open'`,
  );
  const rows = await db.rows<{ goal: string; state: string }>(
    sql`select goal, state from llm_usage join voyage_runs run on run.id = voyage_id`,
  );
  const rowsOf = groupBy(rows, ({ goal }) => goal);
  for (const [goal, made] of Object.entries(groupBy(calls, ({ prompt }) => goalIn(prompt)))) {
    if (made.length > (rowsOf[goal]?.length ?? 0)) violations.push(`${goal} made a call that the ledger lacks`);
  }
  const counters = await count(db, sql`usage_counters`);
  const summary = `${rows.length} rows (${tally(rows.map(({ state }) => state))}), summed against ${counters} counters`;
  return { subject: 'ledger', summary, violations };
}

/** Messages and steps are stored in short, and filled in when they are sent. */
function comparable({ id, type, data }: StreamEvent): unknown {
  if (type === 'step') return [id, type, data.seq, data.status];
  return [id, type, type === 'message' ? data.id : data];
}

export async function auditEvents(db: Db, errands: Errand[]): Promise<Finding> {
  const violations = await texts(
    db,
    sql`select goal || ' has a gap in its events, or some after its end' as text from voyage_runs run
      where last_event_id <> (select count(*) from voyage_events where run_id = run.id)
        or finished_at is not null and last_event_id is distinct from (select min(seq) from voyage_events
          where run_id = run.id and type = 'status' and data ->> 'status' in ('done', 'failed', 'cancelled'))`,
  );
  const views = errands.flatMap(({ goal, ids, view }) => (view ? { goal, id: ids[0], ...view } : []));
  for (const { goal, id, events } of views) {
    const stored = await db.rows<StreamEvent>(
      sql`select seq as id, type, data from voyage_events where run_id = ${id} order by seq`,
    );
    const odd = zip(events.map(comparable), stored.map(comparable)).find(([got, due]) => !isEqual(got, due));
    if (odd)
      violations.push(`the viewer of ${goal} got ${JSON.stringify(odd[0])} in place of ${JSON.stringify(odd[1])}`);
  }
  const [seen, connections] = [sumBy(views, ({ events }) => events.length), sumBy(views, (view) => view.connections)];
  const summary = `${await count(db, sql`voyage_events`)} stored; ${views.length} viewers got ${seen} over ${connections} connections`;
  return { subject: 'events', summary, violations };
}
