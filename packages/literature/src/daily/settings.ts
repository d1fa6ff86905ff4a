import type { DailySettings, DailySettingsChange } from '#contract';
import { type Queries, sql, toJson } from '#db';

const KEY = 'daily_feed';

const DEFAULTS: DailySettings = {
  categories: ['cs.AI', 'cs.CL', 'cs.CV', 'cs.LG'],
  sync_time: '01:30',
  embed_enabled: false,
};

/** A condition on `libraries`. One that was never built has no place to go on from. */
export const IS_SYNCING = sql`daily_sync and ingest_state is not null and trashed_at is null`;

export async function dailySettings(db: Queries): Promise<DailySettings> {
  const saved = await db.row<{ value: DailySettingsChange }>(sql`select value from settings where key = ${KEY}`);
  return { ...DEFAULTS, ...saved?.value };
}

export async function changeDailySettings(db: Queries, change: DailySettingsChange): Promise<DailySettings> {
  await db.execute(sql`insert into settings (key, value)
    values (${KEY}, ${toJson({ ...change, categories: [...new Set(change.categories)] })})
    on conflict (key) do update set value = settings.value || excluded.value`);
  return dailySettings(db);
}

export interface Followed {
  category: string;
  from_library: boolean;
}

/** The admins' categories, and those of the libraries that sync. */
export async function followedCategories(db: Queries): Promise<Followed[]> {
  const { categories } = await dailySettings(db);
  return db.rows(sql`select category, category <> all (${categories}) as from_library from (
      select unnest(${categories}::text[]) as category
      union select jsonb_array_elements_text(definition -> 'categories') from libraries where ${IS_SYNCING}
    ) followed order by category`);
}
