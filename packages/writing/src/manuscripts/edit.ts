import { stat } from 'node:fs/promises';
import { ApiError, conflict, type FactsRequest, type FileChange, invalid, isTextFile } from '#contract';
import { type ManuscriptDetail, type ManuscriptEdit, type NewVersion, notFound } from '#contract';
import { sql, type Tx } from '#db';
import { type Host, withdrawGate } from '#engine';
import type { Caller } from '#lab';
import type { Upload } from './archive.ts';
import { furnish, gatherFacts } from './facts.ts';
import { kept, lockManuscript, reviewKey, visibleManuscript, writingKey } from './read.ts';
import { benchOf, revise } from './revise.ts';
import { showManuscript } from './show.ts';
import {
  loadSnapshot,
  recordManuscriptActivity,
  type Revision,
  saveVersion,
  type Snapshot,
  storeFile,
} from './versions.ts';

type Change = (newest: Snapshot, tx: Tx) => Partial<Revision> | Promise<Partial<Revision>>;

async function change(host: Host, caller: Caller, id: string, make: Change): Promise<ManuscriptDetail> {
  await host.db.transaction(async (tx) => {
    const newest = await loadSnapshot(tx, id, (await lockManuscript(tx, caller, id)).version);
    await saveVersion(tx, id, newest, { origin: 'edit', created_by: caller.id, ...(await make(newest, tx)) });
  });
  return showManuscript(host, caller, id);
}

const hashIn = ({ files }: Snapshot, path: string): string | null =>
  files.find((file) => file.path === path)?.file_hash ?? null;

function checkChanges(changes: FileChange[]): void {
  for (const [at, { path, text }] of changes.entries()) {
    const field = `changes.${at}.path`;
    if (text !== null && !isTextFile(path))
      throw invalid({ field, message: 'must name a text file, such as .tex or .bib' });
    if (changes.findIndex((other) => other.path === path) < at) throw invalid({ field, message: 'is given twice' });
  }
}

/** All or nothing. Others may have changed other files meanwhile, but not these. */
export async function saveChanges(
  host: Host,
  caller: Caller,
  id: string,
  { changes, note }: NewVersion,
): Promise<ManuscriptDetail> {
  kept(await visibleManuscript(host.db, caller, id));
  checkChanges(changes);
  const written = await Promise.all(
    changes.flatMap(({ path, text }) => (text === null ? [] : storeFile(host.files, path, text))),
  );
  return change(host, caller, id, (newest) => {
    // A save that is sent again finds its own text there.
    const stale = changes.filter(
      ({ path, base_hash }) => ![base_hash, hashIn({ ...newest, files: written }, path)].includes(hashIn(newest, path)),
    );
    if (stale.length > 0) {
      const paths = stale.map(({ path }) => path);
      const message = `Nothing was saved, since ${paths.join(', ')} changed meanwhile. Merge the newer text with yours.`;
      throw new ApiError(409, 'MANUSCRIPT_CHANGED', message, { paths });
    }
    return { written, removed: changes.flatMap(({ path, text }) => (text === null ? path : [])), note };
  });
}

const exists = (path: string): ApiError => conflict('FILE_EXISTS', `The manuscript already has ${path}.`);

export async function uploadFile(
  host: Host,
  caller: Caller,
  id: string,
  upload: Upload & { path: string; replace: boolean },
): Promise<ManuscriptDetail> {
  const { path, replace, stream } = upload;
  kept(await visibleManuscript(host.db, caller, id));
  const file_hash = await host.files.put(stream);
  const { size } = await stat(host.files.path(file_hash));
  return change(host, caller, id, (newest) => {
    if (!replace && hashIn(newest, path)) throw exists(path);
    return { origin: 'upload', written: [{ path, file_hash, size }] };
  });
}

export function moveFile(
  host: Host,
  caller: Caller,
  id: string,
  { path, to }: { path: string; to: string },
): Promise<ManuscriptDetail> {
  return change(host, caller, id, (newest) => {
    const file = newest.files.find((each) => each.path === path);
    if (!file) throw notFound('file');
    if (hashIn(newest, to)) throw exists(to);
    return { written: [{ ...file, path: to }], removed: [path], ...(path === newest.main_file && { main_file: to }) };
  });
}

export function editManuscript(
  host: Host,
  caller: Caller,
  id: string,
  { title, main_file }: ManuscriptEdit,
): Promise<ManuscriptDetail> {
  return change(host, caller, id, async (_, tx) => {
    if (title) await tx.execute(sql`update manuscripts set title = ${title} where id = ${id}`);
    return { main_file };
  });
}

export function revertManuscript(host: Host, caller: Caller, id: string, version: number): Promise<ManuscriptDetail> {
  return change(host, caller, id, async (newest, tx) => {
    const earlier = await loadSnapshot(tx, id, version);
    const removed = newest.files.map(({ path }) => path).filter((path) => !hashIn(earlier, path));
    return { origin: 'restore', note: String(version), main_file: earlier.main_file, written: earlier.files, removed };
  });
}

export async function renewFacts(
  host: Host,
  caller: Caller,
  id: string,
  request: FactsRequest,
): Promise<ManuscriptDetail> {
  const manuscript = await visibleManuscript(host.db, caller, id);
  const bench = benchOf(host);
  await revise(bench, manuscript, async (current) => {
    const facts = await gatherFacts(bench, { ...manuscript, ...current }, request);
    const replace_figures = facts.experiment?.id !== current.facts.experiment?.id;
    const written = request.add_files ? await furnish(host, current.source, facts, { replace_figures }) : [];
    return { origin: 'facts', created_by: caller.id, facts, written };
  });
  return showManuscript(host, caller, id);
}

export async function trashManuscript({ db, tasks }: Host, caller: Caller, id: string): Promise<void> {
  const manuscript = await visibleManuscript(db, caller, id);
  await db.transaction(async (tx) => {
    // Runs before the manuscript, and gates after it, as a step and an edit lock them.
    for (const exclusive_key of [writingKey(id), reviewKey(id)]) {
      await tasks.cancelAll(tx, { exclusive_key }, 'The manuscript was moved to the trash.');
    }
    const moved = await tx.execute(
      sql`update manuscripts set trashed_at = now() where id = ${id} and trashed_at is null`,
    );
    await withdrawGate(tx, id);
    if (moved) await recordManuscriptActivity(tx, 'trashed', manuscript, caller.id);
  });
}

export async function restoreManuscript(host: Host, caller: Caller, id: string): Promise<ManuscriptDetail> {
  const manuscript = await visibleManuscript(host.db, caller, id);
  await host.db.transaction(async (tx) => {
    const moved = await tx.execute(
      sql`update manuscripts set trashed_at = null where id = ${id} and trashed_at is not null`,
    );
    if (moved) await recordManuscriptActivity(tx, 'restored', manuscript, caller.id);
  });
  return showManuscript(host, caller, id);
}
