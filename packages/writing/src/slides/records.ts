import { conflict, notFound, type Page, type PageQuery, type Presentation, type PresentationDetail } from '#contract';
import { newestFirst, projectsOf, type Queries, sql, type Sql, type Viewer } from '#db';
import { personOf } from '#engine';
import { joinedProject } from '#lab';

const DECKS = sql`presentations deck join voyage_runs run on run.id = deck.id`;
const SUMMARY = sql`deck.id, deck.project_id, coalesce(deck.title, run.goal) as title, slide_count, run.status,
  run.finish_reason, run.wake_at, run.created_at, params ->> 'mode' as mode, params ->> 'language' as language,
  jsonb_array_length(params -> 'paper_ids') as paper_count, ${personOf(sql`run.created_by`)} as creator`;

async function open<Row>(db: Queries, viewer: Viewer, id: string, columns: Sql): Promise<Row> {
  const row = await db.row<Row>(sql`select ${columns} from ${DECKS}
    where deck.id = ${id} and deck.project_id in (${projectsOf(viewer)})`);
  if (!row) throw notFound('presentation', 'deck');
  return row;
}

export async function listPresentations(
  db: Queries,
  viewer: Viewer,
  project_id: string,
  query: PageQuery,
): Promise<Page<Presentation>> {
  await joinedProject(db, viewer, project_id);
  return newestFirst(db, sql`select ${SUMMARY} from ${DECKS} where deck.project_id = ${project_id}`, query);
}

export const showPresentation = (db: Queries, viewer: Viewer, id: string): Promise<PresentationDetail> =>
  open(
    db,
    viewer,
    id,
    sql`${SUMMARY}, params ->> 'notes' as notes, coalesce(papers, '[]') as papers,
    coalesce(sections, '[]') as sections, coalesce(slides, '[]') as slides`,
  );

export async function presentationFile(
  db: Queries,
  viewer: Viewer,
  id: string,
): Promise<{ file_hash: string; title: string }> {
  const { file_hash, title } = await open<{ file_hash: string | null; title: string }>(
    db,
    viewer,
    id,
    sql`file_hash, title`,
  );
  if (!file_hash) throw conflict('PRESENTATION_NOT_BUILT', 'This deck has no file until its task is done.');
  return { file_hash, title };
}

/** The name of a slide's image in the file store. */
export async function slideFigure(db: Queries, viewer: Viewer, id: string, slide: number): Promise<string> {
  const column = sql`(select file_hash from slide_figures where presentation_id = deck.id and slide = ${slide})`;
  const { file_hash } = await open<{ file_hash: string | null }>(db, viewer, id, column);
  if (!file_hash) throw notFound('figure');
  return file_hash;
}
