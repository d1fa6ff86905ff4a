import { StartupError } from '#config/startup-error';
import type { Library, Page, Project, Skill } from '#contract';
import { api } from './server.ts';
import { oneLine } from './text.ts';

type Paging = { limit: number; cursor?: string };
type Named = { id: string; name: string };

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const PAGE = 200;
const MOST_OFFERED = 10;

export async function collect<Item>(read: (paging: Paging) => Promise<Page<Item>>, most = Infinity): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ limit: Math.min(most - all.length, PAGE), cursor });
    all.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor && all.length < most);
  return all;
}

export const topics = (q?: string): Promise<Project[]> =>
  collect((paging) => api('GET /projects', { query: { ...paging, q } }));
export const libraries = (q?: string): Promise<Library[]> =>
  collect((paging) => api('GET /libraries', { query: { ...paging, q } }));
export const workflows = (q?: string): Promise<Skill[]> =>
  collect((paging) => api('GET /skills', { query: { ...paging, q, kind: 'workflow' } }));

function offer(items: Named[]): string {
  const lines = items.slice(0, MOST_OFFERED).map(({ id, name }) => `\n  ${id}  ${oneLine(name)}`);
  return lines.join('') + (items.length > MOST_OFFERED ? `\n  and ${items.length - MOST_OFFERED} more` : '');
}

/** A name must be whole, in any case: a guess could spend a budget on the wrong thing. */
export function named<Item extends Named>(items: Item[], noun: string, name: string): Item | undefined {
  const found = items.filter((item) => item.name.toLowerCase() === name.trim().toLowerCase());
  if (found.length > 1) throw new StartupError(`More than one ${noun} is named "${name}". Give an id:${offer(found)}`);
  return found[0];
}

async function idOf(noun: string, search: (q?: string) => Promise<Named[]>, given: string): Promise<string> {
  if (ID.test(given)) return given;
  const similar = await search(given);
  const found = named(similar, noun, given);
  if (found) return found.id;
  const others = similar.length > 0 ? similar : await search();
  throw new StartupError(
    `You have no ${noun} named "${given}".${others.length > 0 ? ` Perhaps:${offer(others)}` : ''}`,
  );
}

export const libraryId = (given: string): Promise<string> => idOf('library', libraries, given);
export const workflowId = (given: string): Promise<string> => idOf('workflow', workflows, given);

export async function topicId(given = process.env.ASTROLABE_TOPIC): Promise<string> {
  if (given) return idOf('topic', topics, given);
  const all = await topics();
  if (all.length === 1) return all[0]!.id;
  if (all.length === 0) throw new StartupError('A task needs a topic. Create one with: astrolabe topic add NAME');
  throw new StartupError(`Choose a topic with --topic or ASTROLABE_TOPIC:${offer(all)}`);
}
