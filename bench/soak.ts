// `pnpm bench soak [MINUTES]`: mixed work of every kind, and what the API and the worker hold on to. Needs Linux.
import { setTimeout as sleep } from 'node:timers/promises';
import { mapValues, median, range, sample, sumBy } from 'es-toolkit';
import { addHost, startReceiver, startSshServer } from '#testkit';
import { report, show } from './findings.ts';
import { cpuSeconds, togetherMb } from './processes.ts';
import { type Reading, spawnSubject, type Subject } from './soak/subject.ts';
import { tally, work } from './soak/work.ts';
import { KINDS } from './tour/legs.ts';
import { startStage } from './tour/stage.ts';

const PEOPLE = 3;
const PAPERS = 12;
const SAMPLE_EVERY_MS = 5000;
/** Idle connections to the database and to hosts are closed after a minute, and the last work's webhooks come first. */
const REST_MS = 75_000;
const FLAT = 1.1;
/** Compiled code and bounded caches still grow a little after the warm-up. */
const MOST_HEAP_GROWTH_MB = 10;
const MOST_AT_REST_MB = 400;
/** The pool grows by one whenever two rounds of housekeeping happen to overlap. */
const SPARE: Record<string, number> = { 'database connections': 2, descriptors: 2, handles: 2, timers: 2 };

const minutes = Number(process.argv[2] ?? 30);
if (!(minutes >= 1)) throw new Error('A soak lasts at least 1 minute.');

await using sshd = await startSshServer();
await using receiver = await startReceiver();
await using lab = await startStage();
lab.model.latency_ms = 300;
const subjects = await Promise.all([spawnSubject(lab, 'API'), spawnSubject(lab, 'worker')]);
await lab.admin.api('PUT /admin/sandbox', { body: { enabled: true } });
await lab.admin.api('POST /admin/webhooks', { body: { name: 'Soak', url: receiver.url, include_private: true } });
const people = await Promise.all(
  range(PEOPLE).map(async () => {
    const member = await lab.addUser();
    const places = [(await addHost(member, sshd)).id, 'sandbox'];
    return () => ({ lab, member, host_id: sample(places), papers: PAPERS });
  }),
);

// The stand-ins keep all that they are sent.
using _forgetting = setInterval(() => (lab.model.calls.length = lab.sources.requests.length = 0), SAMPLE_EVERY_MS);

async function readWhile(subject: Subject, goesOn: () => boolean, every_ms: number): Promise<Reading[]> {
  const readings: Reading[] = [];
  while (goesOn()) readings.push((await Promise.all([subject.read(), sleep(every_ms)]))[0]);
  return readings;
}

function lasting(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}

const heldOf = (readings: Reading[], pick: typeof Math.min): Reading['held'] =>
  mapValues(readings[0]!.held, (_, name) => pick(...readings.map(({ held }) => held[name]!)));

async function atRest(subject: Subject): Promise<Reading> {
  await sleep(REST_MS);
  const readings = await readWhile(subject, lasting(5000), 700);
  return { ...readings.at(-1)!, held: heldOf(readings, Math.min), heap_mb: await subject.liveHeapMb() };
}

console.log('Warming up.');
await Promise.all(people.map((plan) => work(plan, () => false, true)));
const before = await Promise.all(subjects.map(atRest));

console.log(`Working for ${minutes} minutes.`);
tally.clear();
receiver.requests.length = 0;
const processes = subjects.map(({ child }) => child);
const [goesOn, cpu] = [lasting(minutes * 60_000), cpuSeconds(...processes)];
const [busy] = await Promise.all([
  Promise.all(subjects.map((subject) => readWhile(subject, goesOn, SAMPLE_EVERY_MS))),
  ...people.map((plan) => work(plan, goesOn)),
]);
const share = (cpuSeconds(...processes) - cpu) / (minutes * 60);
const after = await Promise.all(subjects.map(atRest));

const done = (name: string): number => tally.get(name) ?? 0;
const fewest = Math.min(...KINDS.map(done));
report({
  summary: `${sumBy(KINDS, done)} tasks done, at least ${fewest} of each of ${KINDS.length} kinds, and ${done('cancelled')} cancelled; ${2 * done('dropped')} streams dropped, ${done('broken')} uploads broken off, ${done('mcp')} MCP calls, ${receiver.requests.length} webhooks; the API and the worker used ${show(100 * share)}% of a core`,
  holds: fewest > 0 && receiver.requests.length > 0,
});
const together = togetherMb(...processes);
report({
  summary: `API and worker rest at ${show(together)} MB together (target: ${MOST_AT_REST_MB} MB)`,
  holds: together <= MOST_AT_REST_MB,
});

for (const [at, subject] of subjects.entries()) {
  const { name } = subject;
  const [first, readings, last] = [before[at]!, busy[at]!, after[at]!];
  const thirds = range(3).map((third) =>
    readings.filter((_, index) => Math.floor((3 * index) / readings.length) === third),
  );
  const [resident, heap] = (['resident_mb', 'heap_mb'] as const).map((measure) =>
    thirds.map((third) => median(third.map((reading) => reading[measure]))),
  ) as [number[], number[]];
  report({
    summary: `${name}: by thirds, ${resident.map(show).join(', ')} MB resident and ${heap.map(show).join(', ')} MB of heap (target: the last at most ${FLAT} × the higher of the others)`,
    holds: [resident, heap].every(([one, two, three]) => three! <= FLAT * Math.max(one!, two!)),
  });
  report({
    summary: `${name} at rest: live heap ${show(first.heap_mb)} → ${show(last.heap_mb)} MB (target: at most ${MOST_HEAP_GROWTH_MB} MB more), resident ${show(first.resident_mb)} → ${show(last.resident_mb)} MB`,
    holds: last.heap_mb - first.heap_mb <= MOST_HEAP_GROWTH_MB,
  });
  const peak = heldOf(readings, Math.max);
  const names = Object.keys(peak);
  report({
    summary: `${name}, before → peak → after: ${names.map((what) => `${what} ${first.held[what]} → ${peak[what]} → ${last.held[what]}`).join(', ')}`,
    holds: names.every((what) => last.held[what]! <= first.held[what]! + (SPARE[what] ?? 0)),
  });
  const printed = subject.complaints();
  report({
    summary: [`${name} printed ${printed.length} lines of warnings`, ...printed.slice(0, 10)].join('\n'),
    holds: printed.length === 0,
  });
}
