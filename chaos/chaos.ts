import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { sql } from '#db';
import { startPostgres, startProcessLab } from '#testkit';
import { auditBudgets, auditEvents, auditLedger, auditSteps, auditTasks } from './audit.ts';
import { Dice } from './dice.ts';
import { dealFaults, type Fault, type Scene } from './faults.ts';
import { type Finding, tally } from './finding.ts';
import { Fleet } from './fleet.ts';
import { People, ROUND_MS } from './people.ts';
import { auditRepeats } from './repeats.ts';
import { installWitness } from './witness.ts';
import { callIn, playAlong, purposeOf } from './workflows.ts';

export interface ChaosOptions {
  seed: number;
  tasks: number;
  faults: number;
  redis: boolean;
  signal?: AbortSignal;
  onProgress?: (line: string) => void;
}

/** With no fault left, tasks that do not move for this long are stuck. */
const STUCK_MS = 30_000;
const PROGRESS_EVERY = 20;

/** Each round starts its share of the tasks and strikes one fault, while earlier faults may still be in effect. */
async function playRounds(
  scene: Scene,
  faults: Fault[],
  dice: Dice,
  onRound: (round: number) => void,
  watch: (work: Promise<void>) => Promise<void>,
): Promise<void> {
  const { fleet, signal } = scene;
  const striking = new Map<unknown, Promise<void>>();
  for (const [round, fault] of faults.entries()) {
    const posts = fleet.posts.filter(({ role }) => role === fault.target);
    const free = (): typeof posts => posts.filter(({ isFree }) => isFree);
    // One process of each role is spared, so that the next fault finds work under way.
    while (posts.length > 0 && free().length < 2) await sleep(50, null, { signal });
    await striking.get(fault.target);
    onRound(round);
    await sleep(dice.of(round).between('delay', ROUND_MS / 4, ROUND_MS), null, { signal });
    const post = dice.of(round).pick('victim', free());
    if (post) post.isFree = false;
    striking.set(post ?? fault.target, watch(fault.strike(scene, dice.of(round), post)));
  }
  await Promise.all(striking.values());
}

/** Resolves when every task has ended and every call is charged, or when nothing moves any more. */
async function untilCalm({ lab, signal }: Scene, tasks: number): Promise<void> {
  for (let moved = { events: 0, at: performance.now() }; performance.now() - moved.at < STUCK_MS;) {
    const now = await lab.db.row<{ is_calm: boolean; events: number }>(sql`select sum(last_event_id) as events,
      count(finished_at) >= ${tasks} and not exists (select from llm_usage where state = 'open') as is_calm from voyage_runs`);
    if (now!.is_calm) return;
    if (now!.events !== moved.events) moved = { events: now!.events, at: performance.now() };
    await sleep(250, null, { signal });
  }
}

export async function runChaos({ seed, tasks, redis, onProgress, ...options }: ChaosOptions): Promise<Finding[]> {
  const began = performance.now();
  const seconds = (): number => Math.round((performance.now() - began) / 1000);
  await using postgres = await startPostgres();
  await using lab = await startProcessLab({ redis, server_url: postgres.url });
  const { db, model } = lab;
  const dice = new Dice(seed);
  const clipped = playAlong(model, dice.of('model'));
  await installWitness(db);

  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, options.signal ?? ending.signal]);
  setMaxListeners(0, signal);
  const background: Promise<void>[] = [];
  /** The first failure of anything in the background ends the run. */
  function watch(work: Promise<void>): Promise<void> {
    background.push(work.catch((error: unknown) => ending.abort(error)));
    return background.at(-1)!;
  }

  const fleet = new Fleet(lab);
  const scene = { lab, postgres, fleet, signal };
  const people = new People(scene);
  const faults = dealFaults(dice.of('deck'), options.faults, redis);
  const errands: Promise<void>[] = [];
  function startTasks(upTo: number): void {
    for (const number of range(errands.length, upTo)) {
      errands.push(watch(people.runErrand(number, dice.of('task').of(number))));
    }
  }
  function onRound(round: number): void {
    if (round > 0 && round % PROGRESS_EVERY === 0) onProgress?.(`${round} faults after ${seconds()} s`);
    startTasks(Math.ceil((tasks * (round + 1)) / faults.length));
  }

  try {
    await fleet.launch();
    await people.moveIn(tasks);
    void watch(people.attend());
    await playRounds(scene, faults, dice.of('fault'), onRound, watch);
    startTasks(tasks);
    await untilCalm(scene, tasks);
    await Promise.race([Promise.all(errands), sleep(STUCK_MS, null, { ref: false })]);
    signal.throwIfAborted();
  } finally {
    ending.abort();
    await Promise.all(background);
  }
  await Promise.all(fleet.posts.map((post) => fleet.terminate(post)));

  const replies = await db.rows<{ text: string }>(sql`select text from witness.replies`);
  const stored = new Set(replies.map(({ text }) => model.calls[callIn(text)]));
  const logged = model.calls.map((call) => ({
    ...call,
    purpose: purposeOf(call),
    was_stored: stored.has(call),
    was_clipped: clipped.has(call),
  }));
  return [
    { subject: 'faults', summary: tally(faults.map(({ name }) => name)), violations: [] },
    { subject: 'processes', summary: `${fleet.started} started in ${seconds()} s`, violations: fleet.violations },
    {
      subject: 'people',
      summary: `met ${tally([...people.met.values()])}; sent ${people.retries} requests again`,
      violations: [],
    },
    await auditTasks(db, people.errands),
    await auditSteps(db, model.calls),
    auditRepeats(logged, fleet.harms),
    await auditBudgets(db, model.calls),
    await auditLedger(db, model.calls),
    await auditEvents(db, people.errands),
  ];
}
