import { setTimeout as sleep } from 'node:timers/promises';
import { range, sumBy } from 'es-toolkit';
import { sql } from '#db';
import { type ProcessLab, startProcessLab } from '#testkit';
import { type Finding, show } from '../findings.ts';
import { cpuSeconds, residentMb } from '../processes.ts';
import { Viewer } from './viewer.ts';
import { addWorkflow, MODEL_CALL, repeat, secondsOf, untilCount } from './work.ts';

const PEOPLE = 200;
const TABS = 5;
const CATCH_UP_MS = 30_000;
const GATED_CALL = { ...MODEL_CALL, requires_gate: 'compute_budget' };

async function approveAll(lab: ProcessLab): Promise<void> {
  const { items } = await lab.admin.api('GET /gates', { query: { status: 'pending', limit: 200 } });
  await repeat(items.length, (index) => lab.admin.api('POST /gates/:id/approve', { params: items[index]!, body: {} }));
}

/** Waits for the viewers of each task, and counts the stored events that they missed or got out of turn. */
async function lostEvents(lab: ProcessLab, audiences: Map<string, Viewer[]>): Promise<number> {
  const runs = await lab.db.rows<{ id: string; last_event_id: number }>(sql`select id, last_event_id from voyage_runs`);
  const lost = (): number =>
    sumBy(runs, ({ id, last_event_id }) =>
      sumBy(audiences.get(id) ?? [], ({ position, misplaced }) => last_event_id - position + misplaced),
    );
  for (let waited = 0; lost() > 0 && waited < CATCH_UP_MS; waited += 100) await sleep(100);
  return lost();
}

/** Each of 200 people has a task that streams three replies, and five tabs on it as the web app opens them. */
export async function streams(): Promise<Finding> {
  const env = { ASTROLABE_WORKER_CONCURRENCY: `${PEOPLE}`, ASTROLABE_MODEL_CONCURRENCY: `${PEOPLE}` };
  await using lab = await startProcessLab({ env });
  lab.model.script(() => ({ text: `at ${Math.round(performance.now())} `.padEnd(1200, 'word '), piece_delay_ms: 400 }));
  const [api] = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);

  using open = new DisposableStack();
  const delays: number[] = [];
  function noteDelay(frame: string): void {
    const sent = /"delta":"at (\d+) /.exec(frame)?.[1];
    if (sent) delays.push(performance.now() - Number(sent));
  }
  const audiences = await repeat(PEOPLE, async (): Promise<[string, Viewer[]]> => {
    const member = await lab.addUser();
    const { id } = await (await addWorkflow(member, [GATED_CALL, MODEL_CALL, MODEL_CALL])).start();
    const tabs = range(TABS).map(() => Viewer.open(`${lab.url}/api/events?voyage_id=${id}`, member.token));
    return [id, (await Promise.all(tabs)).map((tab) => open.use(tab).read(noteDelay))];
  });
  await untilCount(lab, 'paused_gate', PEOPLE);

  const before = cpuSeconds(api);
  const seconds = await secondsOf(() => Promise.all([approveAll(lab), untilCount(lab, 'done', PEOPLE)]));
  const share = (100 * (cpuSeconds(api) - before)) / seconds;
  const lost = await lostEvents(lab, new Map(audiences));
  const frames = sumBy(audiences, ([, tabs]) => sumBy(tabs, (tab) => tab.frames));
  const delay = (share_of_all: number): number =>
    delays.sort((a, b) => a - b)[Math.floor(delays.length * share_of_all)]!;
  return {
    summary: `1,000 streams on ${lab.model.peak_concurrency} streaming tasks: ${show(frames)} events in ${show(seconds)} s, ${lost} lost; output arrives after ${show(delay(0.5))} ms (p95 ${show(delay(0.95))}); the API uses ${show(share)}% of a core and ${show(residentMb(api))} MB`,
    holds: lost === 0,
  };
}

/** Twenty viewers read nothing while their task writes 30 KB a step. Then they catch up. */
export async function slow(): Promise<Finding> {
  await using lab = await startProcessLab();
  lab.model.script(() => ({ text: 'word '.repeat(6000), piece_delay_ms: 1 }));
  const [api] = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const member = await lab.addUser();
  const workflow = await addWorkflow(member, [GATED_CALL, ...Array(199).fill(MODEL_CALL)]);

  using open = new DisposableStack();
  const audiences = new Map<string, Viewer[]>();
  async function memoryAfterTask(viewers: number): Promise<number> {
    const { id } = await workflow.start();
    const stalled = await repeat(viewers, () => Viewer.open(`${lab.url}/api/voyages/${id}/events`, member.token));
    audiences.set(
      id,
      stalled.map((viewer) => open.use(viewer)),
    );
    await untilCount(lab, 'paused_gate', 1);
    await Promise.all([approveAll(lab), untilCount(lab, 'done', audiences.size)]);
    await sleep(12_000);
    return residentMb(api);
  }
  const without = await memoryAfterTask(0);
  const stalled = await memoryAfterTask(20);
  for (const viewer of audiences.values().flatMap((viewers) => viewers)) viewer.read();
  const lost = await lostEvents(lab, audiences);
  return {
    summary: `20 viewers who read none of a task's 12 MB leave the API at ${show(stalled)} MB, against ${show(without)} MB with no viewer (target: at most 1 MB each); reading on, they lose ${lost} events`,
    holds: lost === 0 && stalled - without <= 20,
  };
}
