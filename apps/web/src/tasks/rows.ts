import { groupBy, sortBy } from 'es-toolkit';
import type { Voyage } from '#contract';
import { isFinished } from '#contract/statuses';

export type Owner = { type: 'topic' | 'library'; id: string; name: string } | { type: 'other'; id: ''; name?: never };

export type Row = Voyage | { id: string; owner: Owner; hasMore: boolean };

const ORDER = ['topic', 'library', 'other'];
const TASKS_IN_A_GROUP = 5;

export function ownerOf({ project, library }: Voyage): Owner {
  if (library && !project) return { type: 'library', ...library };
  return project ? { type: 'topic', ...project } : { type: 'other', id: '' };
}

/** Each owner's heading, its newest tasks, and any older ones that have not finished. */
export function groupedRows(tasks: Voyage[], hasOlder: boolean): Row[] {
  const groups = Object.values(groupBy(tasks, (task) => ownerOf(task).id)).map((members) => ({
    owner: ownerOf(members[0]!),
    members,
  }));
  return sortBy(groups, [({ owner }) => ORDER.indexOf(owner.type)]).flatMap(({ owner, members }) => {
    const shown = members.filter(({ status }, place) => place < TASKS_IN_A_GROUP || !isFinished(status));
    return [{ id: `${owner.type}:${owner.id}`, owner, hasMore: hasOlder || shown.length < members.length }, ...shown];
  });
}
