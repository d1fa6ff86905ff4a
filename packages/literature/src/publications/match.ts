import type { AuthorProfile } from '#contract';
import { type Queries, readableLibraries, type Sql, sql, toJson, type Viewer } from '#db';
import { defineSchedule } from '#engine';
import { dutyDay } from '../daily/calendar.ts';
import { dailySettings } from '../daily/settings.ts';
import { takeTurn } from '../daily/turns.ts';
import { affiliationsOf } from '../documents/index.ts';
import { HELD_PAPERS } from '../libraries/memberships.ts';
import { affiliationsAgree, nameKeys, quickTest } from './names.ts';
import { matchOrcid } from './orcid.ts';

const MINUTES_AFTER_FETCH = 150;
const PAPERS_PER_QUERY = 2000;

interface Authorship {
  id: string;
  authors: { name: string }[];
  affiliations: string[];
}

/**
 * Offers the papers that bear one of the names, among those that the person can see. With `since`, only among those
 * that reached the feed or a library from the day before on, which covers whatever was being added at that moment.
 */
export async function matchPublications(
  db: Queries,
  person: Viewer & Pick<AuthorProfile, 'name_variants' | 'affiliations'>,
  since: string | null,
): Promise<void> {
  const names = new Set(person.name_variants.flatMap(nameKeys));
  const isRecent = (time: Sql): Sql => (since ? sql`${time} > ${since}::timestamptz - interval '1 day'` : sql`true`);
  const isSeen = sql`held.library_id in (${readableLibraries(person)}) and ${isRecent(sql`held.created_at`)}`;
  // A paper that a source has described is read once. Of the others, each library has a record of its own.
  const libraries = await db.rows<{ id: string }>(sql`select distinct held.library_id as id
    from library_papers held join papers on papers.id = paper_id where not verified and ${isSeen}`);
  const mayBeNamed = quickTest(names);
  const shelves: { id: Sql; rows: Sql }[] = [
    {
      id: sql`paper_id`,
      rows: sql`daily_entries join papers paper on paper.id = paper_id where ${isRecent(sql`added_at`)}`,
    },
    {
      id: sql`paper.id`,
      rows: sql`papers paper where verified and exists (select from library_papers held where paper_id = paper.id and ${isSeen})`,
    },
    ...libraries.map(({ id }) => ({
      id: sql`held.paper_id`,
      rows: sql`${HELD_PAPERS} where held.library_id = ${id} and not pooled.verified and ${isRecent(sql`held.created_at`)}`,
    })),
  ];

  for (const shelf of shelves) {
    for (let after = '00000000-0000-0000-0000-000000000000'; ;) {
      const papers = await db.rows<Authorship>(sql`select ${shelf.id} as id, paper.authors, paper.affiliations
        from ${shelf.rows} and ${shelf.id} > ${after} order by ${shelf.id} limit ${PAPERS_PER_QUERY}`);
      if (papers.length === 0) break;
      after = papers.at(-1)!.id;
      const namesakes = papers.flatMap(({ authors, ...paper }) => {
        const author = authors.find(({ name }) => mayBeNamed(name) && nameKeys(name).some((key) => names.has(key)));
        return author ? [{ ...paper, matched_name: author.name }] : [];
      });
      if (namesakes.length > 0) await offer(db, person, namesakes);
    }
  }
}

async function offer(
  db: Queries,
  person: Viewer & Pick<AuthorProfile, 'affiliations'>,
  namesakes: (Omit<Authorship, 'authors'> & { matched_name: string })[],
): Promise<void> {
  const printed = await db.rows<{ id: string; affiliations: string[] | null }>(sql`
    select paper.id, ${affiliationsOf(sql`paper.id`)} as affiliations from unnest(${namesakes.map(({ id }) => id)}::uuid[]) paper (id)`);
  const inPdf = new Map(printed.map(({ id, affiliations }) => [id, affiliations ?? []]));
  const hits = namesakes.filter(({ id, affiliations }) =>
    affiliationsAgree(person.affiliations, [...affiliations, ...inPdf.get(id)!]),
  );
  // A decision stays, so a rejected paper never returns.
  await db.execute(sql`insert into publications (user_id, paper_id, matched_name)
    select ${person.id}, id, matched_name from json_to_recordset(${toJson(hits)}) as hit (id uuid, matched_name text)
      join papers using (id) order by id for key share of papers
    on conflict do nothing`);
}

export const matchPublicationsDaily = defineSchedule({
  name: 'daily_publication_match',
  cron: '*/15 * * * *',
  async run(host, now, signal) {
    const { db } = host;
    const day = dutyDay(now, (await dailySettings(db)).sync_time, MINUTES_AFTER_FETCH);
    if (!(await takeTurn(db, 'publications', day))) return;
    const people = await db.rows<Viewer & AuthorProfile & { matched_at: string | null }>(sql`
      select id, role, name_variants, affiliations, orcid, matched_at from author_profiles join users on users.id = user_id
      where auto_sync and deactivated_at is null`);
    // Each person's own mark moves only once their papers are matched, so the next day makes up for a crash.
    for (const person of people) {
      signal.throwIfAborted();
      await matchPublications(db, person, person.matched_at);
      if (person.orcid) await matchOrcid(host, person, person.orcid);
      await db.execute(sql`update author_profiles set matched_at = least(${now}, now()) where user_id = ${person.id}`);
    }
  },
});
