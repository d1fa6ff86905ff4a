import { z } from 'zod';
import {
  type AuthorProfile,
  Id,
  Instant,
  notFound,
  type Page,
  type Publication,
  type PublicationQuery,
  type SavedAuthorProfile,
} from '#contract';
import { empty, type Queries, readableLibraries, readCursor, type Sql, sql, toPage, type Viewer } from '#db';
import type { Host } from '#engine';
import { HELD_PAPERS } from '../libraries/memberships.ts';
import { matchPublications } from './match.ts';
import { nameKeys } from './names.ts';
import { matchOrcid } from './orcid.ts';

export async function authorProfile(db: Queries, person: Viewer & { name: string }): Promise<AuthorProfile> {
  const saved = await db.row<AuthorProfile>(
    sql`select name_variants, affiliations, orcid, auto_sync from author_profiles where user_id = ${person.id}`,
  );
  return saved ?? { name_variants: [person.name], affiliations: [], orcid: null, auto_sync: false };
}

/** Undecided offers under a name that is no longer listed are withdrawn. */
export async function saveAuthorProfile(
  host: Host,
  person: Viewer,
  profile: AuthorProfile,
): Promise<SavedAuthorProfile> {
  const { db } = host;
  const { name_variants, affiliations, orcid, auto_sync } = profile;
  await db.execute(sql`insert into author_profiles (user_id, name_variants, affiliations, orcid, auto_sync)
    values (${person.id}, ${name_variants}, ${affiliations}, ${orcid}, ${auto_sync})
    on conflict (user_id) do update set name_variants = excluded.name_variants, affiliations = excluded.affiliations,
      orcid = excluded.orcid, auto_sync = excluded.auto_sync, matched_at = null`);
  const names = new Set(name_variants.flatMap(nameKeys));
  const pending = await db.rows<{ paper_id: string; matched_name: string }>(
    sql`select paper_id, matched_name from publications where user_id = ${person.id} and status = 'pending'`,
  );
  const withdrawn = pending.filter(({ matched_name }) => !nameKeys(matched_name).some((key) => names.has(key)));
  await db.execute(sql`delete from publications
    where user_id = ${person.id} and status = 'pending' and paper_id = any (${withdrawn.map(({ paper_id }) => paper_id)}::uuid[])`);
  await matchPublications(db, { ...person, ...profile }, null);
  return { ...profile, orcid_error: orcid && (await matchOrcid(host, person, orcid)) };
}

/** A paper that only a file describes is shown as a library that the person can read holds it, or not at all. */
const publicationsOf = (person: Viewer): Sql =>
  sql`select paper_id as id, title, authors, year, venue, arxiv_id, doi, matched_name, status, found_at
    from publications mine cross join lateral (
      select title, authors, year, venue, arxiv_id, doi from papers where id = mine.paper_id and verified
      union all
      select paper.title, paper.authors, paper.year, paper.venue, paper.arxiv_id, paper.doi from ${HELD_PAPERS}
      where held.paper_id = mine.paper_id and held.library_id in (${readableLibraries(person)})
      limit 1
    ) shown where user_id = ${person.id}`;

export async function listPublications(
  db: Queries,
  person: Viewer,
  query: PublicationQuery,
): Promise<Page<Publication>> {
  const after = readCursor(query, z.tuple([Instant, Id]));
  // Times go on the wire in milliseconds, so they are compared in milliseconds.
  const position = sql`date_trunc('milliseconds', found_at), paper_id`;
  const rows = await db.rows<Publication>(sql`${publicationsOf(person)}
      and ${query.status ? sql`status = ${query.status}` : sql`status <> 'rejected'`}
      ${after ? sql`and (${position}) < (${after[0]}, ${after[1]})` : empty}
    order by (${position}) desc limit ${query.limit + 1}`);
  return toPage(rows, query, ({ found_at, id }) => [found_at, id]);
}

export async function decidePublication(
  db: Queries,
  person: Viewer,
  id: string,
  status: 'confirmed' | 'rejected',
): Promise<Publication> {
  const publication = await db.row<Publication>(sql`${publicationsOf(person)} and paper_id = ${id}`);
  if (!publication) throw notFound('publication');
  await db.execute(sql`update publications set status = ${status} where user_id = ${person.id} and paper_id = ${id}`);
  return { ...publication, status };
}
