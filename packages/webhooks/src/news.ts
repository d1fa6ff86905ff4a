// Events are read off the records themselves. So a crash loses none, and a task's commits do nothing for webhooks.
import type { WebhookEvent } from '#contract';
import { sql, type Sql } from '#db';
import { type Host, personOf } from '#engine';
import { HELD_PAPERS, IS_KEPT } from '#literature';
import { isHeard, quotable } from './audience.ts';
import type { WebhookRow } from './settings.ts';

export interface News {
  /** The same whenever the same thing is found. */
  key: string;
  event: WebhookEvent;
}

export const NEWS_AT_ONCE = 200;
const DIGEST_PAPERS = 20;

type DataOf<Type> = Extract<WebhookEvent, { type: Type }>['data'];
type Found<Type> = Omit<DataOf<Type>, 'url'> & { key: string; timestamp: string };

const named = (table: Sql): Sql =>
  sql`case when ${table}.id is not null then json_build_object('id', ${table}.id, 'name', ${table}.name) end`;

/** Those of `happenings` (key, timestamp, text, voyage_id, project_id) that are heard of and not yet queued. */
function unqueued(webhook: WebhookRow, happenings: Sql, columns: Sql): Sql {
  return sql`select key, timestamp, ${columns} ${quotable(webhook, sql`happening.text`)} as text,
      ${named(sql`project`)} as project, ${named(sql`library`)} as library,
      case when run.id is not null then json_build_object('id', run.id, 'kind', run.kind, 'status', run.status,
        'finish_reason', run.finish_reason, 'goal', ${quotable(webhook, sql`run.goal`)},
        'creator', ${personOf(sql`run.created_by`)}) end as voyage
    from (${happenings}) happening left join voyage_runs run on run.id = happening.voyage_id
      left join projects project on project.id = coalesce(run.project_id, happening.project_id)
      left join libraries library on library.id = run.library_id
    where ${isHeard(webhook)}
      and not exists (select from webhook_deliveries queued where webhook_id = ${webhook.id} and queued.key = happening.key)
    order by timestamp limit ${NEWS_AT_ONCE}`;
}

/** A run's epoch stands still while it is paused, and so tells one pause from the next. */
const WAITING = sql`
  select 'gate ' || id as key, created_at as timestamp, title as text, voyage_id, project_id,
    'approval' as need, id as gate_id, null::uuid as ask_id from gates where status = 'pending'
  union all select 'ask ' || id, created_at, text, run_id, null, 'answer', null, id from voyage_messages where status = 'open'
  union all select 'pause ' || id || ' ' || epoch, now(), status_reason, id, null, 'retry', null, null
    from voyage_runs where status = 'paused_error'`;

export async function waits({ db, config }: Host, webhook: WebhookRow): Promise<News[]> {
  const found = await db.rows<Found<'attention.needed'>>(unqueued(webhook, WAITING, sql`need, gate_id, ask_id,`));
  return found.map(({ key, timestamp, ...data }) => {
    const url = `${config.public_url}/${data.voyage ? `tasks/${data.voyage.id}` : 'inbox'}`;
    return { key, event: { type: 'attention.needed', timestamp, data: { ...data, url } } };
  });
}

export async function endings({ db, config }: Host, webhook: WebhookRow): Promise<News[]> {
  // The mark as it was read guides the planner; the webhook may have been turned off and on since.
  const ended = sql`select 'end ' || id as key, finished_at as timestamp, status_reason as text, id as voyage_id, project_id
    from voyage_runs where finished_at >= ${webhook.finished_until} and not logs_expired and created_by is not null
      and finished_at >= (select finished_until from webhooks where id = ${webhook.id} and enabled)`;
  const found = await db.rows<Found<'voyage.finished'>>(unqueued(webhook, ended, sql``));
  return found.map(({ key, timestamp, ...data }) => {
    const url = `${config.public_url}/tasks/${data.voyage.id}`;
    return { key, event: { type: 'voyage.finished', timestamp, data: { ...data, url } } };
  });
}

/** One for each library that has kept papers since the last digests, and before `until`. */
export async function digests({ db, config }: Host, webhook: WebhookRow, until: string): Promise<News[]> {
  const since = webhook.digested_until;
  const home = sql`${`${config.public_url}/libraries/`} || library.id`;
  const isNew = sql`held.library_id = library.id and ${IS_KEPT} and held.kept_at >= ${since} and held.kept_at < ${until}`;
  const found = await db.rows<Omit<DataOf<'library.digest'>, 'since'>>(sql`
    select ${home} as url, ${named(sql`library`)} as library, fresh.count, (select json_agg(best) from (
        select paper.id, paper.title, paper.tldrs ->> library.language as tldr, paper.arxiv_id, paper.doi,
          ${home} || '/papers/' || paper.id as url
        from ${HELD_PAPERS} where ${isNew} order by held.rank desc, held.seq desc limit ${DIGEST_PAPERS}) best) as papers
    from libraries library left join projects project on false,
      lateral (select count(*)::int from library_papers held where ${isNew}) fresh
    where ${isHeard(webhook)} and fresh.count > 0 order by library.id`);
  return found.map((data) => ({
    key: `digest ${data.library.id} ${since}`,
    event: { type: 'library.digest', timestamp: until, data: { ...data, since } },
  }));
}
