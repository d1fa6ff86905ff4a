// `pnpm bench engine [throughput] [step] [start] [recovery]`: our engine beside its peers. It fails when a target is missed.
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'es-toolkit';
import { sql } from '#db';
import { createTestDatabase } from '#testkit';
import type { Workload } from './engine/contender.ts';
import { throughputOverHttp } from './engine/over-http.ts';
import { recovery } from './engine/recovery.ts';
import { report, show } from './findings.ts';

const ROUNDS = 3;
const PEERS = join(import.meta.dirname, 'peers');
const OVER_HTTP = 'astrolabe over HTTP';

interface Contest {
  unit: string;
  peers: string[];
  /** How many times better than the best peer each of ours is to be. */
  targets: Record<string, number>;
}

const ALL_PEERS = ['openworkflow', 'dbos', 'langgraph'];
const CONTESTS: Record<Workload, Contest> = {
  throughput: { unit: 'steps/s', peers: ALL_PEERS, targets: { astrolabe: 3, [OVER_HTTP]: 2 } },
  step: { unit: 'ms a step', peers: ALL_PEERS, targets: { astrolabe: 2 } },
  start: { unit: 'ms to start', peers: ['openworkflow', 'dbos'], targets: { astrolabe: 20 } },
};

async function measure(name: string, workload: Workload): Promise<number> {
  if (name === OVER_HTTP) return throughputOverHttp();
  const isOurs = name === 'astrolabe';
  await using db = await createTestDatabase({ empty: !isOurs });
  await db.execute(sql`checkpoint`);
  const script = join(isOurs ? join(import.meta.dirname, 'engine') : PEERS, `${name}.ts`);
  const child = fork(script, [workload], { env: { PATH: process.env.PATH, DATABASE_URL: db.url } });
  const exited = once(child, 'exit');
  const [figure] = await Promise.race([once(child, 'message'), exited.then(() => [undefined])]);
  if (figure === undefined) throw new Error(`${name} failed.`);
  child.disconnect();
  await exited;
  return figure as number;
}

async function compare(workload: Workload): Promise<void> {
  const { unit, peers, targets } = CONTESTS[workload];
  const figures = new Map([...Object.keys(targets), ...peers].map((name): [string, number[]] => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, seen] of figures) seen.push(await measure(name, workload));
  }
  console.log(`\n${workload}, in ${unit}`);
  for (const [name, seen] of figures)
    console.log(`  ${name.padEnd(20)} ${show(median(seen)).padStart(7)}  (${seen.map(show).join('; ')})`);
  const merit = (name: string): number => median(figures.get(name)!) ** (workload === 'throughput' ? 1 : -1);
  for (const [name, target] of Object.entries(targets)) {
    const ratio = merit(name) / Math.max(...peers.map(merit));
    report({ holds: ratio >= target, summary: `${name}: ${show(ratio)} × the best peer; the target is ${target}` });
  }
}

async function recover(): Promise<void> {
  const { kill, freeze, cancel, idle } = await recovery();
  console.log('\nrecovery');
  report({ holds: kill <= 2, summary: `going on after kill -9: ${show(kill)} s; the target is 2` });
  report({ holds: freeze <= 20, summary: `going on after a freeze: ${show(freeze)} s; the target is 20` });
  report({ holds: cancel <= 1, summary: `a cancel ends a call: ${show(cancel)} s; the target is 1` });
  if (idle !== undefined)
    report({ holds: idle < 1, summary: `an idle worker: ${show(idle)}% of a core; the target is under 1` });
}

if (!existsSync(join(PEERS, 'node_modules'))) {
  execSync('npm install --ignore-scripts --no-package-lock --no-audit --no-fund', { cwd: PEERS, stdio: 'inherit' });
}
const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : [...Object.keys(CONTESTS), 'recovery']) {
  if (part === 'recovery') await recover();
  else if (Object.hasOwn(CONTESTS, part)) await compare(part as Workload);
  else throw new Error(`The parts are ${Object.keys(CONTESTS).join(', ')} and recovery.`);
}
