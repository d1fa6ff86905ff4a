import sql from 'sql-template-tag';
import type { Queries } from './database.ts';
import { toJson } from './text.ts';
import { randomUUIDv7 } from 'node:crypto';

/** Ids grow with time, so that `order by id` is the order of creation. */
export const newId = (): string => randomUUIDv7();

export interface NewActivity {
  kind: string;
  project_id?: string | null;
  library_id?: string | null;
  user_id?: string | null;
  details?: object;
}

export async function recordActivity(db: Queries, activity: NewActivity): Promise<void> {
  const { kind, project_id = null, library_id = null, user_id = null, details = {} } = activity;
  await db.execute(sql`insert into activities (id, kind, project_id, library_id, user_id, details)
    values (${newId()}, ${kind}, ${project_id}, ${library_id}, ${user_id}, ${toJson(details)})`);
}
