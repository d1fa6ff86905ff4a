import { isEqual } from 'es-toolkit';
import { forbidden, invalid, type Library, type LibraryChange, type NewLibrary, notFound } from '#contract';
import { managedLibraries, recordActivity, sql, type Tx } from '#db';
import type { Tasks } from '#engine';
import { type Caller, checkProvider } from '#lab';
import { linkConcepts } from '../concepts/link.ts';
import { normalizeArxivId, normalizeDoi } from '../sources/identifiers.ts';
import { libraryById, type LibraryRow, managedLibrary } from './find.ts';
import { showLibrary } from './list.ts';

async function checkChange(tx: Tx, caller: Caller, before: LibraryRow, change: LibraryChange): Promise<void> {
  if ((change.monthly_budget ?? 0) > before.monthly_budget && caller.role !== 'admin') {
    throw forbidden(
      `Only an admin can raise this library's monthly budget above ${before.monthly_budget.toLocaleString('en')} tokens.`,
    );
  }
  await checkProvider(tx, change.provider_id);
  const problems = (change.definition?.anchor_papers ?? []).flatMap((anchor, index) =>
    (normalizeArxivId(anchor) ?? normalizeDoi(anchor))
      ? []
      : { field: `definition.anchor_papers.${index}`, message: `"${anchor}" is neither an arXiv id nor a DOI` },
  );
  if (problems.length > 0) throw invalid(...problems);
}

export async function createLibrary(tx: Tx, caller: Caller, library: NewLibrary): Promise<Library> {
  const { name, definition } = library;
  const { id } = await tx.orm.Library.create({ name, definition, language: caller.language, created_by: caller.id });
  // The rest is held against the defaults, as any change would be.
  await checkChange(tx, caller, await libraryById(tx, id), library);
  await tx.orm.Library.where({ id }).updateFirst(library);
  await recordActivity(tx, { kind: 'library.created', library_id: id, user_id: caller.id });
  return showLibrary(tx, caller, id);
}

export async function changeLibrary(tx: Tx, caller: Caller, id: string, change: LibraryChange): Promise<Library> {
  await tx.execute(sql`select from libraries where id = ${id} for no key update`);
  const before = await managedLibrary(tx, caller, id);
  const fields = (Object.keys(change) as (keyof LibraryChange)[]).filter(
    (field) => !isEqual(change[field], before[field]),
  );
  if (fields.length > 0) {
    await checkChange(tx, caller, before, change);
    await tx.orm.Library.where({ id }).updateFirst(change);
    if (fields.includes('visibility') && change.visibility === 'personal') await unlinkStrangers(tx, caller, before);
    if (fields.includes('language')) await linkConcepts(tx, { ...before, ...change });
    await recordActivity(tx, { kind: 'library.updated', library_id: id, user_id: caller.id, details: { fields } });
  }
  return showLibrary(tx, caller, id);
}

/** Anyone could link the library while it was public, and a link would let them go on reading it. */
async function unlinkStrangers(tx: Tx, caller: Caller, { id, name, created_by }: LibraryRow): Promise<void> {
  const unlinked = await tx.rows<{ project_id: string }>(sql`delete from project_libraries link
    where library_id = ${id} and not exists (select from project_members where project_id = link.project_id
      and (user_id = ${created_by} or user_id in (select user_id from library_curators where library_id = ${id})))
    returning project_id`);
  for (const { project_id } of unlinked) {
    await recordActivity(tx, { kind: 'library.unlinked', project_id, user_id: caller.id, details: { name } });
  }
}

export async function addCurator(tx: Tx, tasks: Tasks, caller: Caller, id: string, email: string): Promise<Library> {
  const { created_by } = await managedLibrary(tx, caller, id);
  const user = await tx.orm.User.first({ email, deactivated_at: null });
  if (!user) throw invalid({ field: 'email', message: 'belongs to nobody in this lab; an admin can invite them' });
  if (user.id !== created_by) {
    tasks.accessChanged(tx);
    await tx.execute(
      sql`insert into library_curators (library_id, user_id) values (${id}, ${user.id}) on conflict do nothing`,
    );
  }
  return showLibrary(tx, caller, id);
}

export async function removeCurator(tx: Tx, tasks: Tasks, caller: Caller, id: string, user_id: string): Promise<void> {
  await managedLibrary(tx, caller, id);
  const removed = await tx.execute(sql`delete from library_curators where library_id = ${id} and user_id = ${user_id}`);
  if (!removed) throw notFound('curator');
  tasks.accessChanged(tx);
}

export async function trashLibrary(tx: Tx, tasks: Tasks, caller: Caller, id: string): Promise<void> {
  await managedLibrary(tx, caller, id);
  await tx.execute(sql`update libraries set trashed_at = now() where id = ${id}`);
  await tasks.cancelAll(tx, { library_id: id }, 'Its library was moved to the trash.');
  await recordActivity(tx, { kind: 'library.trashed', library_id: id, user_id: caller.id });
  tasks.accessChanged(tx);
}

export async function restoreLibrary(tx: Tx, tasks: Tasks, caller: Caller, id: string): Promise<Library> {
  const restored = await tx.execute(sql`update libraries set trashed_at = null
    where id = ${id} and id in (${managedLibraries(caller, { trashed: true })})`);
  if (restored) await recordActivity(tx, { kind: 'library.restored', library_id: id, user_id: caller.id });
  else await managedLibrary(tx, caller, id);
  tasks.accessChanged(tx);
  return showLibrary(tx, caller, id);
}
