// Every GET of the endpoint table: plain, with each filter, with two filters at once, and far into its list.
import { z } from 'zod';
import { endpoints, type EndpointSpec, type Page, TOPIC_KINDS, LIBRARY_KINDS } from '#contract';
import { sql } from '#db';
import { CATEGORIES } from './fill-papers.ts';
import type { Errand, Visit } from './visit.ts';

const ROUNDS = 10;
/** Pages of 200. */
const DEPTH = 25;

type Query = Record<string, unknown>;
type Draw = (visit: Visit) => unknown;
type Call = (name: string, call: { params: object; query?: Query }) => Promise<unknown>;

const daysAgo = (days: number): string => Temporal.Now.plainDateISO('UTC').subtract({ days }).toString();

export const SEARCHES: Record<string, (visit: Visit) => string> = {
  'one of the 10 commonest words': ({ dice }) => dice.ranked(0, 10),
  'a rare word': ({ dice }) => dice.ranked(20_000, 50_000),
  'two words': ({ dice }) => dice.prose(2),
  'three common words': ({ dice }) => [0, 1, 2].map(() => dice.ranked(0, 100)).join(' '),
  'a phrase of common words': ({ dice }) => `"${dice.ranked(0, 100)} ${dice.ranked(0, 100)}"`,
  'a whole title': (visit) => visit.any('titles').title!,
  'two Chinese words': ({ dice }) => `${dice.word('chinese')} ${dice.word('chinese')}`,
  'no match': ({ dice }) => `unheard${dice.between(0, 1000)}`,
};

/** By the name of a field. A choice or a flag needs none. */
const DRAWS: Record<string, Draw> = {
  q: ({ dice }) => dice.word(),
  kind: ({ dice }) => dice.pick([...TOPIC_KINDS, ...LIBRARY_KINDS]),
  category: ({ dice }) => dice.pick(CATEGORIES),
  year: ({ dice }) => dice.between(2008, 2028),
  from: ({ dice }) => daysAgo(dice.between(0, 31)),
  day: (visit) => visit.any('feed').day,
  ids: (visit) => Array.from({ length: 20 }, () => visit.any('voyages').id).join(),
  project_id: (visit) => visit.any('projects').id,
  library_id: (visit) => visit.any('libraries').id,
  voyage_id: (visit) => visit.any('ideas').voyage_id,
  idea_id: (visit) => visit.any('ideas').id,
  concept_id: (visit) => visit.any('concepts').id,
  user_id: (visit) => visit.any('users').id,
};

/** What a call needs that its record does not give. */
const NEEDED: Record<string, Query> = {
  'GET /manuscripts/:id/differences': { from: 1, to: 2 },
  'GET /admin/budgets': { of: 'people' },
};

function drawFor(name: string, field: z.core.JSONSchema.JSONSchema): Draw | undefined {
  const choices = field.enum ?? (field.const ? [field.const] : undefined);
  if (choices) return ({ dice }) => dice.pick(choices);
  return field.anyOf?.some(({ type }) => type === 'boolean') ? () => true : DRAWS[name];
}

/** A download is read to its end, and a stream to its first bytes. */
export async function finish(reply: unknown): Promise<void> {
  if (!(reply instanceof Response)) return;
  for await (const _ of reply.body!) if (reply.headers.get('content-type') === 'text/event-stream') return;
}

/** The last cursor, of at most 5,000 rows, that still has a full page after it. */
async function deepCursor(list: (query: Query) => Promise<unknown>): Promise<string | undefined> {
  const cursors: (string | undefined)[] = [undefined];
  while (cursors.length <= DEPTH) {
    const { next_cursor, items } = (await list({ limit: 200, cursor: cursors.at(-1) })) as Page<unknown>;
    if (!next_cursor) return cursors.at(items.length < 50 ? -2 : -1);
    cursors.push(next_cursor);
  }
  return cursors.at(-1);
}

function errandsOf(name: string, spec: EndpointSpec): Errand[] {
  const schema = spec.query && z.toJSONSchema(spec.query, { io: 'input', unrepresentable: 'any' });
  const fields = Object.entries(schema?.properties ?? {}) as [string, z.core.JSONSchema.JSONSchema][];
  const required = schema?.required ?? [];
  const filters = fields.flatMap(([key, field]) => {
    const draw = drawFor(key, field);
    return draw && !required.includes(key) && !(key in (NEEDED[name] ?? {})) ? [{ key, draw }] : [];
  });

  function errand(variant: string, queryOf: (visit: Visit) => Query | Promise<Query>, rounds = ROUNDS): Errand {
    const label = `${name} ${variant}`.trim();
    async function run(visit: Visit): Promise<void> {
      const params = name === 'GET /documents/:id/file' ? visit.any('uploads') : visit.paramsOf(name);
      const needed = Object.fromEntries(required.map((key) => [key, params[key] ?? DRAWS[key]?.(visit)]));
      const query = { ...needed, ...NEEDED[name], ...(await queryOf(visit)) };
      await visit.time(label, async () => finish(await (visit.member.api as Call)(name, { params, query })));
    }
    return { name: label, rounds, admins_only: spec.access === 'admin', run };
  }

  if (name === 'GET /libraries/:id/export') return [errand('', () => ({}), 1)];
  const errands = [errand('', () => ({}))];
  for (const { key, draw } of filters) errands.push(errand(`?${key}`, (visit) => ({ [key]: draw(visit) })));
  if (name === 'GET /search') {
    for (const [sort, words] of Object.entries(SEARCHES))
      errands.push(errand(`(${sort})`, (visit) => ({ q: words(visit) })));
    return errands;
  }
  const others = filters.filter(({ key }) => !(key === 'q' && name.endsWith('/papers')));
  if (others.length > 2) {
    const anyTwo = (visit: Visit): Query =>
      Object.fromEntries([0, 1].map(() => visit.dice.pick(others)).map(({ key, draw }) => [key, draw(visit)]));
    errands.push(errand('(two filters)', anyTwo));
  }
  // Other lists belong to a record that is drawn anew each time, and are short.
  if (fields.some(([key]) => key === 'cursor') && !/(?<!projects|libraries|webhooks)\/:id/.test(name)) {
    const cursors = new Map<Visit, Promise<string | undefined>>();
    const walk = (visit: Visit): Promise<string | undefined> =>
      deepCursor((query) =>
        (visit.member.api as Call)(name, { params: visit.paramsOf(name), query: { ...NEEDED[name], ...query } }),
      );
    errands.push(errand('(deep)', async (visit) => ({ cursor: await cursors.getOrInsertComputed(visit, walk) })));
  }
  if (fields.some(([key]) => key === 'from') && name.endsWith('usage'))
    errands.push(errand('(a year)', () => ({ from: daysAgo(365) })));
  return errands;
}

async function longestTask({ lab }: Visit): Promise<{ id: string }> {
  return (await lab.db.row(
    sql`select id from voyage_runs where project_id = nth('topic', 0) order by last_event_id desc limit 1`,
  ))!;
}

function ofLongestTask(name: string, variant: string, rounds: number): Errand {
  const label = `${name} (${variant})`;
  const tasks = new Map<Visit, Promise<object>>();
  async function run(visit: Visit): Promise<void> {
    const params = await tasks.getOrInsertComputed(visit, longestTask);
    await visit.time(label, async () => finish(await (visit.member.api as Call)(name, { params })));
  }
  return { name: label, rounds, admins_only: true, run };
}

export const reads: Errand[] = [
  ...Object.entries<EndpointSpec>(endpoints).flatMap(([name, spec]) =>
    name.startsWith('GET') ? errandsOf(name, spec) : [],
  ),
  ofLongestTask('GET /voyages/:id', 'longest terminal', ROUNDS),
  ofLongestTask('GET /voyages/:id/logs', 'longest terminal', ROUNDS),
  ofLongestTask('GET /voyages/:id/logs/download', 'whole terminal', 1),
];
