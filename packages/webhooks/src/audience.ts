// What a webhook may hear of.
import { sql, type Sql } from '#db';
import type { WebhookRow } from './settings.ts';

const PRIVATE_LIBRARY = sql`(library.visibility = 'personal' or library.provider_id is not null)`;

/** A condition on `projects project` and `libraries library`, either of which may be missing. */
export function isHeard({ project_ids, library_ids, include_private }: WebhookRow): Sql {
  return sql`project.trashed_at is null and library.trashed_at is null
    and (${include_private} or ${PRIVATE_LIBRARY} is not true)
    and (${project_ids.length + library_ids.length === 0}
      or project.id = any (${project_ids}::uuid[]) or library.id = any (${library_ids}::uuid[]))`;
}

/** A text of `projects project`, or null if it may quote private work. */
export function quotable({ include_private }: WebhookRow, text: Sql): Sql {
  return sql`case when ${include_private} or (project.provider_id is null and not exists (
      select from project_libraries link join libraries library on library.id = link.library_id
      where link.project_id = project.id and ${PRIVATE_LIBRARY})) then ${text} end`;
}
