import { isUtf8 } from 'node:buffer';
import {
  type FactPack,
  isTexSource,
  type Manuscript,
  type ManuscriptFile,
  type ManuscriptVersion,
  notFound,
} from '#contract';
import { type FileStore, newId, type Queries, recordActivity, sql, toJson, type Tx } from '#db';
import { withdrawGate } from '#engine';
import { checkFiles } from './limits.ts';
import { listFiles } from './read.ts';

export const NO_FACTS: FactPack = {
  idea: null,
  experiment: null,
  hypotheses: [],
  results: [],
  figures: [],
  papers: [],
};

export interface Stores {
  db: Queries;
  files: FileStore;
}

export interface Snapshot {
  version: number;
  main_file: string;
  files: ManuscriptFile[];
}

export interface Source extends Snapshot {
  /** What TeX reads as text, by path, with `\n` between lines. */
  texts: Map<string, string>;
}

export interface Authorship {
  origin: ManuscriptVersion['origin'];
  created_by: string | null;
  voyage_id?: string;
  note?: string;
}

export interface Revision extends Authorship {
  written?: ManuscriptFile[];
  removed?: string[];
  main_file?: string;
  /** A new fact pack. */
  facts?: FactPack;
}

export async function storeFile(files: FileStore, path: string, content: string | Uint8Array): Promise<ManuscriptFile> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { path, size: bytes.length, file_hash: await files.put(bytes) };
}

/** Older TeX sources are often Latin-1. */
export async function readText(files: FileStore, { file_hash }: ManuscriptFile): Promise<string> {
  const bytes = await files.read(file_hash);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes).replaceAll(/\r\n?/g, '\n');
}

export async function loadSnapshot(db: Queries, id: string, version: number): Promise<Snapshot> {
  const row = await db.row<{ main_file: string }>(
    sql`select main_file from manuscript_versions where manuscript_id = ${id} and version = ${version}`,
  );
  if (!row) throw notFound('version');
  return { version, main_file: row.main_file, files: await listFiles(db, id, version) };
}

export async function loadSource(
  { db, files }: Stores,
  id: string,
  version: number,
  isRead = isTexSource,
): Promise<Source> {
  const snapshot = await loadSnapshot(db, id, version);
  const texts = new Map<string, string>();
  for (const file of snapshot.files) if (isRead(file.path)) texts.set(file.path, await readText(files, file));
  return { ...snapshot, texts };
}

/** Gives the new version, or the newest if nothing differs from it. The caller holds the manuscript. */
export async function saveVersion(tx: Tx, id: string, before: Snapshot, revision: Revision): Promise<number> {
  const { origin, created_by, voyage_id = null, note = null, main_file = before.main_file, facts } = revision;
  const hashes = new Map(before.files.map(({ path, file_hash }) => [path, file_hash]));
  const written = (revision.written ?? []).filter(({ path, file_hash }) => hashes.get(path) !== file_hash);
  const removed = (revision.removed ?? []).filter((path) => hashes.has(path));
  const changed = [...written.map(({ path }) => path), ...removed];
  if (changed.length === 0 && main_file === before.main_file && !facts) return before.version;
  checkFiles([...before.files.filter(({ path }) => !changed.includes(path)), ...written], main_file);

  const version = before.version + 1;
  await tx.execute(sql`insert into manuscript_versions
      (manuscript_id, version, origin, note, main_file, changed, voyage_id, created_by)
    values (${id}, ${version}, ${origin}, ${note}, ${main_file}, ${toJson(changed)}, ${voyage_id}, ${created_by})`);
  await tx.execute(sql`update manuscript_files set until = ${version}
    where manuscript_id = ${id} and until is null and path = any (${changed})`);
  await tx.execute(sql`insert into manuscript_files (manuscript_id, since, path, file_hash, size)
    select ${id}, ${version}, * from json_to_recordset(${toJson(written)}) as file(path text, file_hash text, size int)`);
  await tx.execute(sql`update manuscripts set version = ${version}, facts = coalesce(${facts ? toJson(facts) : null}, facts)
    where id = ${id}`);
  // Any edit voids the pass on which a submission was asked for.
  await withdrawGate(tx, id);
  return version;
}

export interface NewManuscriptRecord extends Pick<Manuscript, 'project_id' | 'title' | 'main_file'> {
  created_by: string | null;
  files: ManuscriptFile[];
  template?: Manuscript['template'];
  facts?: FactPack;
}

/** Gives its id. */
export async function insertManuscript(tx: Tx, manuscript: NewManuscriptRecord): Promise<string> {
  const { project_id, title, main_file, created_by, files, template = null, facts = NO_FACTS } = manuscript;
  const id = newId();
  await tx.execute(sql`insert into manuscripts (id, project_id, title, template, facts, created_by)
    values (${id}, ${project_id}, ${title}, ${template}, ${toJson(facts)}, ${created_by})`);
  const origin = template ? 'template' : 'upload';
  await saveVersion(tx, id, { version: 0, main_file, files: [] }, { origin, created_by, written: files });
  await recordManuscriptActivity(tx, 'added', { id, project_id, title }, created_by);
  return id;
}

export function recordManuscriptActivity(
  tx: Tx,
  what: 'added' | 'trashed' | 'restored',
  { id, project_id, title }: Pick<Manuscript, 'id' | 'project_id' | 'title'>,
  user_id: string | null,
): Promise<void> {
  return recordActivity(tx, { kind: `manuscript.${what}`, project_id, user_id, details: { manuscript_id: id, title } });
}
