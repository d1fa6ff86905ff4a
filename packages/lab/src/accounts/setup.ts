import type { Config } from '#config';
import type { Setup } from '#contract';
import { type Queries, sql } from '#db';

const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

export async function setupState(db: Queries, { model, public_url }: Config): Promise<Setup> {
  const progress = await db.row<Omit<Setup, 'reachable' | 'public_url'>>(sql`select
    ${!!model.name} or exists (select from model_routes where stage <> 'embedding') as has_model,
    exists (select from libraries where trashed_at is null) as has_library,
    exists (select from projects where trashed_at is null) as has_topic,
    exists (select from voyage_runs where created_by is not null) as has_task,
    exists (select from users offset 1)
      or exists (select from invitations where user_id is null and expires_at > now()) as has_colleagues`);
  return { ...progress!, reachable: !THIS_MACHINE.test(new URL(public_url).hostname), public_url };
}
