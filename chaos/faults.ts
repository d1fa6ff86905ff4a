import { setTimeout as sleep } from 'node:timers/promises';
import { sortBy } from 'es-toolkit';
import { sql } from '#db';
import type { ProcessLab, TestPostgres } from '#testkit';
import type { Dice } from './dice.ts';
import type { Fleet, Post } from './fleet.ts';

export interface Scene {
  lab: ProcessLab;
  postgres: TestPostgres;
  fleet: Fleet;
  signal: AbortSignal;
}

export interface Fault {
  name: string;
  target: Post['role'] | 'postgres' | 'redis';
  /** How many of a deck of faults are this one. */
  weight: number;
  /** Resolves once its target is back. `post` is set when that is a process. */
  strike(scene: Scene, dice: Dice, post: Post): Promise<void>;
}

async function kill({ fleet }: Scene, _dice: Dice, post: Post): Promise<void> {
  await fleet.kill(post);
  await fleet.fill(post);
}

async function freeze({ fleet }: Scene, post: Post, meanwhile: () => Promise<unknown>): Promise<void> {
  await fleet.during('frozen', post.key, async () => {
    post.child.freeze();
    await meanwhile();
    post.child.thaw();
  });
  post.isFree = true;
}

async function untilGivenUp({ lab, signal }: Scene, { child }: Post): Promise<void> {
  const isListed = (): Promise<number> => lab.db.execute(sql`select from workers where pid = ${child.pid}`);
  const patience = AbortSignal.any([signal, AbortSignal.timeout(120_000)]);
  while (await isListed().catch(() => true)) await sleep(250, null, { signal: patience });
}

const FAULTS: Fault[] = [
  { name: 'workers killed', target: 'worker', weight: 5, strike: kill },
  { name: 'APIs killed', target: 'api', weight: 3, strike: kill },
  {
    name: 'workers stopped',
    target: 'worker',
    weight: 3,
    async strike({ fleet }, _dice, post) {
      await fleet.terminate(post);
      await fleet.fill(post);
    },
  },
  {
    name: 'short freezes',
    target: 'worker',
    weight: 3,
    strike: (scene, dice, post) => freeze(scene, post, () => sleep(dice.between('length', 200, 4000))),
  },
  {
    name: 'freezes until a takeover',
    target: 'worker',
    weight: 1,
    strike: (scene, dice, post) =>
      freeze(scene, post, () => untilGivenUp(scene, post).then(() => sleep(dice.between('length', 0, 1500)))),
  },
  {
    name: 'PostgreSQL crashes',
    target: 'postgres',
    weight: 2,
    strike: ({ fleet, postgres }, dice) =>
      fleet.during('cut off', undefined, () => postgres.crash(() => sleep(dice.between('length', 0, 2000)))),
  },
  { name: 'Redis flushes', target: 'redis', weight: 2, strike: ({ lab }) => lab.redis!.flush() },
  {
    name: 'Redis restarts',
    target: 'redis',
    weight: 1,
    strike: ({ lab }, dice) => lab.redis!.restart(() => sleep(dice.between('length', 0, 4000))),
  },
];

/** Deals shuffled decks, each with one fault of every sort on top, so that a short run meets them all. */
export function dealFaults(dice: Dice, count: number, hasRedis: boolean): Fault[] {
  const sorts = FAULTS.filter(({ target }) => hasRedis || target !== 'redis');
  const rest = sorts.flatMap((fault) => Array.from({ length: fault.weight - 1 }, () => fault));
  const dealt: Fault[] = [];
  while (dealt.length < count) {
    for (const pile of [sorts, rest]) {
      const cards = pile.map((fault, index) => ({ fault, order: dice.between(`${dealt.length + index}`, 0, 1) }));
      dealt.push(...sortBy(cards, ['order']).map(({ fault }) => fault));
    }
  }
  return dealt.slice(0, count);
}
