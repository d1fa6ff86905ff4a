import { z } from 'zod';
import {
  type FileDifference,
  type FileText,
  invalid,
  isEditable,
  type ManuscriptBuild,
  isTexDocument,
} from '#contract';
import { type ManuscriptDetail, type ManuscriptFile, type ManuscriptVersion } from '#contract';
import { notFound, type Page, type PageQuery, PAPER_SECTIONS } from '#contract';
import { empty, type Queries, readCursor, sql, toPage, type Viewer } from '#db';
import { personOf } from '#engine';
import { BUILD, listFiles, visibleManuscript, writingKey } from './read.ts';
import { findSections, proseOf } from './sections.ts';
import { loadSnapshot, loadSource, readText, type Stores } from './versions.ts';

export interface FileAddress {
  path: string;
  version?: number;
}

export async function showManuscript(stores: Stores, viewer: Viewer, id: string): Promise<ManuscriptDetail> {
  const { db } = stores;
  const manuscript = await visibleManuscript(db, viewer, id);
  const builds = sql`from manuscript_builds where manuscript_id = ${id} and version <= ${manuscript.version}`;
  const build = await db.row<ManuscriptBuild>(sql`select ${BUILD} ${builds} order by version desc limit 1`);
  const state = await db.row<Pick<ManuscriptDetail, 'pdf_version' | 'writing_task_id'>>(sql`select
    (select max(version) ${builds} and file_hash is not null) as pdf_version,
    (select id from voyage_runs where exclusive_key = ${writingKey(id)} and finished_at is null) as writing_task_id`);
  const source = await loadSource(stores, id, manuscript.version, isTexDocument);
  const slots = findSections(source);
  const sections = PAPER_SECTIONS.filter((name) => slots.has(name));
  const empty_sections = sections.filter((name) => !proseOf(slots.get(name)));
  return { ...manuscript, ...state!, files: source.files, build: build ?? null, sections, empty_sections };
}

export async function findFile(
  db: Queries,
  viewer: Viewer,
  id: string,
  { path, version }: FileAddress,
): Promise<ManuscriptFile> {
  const manuscript = await visibleManuscript(db, viewer, id);
  const { files } = await loadSnapshot(db, id, version ?? manuscript.version);
  const file = files.find((each) => each.path === path);
  if (!file) throw notFound('file');
  return file;
}

export async function showText(
  { db, files }: Stores,
  viewer: Viewer,
  id: string,
  address: FileAddress,
): Promise<FileText> {
  const file = await findFile(db, viewer, id, address);
  if (!isEditable(file)) {
    throw invalid({ field: 'path', message: 'must be a text file of at most 800 KB; download any other' });
  }
  return { ...file, text: await readText(files, file) };
}

export async function listVersions(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: PageQuery,
): Promise<Page<ManuscriptVersion>> {
  await visibleManuscript(db, viewer, id);
  const after = readCursor(query, z.int32());
  const rows = await db.rows<ManuscriptVersion>(sql`select version, origin, note, changed, ok as compiled, voyage_id,
      ${personOf(sql`saved.created_by`)} as creator, saved.created_at
    from manuscript_versions saved left join manuscript_builds using (manuscript_id, version)
    where manuscript_id = ${id} ${after === undefined ? empty : sql`and version < ${after}`}
    order by version desc limit ${query.limit + 1}`);
  return toPage(rows, query, ({ version }) => version);
}

/** Version 0 has no files. */
export async function listDifferences(
  db: Queries,
  viewer: Viewer,
  id: string,
  { from, to }: { from: number; to: number },
): Promise<FileDifference[]> {
  const { version } = await visibleManuscript(db, viewer, id);
  if (Math.max(from, to) > version) throw notFound('version');
  const byPath = async (at: number): Promise<Map<string, ManuscriptFile>> =>
    new Map((await listFiles(db, id, at)).map((file) => [file.path, file]));
  const [before, after] = [await byPath(from), await byPath(to)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .map((path) => ({ path, before: before.get(path) ?? null, after: after.get(path) ?? null }))
    .filter((difference) => difference.before?.file_hash !== difference.after?.file_hash);
}
