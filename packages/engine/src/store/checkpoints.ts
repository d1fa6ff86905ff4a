import { type Queries, sql, toJson } from '#db';
import type { SkillSnapshot } from '../context.ts';
import { fieldOf } from '../core/checks.ts';
import type { Run } from '../core/records.ts';

const ARTIFACT_PREFIX = 'artifacts.';
export const SKILLS_KEY = 'skills';

/** `unsaved` holds the JSON of values that the current step has set. */
export async function readCheckpoint<Value>(
  db: Queries,
  run_id: string,
  key: string,
  unsaved?: ReadonlyMap<string, string>,
): Promise<Value | undefined> {
  const json = unsaved?.get(key);
  if (json !== undefined) return (JSON.parse(json) as Value | null) ?? undefined;
  const row = await db.row<{ value: Value | null }>(sql`select value from voyage_checkpoints
    where run_id = ${run_id} and key = ${key} order by position desc limit 1`);
  return row?.value ?? undefined;
}

export const readSkills = async (db: Queries, run_id: string): Promise<SkillSnapshot[]> =>
  (await readCheckpoint<SkillSnapshot[]>(db, run_id, SKILLS_KEY)) ?? [];

export async function writeCheckpoint(
  db: Queries,
  run_id: string,
  key: string,
  position: number,
  value: unknown,
): Promise<void> {
  await db.execute(sql`insert into voyage_checkpoints (run_id, key, position, value)
    values (${run_id}, ${key}, ${position}, ${toJson(value)})
    on conflict (run_id, key, position) do update set value = excluded.value`);
}

export async function readArtifacts(db: Queries, run_id: string, names?: string[]): Promise<Record<string, string>> {
  const wanted = names
    ? sql`key = any (${names.map((name) => ARTIFACT_PREFIX + name)})`
    : sql`starts_with(key, ${ARTIFACT_PREFIX})`;
  const rows = await db.rows<{ key: string; value: unknown }>(sql`select distinct on (key) key, value
    from voyage_checkpoints where run_id = ${run_id} and ${wanted} order by key, position desc`);
  return Object.fromEntries(
    rows.flatMap(({ key, value }) => (typeof value === 'string' ? [[key.slice(ARTIFACT_PREFIX.length), value]] : [])),
  );
}

/** The value at a dotted path. Keys may hold dots themselves, so the longest one that the path starts with is taken. */
export async function readPath(
  db: Queries,
  run: Run,
  path: string,
  unsaved?: ReadonlyMap<string, string>,
): Promise<unknown> {
  const names = path.split('.');
  for (let length = names.length; length > 0; length--) {
    const key = names.slice(0, length).join('.');
    const value = key === 'params' ? run.params : await readCheckpoint(db, run.id, key, unsaved);
    if (value !== undefined) return names.slice(length).reduce(fieldOf, value);
  }
  return undefined;
}
