// `pnpm bench kinds`: one task of each kind, against the limit that its model calls and sources set. Needs Linux.
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sortBy } from 'es-toolkit';
import { sql } from '#db';
import { report, show } from './findings.ts';
import { inTurn, LATENCY, LIMITS } from './kinds/limits.ts';
import { cpuSeconds } from './processes.ts';
import { type KindName, KINDS, prepare } from './tour/legs.ts';
import { startStage } from './tour/stage.ts';
import { complete, Tour } from './tour/tour.ts';

const PAPERS = 24;
/** Twice as many calls at once as the model has slots. */
const MANY_IDEAS = 32;
/** The seconds are for work that no limit counts, such as starting a thread and reading PDFs. */
const TARGET = { ratio: 1.2, seconds: 1 };
const MOST_OF_SERIAL_TIME = 1 / 3;

await using lab = await startStage({ ASTROLABE_SOURCE_PACING: 'on' });
lab.model.script(({ kind }) => sleep(1000 * LATENCY[kind], undefined));
lab.sources.latency_ms = 1000 * LATENCY.source;
const api = await lab.spawnApi();
// A worker asks arXiv about each category as it starts, which must be over before a task needs arXiv.
await lab.admin.api('PUT /daily/settings', { body: { categories: ['cs.AI'] } });
const processes = [api, await lab.spawnWorker()];
await lab.admin.api('PUT /admin/sandbox', { body: { enabled: true } });
const member = await lab.addUser();
const plan = { lab, member, host_id: 'sandbox', papers: PAPERS };

interface Timing {
  name: string;
  kind: KindName;
  seconds: number;
  limit: number;
  /** Of its calls made one after another. */
  serial: number;
  counts: string;
}

async function time(tour: Tour, kind: KindName, name: string = kind): Promise<Timing> {
  const leg = await prepare(tour, kind);
  // A task should not wait out the interval of the one before it.
  await lab.db.execute(sql`delete from source_paces`);
  const [calls_before, requests_before] = [lab.model.calls.length, lab.sources.requests.length];
  const started = await leg.start();
  const cpu_before = cpuSeconds(...processes);
  const task = await complete(lab, leg.by ?? member, started);
  const cpu = cpuSeconds(...processes) - cpu_before;
  const [calls, requests] = [lab.model.calls.slice(calls_before), lab.sources.requests.slice(requests_before)];
  return {
    name,
    kind,
    seconds: (Date.parse(task.finished_at!) - Date.parse(task.created_at)) / 1000,
    limit: await LIMITS[kind]({ task, calls, requests, api: member.api }),
    serial: inTurn(calls),
    counts: `${calls.length} calls, ${requests.length} requests and ${cpu.toFixed(1)} s of CPU`,
  };
}

using tour = await Tour.begin(plan);
const timings = await Array.fromAsync(KINDS, (kind) => time(tour, kind));

using crowded = await Tour.begin(plan);
for (const number of range(MANY_IDEAS)) {
  const body = { title: `Idea ${number}`, summary: 'A summary. '.repeat(30) };
  await member.api('POST /projects/:id/ideas', { params: crowded.topic, body });
}
timings.push(await time(crowded, 'idea_review', `idea_review of ${MANY_IDEAS}`));

console.log(`Target: ${TARGET.ratio} × the limit and ${TARGET.seconds} s; a tournament, a third of its calls in turn.`);
for (const { name, kind, seconds, limit, serial, counts } of sortBy(timings, [(one) => one.limit / one.seconds])) {
  const isTournament = kind === 'idea_review';
  report({
    summary: `${name.padEnd(18)} ${(seconds / limit).toFixed(2)} ×: ${seconds.toFixed(1)} s against ${limit.toFixed(1)} s, for ${counts}${isTournament ? `; ${show(seconds / serial)} of its calls in turn` : ''}`,
    holds:
      seconds <= TARGET.ratio * limit + TARGET.seconds && (!isTournament || seconds <= MOST_OF_SERIAL_TIME * serial),
  });
}
