import { z } from 'zod';
import {
  type DailyDay,
  type DailyDays,
  type DailyPaper,
  type DailyPaperQuery,
  Id,
  notFound,
  type Page,
} from '#contract';
import {
  type Db,
  empty,
  join,
  managedLibraries,
  projectsOf,
  type Queries,
  readCursor,
  type Sql,
  sql,
  toJson,
  toPage,
  type Viewer,
} from '#db';
import type { Host } from '#engine';
import { managedLibrary } from '../libraries/find.ts';
import { includePapers, IS_KEPT } from '../libraries/memberships.ts';
import { allOf, anyOf, parseQuery, unfinished } from '../search/query.ts';
import { addDays, arxivDay, type Day, publishingDays } from './calendar.ts';
import { createLikeness, type ReadersLibrary } from './likeness.ts';
import { inCategories } from './pool.ts';

/** Below this, naming a library as the closest would mislead. */
const NOTABLE_LIKENESS = 0.3;

const WEEKDAYS = 5;

const Position = z.tuple([z.iso.date(), z.number(), Id]);

type Ranked = Pick<DailyPaper, 'id' | 'announced_on' | 'likeness' | 'closest_library'>;

export async function listDailyDays(db: Queries): Promise<DailyDays> {
  const items = await db.rows<DailyDay>(sql`select announced_on as day, count(*) as papers,
      array(select category from daily_batches batch where batch.announced_on = entry.announced_on and size > 0 order by category) as categories
    from daily_entries entry group by announced_on order by announced_on desc`);
  const batches = await db.rows<{ day: Day }>(sql`select distinct announced_on as day from daily_batches order by day`);
  const due = batches[0] ? [...publishingDays(batches[0].day, addDays(arxivDay(new Date()), -1))] : [];
  const missed = due.filter((day) => !batches.some((batch) => batch.day === day));
  return { items, next_cursor: null, missed: missed.slice(-WEEKDAYS) };
}

/** An admin may manage every library, but takes an interest only in the same ones as anybody else. */
function readersLibraries(db: Queries, { id }: Viewer): Promise<ReadersLibrary[]> {
  const reader = { id, role: 'member' };
  return db.rows(sql`select id, name, definition from libraries where trashed_at is null and (id in (${managedLibraries(reader)})
    or id in (select library_id from project_libraries where project_id in (${projectsOf(reader)}))) order by id`);
}

/** A query for the ids under which libraries may hold a paper of the feed: its own, and those of imported versions. */
const versionsOf = (paper_id: Sql | string): Sql =>
  sql`select version.id from papers announced join papers version using (arxiv_id) where announced.id = ${paper_id}`;

const collectedIn = (viewer: Viewer, paper_id: Sql | string): Sql =>
  sql`(select coalesce(json_agg(json_build_object('id', id, 'name', name) order by name), '[]') from libraries
    where id in (${managedLibraries(viewer)})
      and id in (select library_id from library_papers held where held.paper_id in (${versionsOf(paper_id)}) and ${IS_KEPT}))`;

export async function listDailyPapers(host: Host, viewer: Viewer, query: DailyPaperQuery): Promise<Page<DailyPaper>> {
  const { db } = host;
  const [afterDay, afterLikeness = Infinity, afterId = ''] = readCursor(query, Position) ?? [];
  const days = await db.rows<{ day: Day }>(sql`select distinct announced_on as day from daily_entries
    where ${query.day ? sql`announced_on = ${query.day}` : sql`true`} ${afterDay ? sql`and announced_on <= ${afterDay}` : empty}
    order by day desc`);

  const libraries = await readersLibraries(db, viewer);
  const ranked: Ranked[] = [];
  for (const { day } of days) {
    if (ranked.length > query.limit) break;
    const ids = await matchesOn(db, day, query);
    if (ids.length === 0) continue;
    const isUnseen = ({ id, likeness }: Ranked): boolean =>
      day !== afterDay || likeness < afterLikeness || (likeness === afterLikeness && id > afterId);
    ranked.push(...(await rankDay(host, libraries, day, ids)).filter(isUnseen).slice(0, query.limit + 1));
  }

  const page = toPage(ranked, query, ({ announced_on, likeness, id }) => [announced_on, likeness, id]);
  const items = await db.rows<DailyPaper>(sql`
    select paper.id, title, authors, abstract, year, arxiv_id, entry.categories, entry.announced_on, announce_type, likeness, closest_library,
      coalesce(tldrs ->> (select language from users where id = ${viewer.id}), tldrs ->> 'en') as tldr,
      ${collectedIn(viewer, sql`paper.id`)} as collected_in
    from rows from (json_to_recordset(${toJson(page.items)}) as (id uuid, announced_on date, likeness float8, closest_library json))
        with ordinality ranked
      join daily_entries entry on (entry.announced_on, entry.paper_id) = (ranked.announced_on, ranked.id)
      join papers paper on paper.id = ranked.id
    order by ordinality`);
  return { ...page, items };
}

/** The last word of `q` may be unfinished. */
async function matchesOn(db: Queries, day: Day, { category, q = '' }: DailyPaperQuery): Promise<string[]> {
  const typed = parseQuery(q);
  const having = (words: Sql): Sql =>
    sql`exists (select from search_entries where paper_id = entry.paper_id and library_id is null and abstract @@ ${words})`;
  const conditions = [
    sql`announced_on = ${day}`,
    category && inCategories([category]),
    typed.wanted.length > 0 && having(allOf(unfinished(typed).wanted)),
    typed.unwanted.length > 0 && sql`not ${having(anyOf(typed.unwanted))}`,
  ].filter((condition) => typeof condition === 'object');
  const found = await db.row<{ ids: string[] | null }>(
    sql`select json_agg(paper_id order by paper_id) as ids from daily_entries entry where ${join(conditions, ' and ')}`,
  );
  return found!.ids ?? [];
}

/** Ties keep the order of `ids`. */
async function rankDay(host: Host, libraries: ReadersLibrary[], announced_on: Day, ids: string[]): Promise<Ranked[]> {
  const scores = await host.use(createLikeness).of(announced_on, libraries);
  const papers = ids.map((id) => {
    const each = scores.map((ofLibrary) => ofLibrary.get(id) ?? 0);
    const likeness = Math.max(0, ...each);
    const closest = likeness >= NOTABLE_LIKENESS ? libraries[each.indexOf(likeness)] : undefined;
    return { id, announced_on, likeness, closest_library: closest ? { id: closest.id, name: closest.name } : null };
  });
  return papers.sort((a, b) => b.likeness - a.likeness);
}

export async function collectPaper(
  db: Db,
  viewer: Viewer,
  id: string,
  library_id: string,
): Promise<Pick<DailyPaper, 'id' | 'collected_in'>> {
  await managedLibrary(db, viewer, library_id);
  return db.transaction(async (tx) => {
    const entries = await tx.execute(sql`select from daily_entries where paper_id = ${id} for key share`);
    if (entries === 0) throw notFound('paper', 'paper in the feed');
    const held = await tx.row<{ paper_id: string }>(
      sql`select paper_id from library_papers where library_id = ${library_id} and paper_id in (${versionsOf(id)})`,
    );
    await includePapers(tx, library_id, [held ?? { paper_id: id }]);
    return (await tx.row(sql`select ${id}::uuid as id, ${collectedIn(viewer, id)} as collected_in`))!;
  });
}
