import type { Debate, DebateDetail, DebateQuery, Leaderboard, LeaderboardQuery, Page, Tournament } from '#contract';
import { notFound } from '#contract';
import { empty, newestFirst, projectsOf, type Queries, sql, type Sql, type Viewer } from '#db';
import { joinedProject } from '#lab';
import { listIdeas } from './list.ts';

const selectDebates = (more: Sql = empty): Sql => sql`select debate.id, debate.project_id, debate.voyage_id, round,
    outcome, debate.created_at,
    json_build_object('id', pro.id, 'title', pro.title, 'rating_before', pro_rating, 'rating_change', shift) as pro,
    json_build_object('id', con.id, 'title', con.title, 'rating_before', con_rating, 'rating_change', 0 - shift) as con
    ${more}
  from debates debate join ideas pro on pro.id = pro_id join ideas con on con.id = con_id
  where pro.trashed_at is null and con.trashed_at is null`;

export async function listDebates(
  db: Queries,
  viewer: Viewer,
  project_id: string,
  { idea_id, voyage_id, ...page }: DebateQuery,
): Promise<Page<Debate>> {
  await joinedProject(db, viewer, project_id);
  const select = sql`${selectDebates()} and debate.project_id = ${project_id}
    ${idea_id ? sql`and (pro_id = ${idea_id} or con_id = ${idea_id})` : empty}
    ${voyage_id ? sql`and debate.voyage_id = ${voyage_id}` : empty}`;
  return newestFirst(db, select, page);
}

export async function showDebate(db: Queries, viewer: Viewer, id: string): Promise<DebateDetail> {
  const debate = await db.row<DebateDetail>(sql`${selectDebates(sql`, exchanges, rulings`)}
    and debate.id = ${id} and debate.project_id in (${projectsOf(viewer)})`);
  if (!debate) throw notFound('debate');
  return debate;
}

export const latestTournament = (db: Queries, project_id: string): Promise<Tournament | undefined> =>
  db.row(sql`select voyage_id, status, status_reason, planned, completed, failed, created_at,
      finished_at is not null and completed < planned as partial
    from tournaments tournament join voyage_runs run on run.id = voyage_id,
      lateral (select count(*) as completed from debates where debates.voyage_id = run.id) played
    where tournament.project_id = ${project_id} order by voyage_id desc limit 1`);

export async function showLeaderboard(
  db: Queries,
  viewer: Viewer,
  project_id: string,
  query: LeaderboardQuery,
): Promise<Leaderboard> {
  const page = await listIdeas(db, viewer, project_id, { ...query, sort: 'rating', trashed: false, entered: true });
  return { ...page, tournament: (await latestTournament(db, project_id)) ?? null };
}
