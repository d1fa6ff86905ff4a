import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { random, sample } from 'es-toolkit';
import pLimit from 'p-limit';
import { ApiError } from '#contract';
import type { Member, ProcessLab } from '#testkit';
import { Viewer } from '../load/viewer.ts';
import { type KindName, KINDS, prepare } from '../tour/legs.ts';
import { complete, follow, type Itinerary, type Ref, Tour } from '../tour/tour.ts';

const CANCELLED_SHARE = 0.25;
const BETWEEN_TASKS_MS = 4000;
const BETWEEN_VISITS_MS = 1500;

/** What has been done so far, by name. */
export const tally = new Map<string, number>();
const count = (name: string): void => void tally.set(name, (tally.get(name) ?? 0) + 1);

/** The lab has one daily feed. */
const feed = pLimit(1);

/** Takes tours while `goesOn`. A `whole` one is neither paced nor cut short. */
export async function work(plan: () => Itinerary, goesOn: () => boolean, whole = false): Promise<void> {
  do {
    using tour = await Tour.begin(plan());
    const touring = new AbortController();
    const visits = async (): Promise<void> => {
      while (!touring.signal.aborted) await Promise.all([sample(VISITS)(tour), sleep(BETWEEN_VISITS_MS)]);
    };
    const tasks = async (): Promise<void> => {
      for (const kind of KINDS) {
        if (!whole && !goesOn()) return;
        await (kind === 'daily_feed_sync' ? feed(run, tour, kind) : run(tour, kind));
        if (!whole) await sleep(random(2 * BETWEEN_TASKS_MS));
      }
    };
    await Promise.all([visits(), tasks().finally(() => touring.abort())]);
  } while (goesOn());
}

async function run(tour: Tour, kind: KindName): Promise<void> {
  const { lab, member } = tour.plan;
  const leg = await prepare(tour, kind);
  const by = leg.by ?? member;
  let task: Ref = await leg.start();
  using _tab = (await Viewer.open(`${lab.url}/api/events?voyage_id=${task.id}`, by.token)).read();
  if (Math.random() < CANCELLED_SHARE && (await cancelSoon(lab, by, task))) task = await leg.start();
  await complete(lab, by, task);
  count(kind);
  await (await leg.download?.(task))?.bytes();
  const abandoned = await leg.download?.(task);
  await abandoned?.body!.cancel();
}

/** False if the task ended first. */
async function cancelSoon(lab: ProcessLab, member: Member, task: Ref): Promise<boolean> {
  const cancel = sleep(random(8000) * Math.random()).then(() =>
    member.api('POST /voyages/:id/cancel', { params: task }),
  );
  const outcomes = await Promise.allSettled([cancel, follow(lab, member, task)]);
  for (const outcome of outcomes)
    if (outcome.status === 'rejected' && !isConflict(outcome.reason)) throw outcome.reason;
  const { status } = await member.api('GET /voyages/:id', { params: task });
  if (status === 'cancelled') count('cancelled');
  return status === 'cancelled';
}

const isConflict = (error: unknown): boolean => error instanceof ApiError && error.status === 409;

/** What a person does while their tasks run. */
const VISITS: ((tour: Tour) => Promise<void>)[] = [
  async function browse({ plan: { member }, topic, library, keyword }) {
    await member.api('GET /voyages', { query: { project_id: topic.id } });
    await member.api('GET /inbox');
    await member.api('GET /libraries/:id/papers', { params: library });
    await member.api('GET /search', { query: { q: `retrieval ${keyword}` } });
    await member.api('GET /daily/papers');
    count('browsed');
  },

  async function dropStreams({ plan: { lab, member }, topic }) {
    const open = (): Promise<Viewer> => Viewer.open(`${lab.url}/api/events?project_id=${topic.id}`, member.token);
    using _reading = (await open()).read();
    using _stalled = await open();
    await sleep(random(BETWEEN_VISITS_MS));
    count('dropped');
  },

  async function useMcp({ plan: { lab, member }, topic, keyword }) {
    const requestInit = { headers: { authorization: `Bearer ${member.token}` } };
    const client = new Client({ name: 'soak', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL('/api/mcp', lab.url), { requestInit }));
    const calls = { list_tasks: { project_id: topic.id }, search_papers: { q: keyword } };
    for (const [name, input] of Object.entries(calls)) {
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(`The tool ${name} failed: ${JSON.stringify(content)}`);
      count('mcp');
    }
    await client.close();
  },

  async function breakOffUpload({ plan: { lab, member }, topic, library }) {
    const paths = ['experiments/code', 'manuscripts/import'].map((path) => `projects/${topic.id}/${path}`);
    const head = '--edge\r\ncontent-disposition: form-data; name="file"; filename="large.zip"\r\n\r\n';
    const upload = fetch(`${lab.url}/api/${sample([...paths, `libraries/${library.id}/import`])}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${member.token}`, 'content-type': 'multipart/form-data; boundary=edge' },
      body: new ReadableStream({ start: (body) => body.enqueue(Buffer.from(head.padEnd(300_000))) }),
      duplex: 'half',
      signal: AbortSignal.timeout(500),
    });
    const outcome = await upload.catch((error: Error) => error.name);
    if (outcome !== 'TimeoutError') throw new Error('An upload ended before it was broken off.', { cause: outcome });
    count('broken');
  },
];
