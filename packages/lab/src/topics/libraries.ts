import { forbidden, notFound } from '#contract';
import { managedLibraries, readableLibraries, recordActivity, sql, type Tx } from '#db';
import type { Caller } from '../accounts/users.ts';
import { lockProject } from './projects.ts';

export interface LinkKey {
  id: string;
  library_id: string;
}

/** A link lets the topic's members read, so a mere reader of a personal library may not pass it on. */
export async function linkLibrary(tx: Tx, caller: Caller, { id, library_id }: LinkKey): Promise<void> {
  await lockProject(tx, caller, id, { owned: false });
  const library = await tx.row<{ name: string; can_share: boolean }>(sql`
    select name, visibility = 'public' or id in (${managedLibraries(caller)}) as can_share
    from libraries where id = ${library_id} and id in (${readableLibraries(caller)})`);
  if (!library) throw notFound('library');
  if (!library.can_share) throw forbidden('Only its creator and curators can link a personal library to a topic.');
  const linked = await tx.execute(sql`insert into project_libraries (project_id, library_id)
    values (${id}, ${library_id}) on conflict do nothing`);
  const details = { name: library.name };
  if (linked) await recordActivity(tx, { kind: 'library.linked', project_id: id, user_id: caller.id, details });
}

/** Open to the topic's members, and to the library's managers, who thereby take back the access that they gave. */
export async function unlinkLibrary(tx: Tx, caller: Caller, { id, library_id }: LinkKey): Promise<void> {
  const manages = await tx.row(sql`select where ${library_id} in (${managedLibraries(caller)})`);
  if (!manages) await lockProject(tx, caller, id, { owned: false });
  const details = await tx.row<{ name: string }>(sql`delete from project_libraries using libraries
    where project_id = ${id} and library_id = ${library_id} and libraries.id = library_id returning name`);
  if (details) await recordActivity(tx, { kind: 'library.unlinked', project_id: id, user_id: caller.id, details });
}
