import { buffer } from 'node:stream/consumers';
import { expect, vi } from 'vitest';
import yauzl from 'yauzl';
import { ZipFile } from 'yazl';
import { type AskChoice, isIn, type Sent } from '#contract';
import type { Member } from '#testkit';

type Request = Partial<Sent<'POST /projects/:id/experiments', 'body'>>;

/** Asking more often would cost more than the experiment does. */
const POLL_MS = 300;

export const eventually = <Value>(look: () => Value | Promise<Value>) => expect.poll(look, { interval: POLL_MS });

/** An experiment, with the calls that its owner makes. */
export function follow({ api }: Member, id: string) {
  const params = { id };
  const task = () => api('GET /voyages/:id', { params });
  async function settled() {
    await vi.waitUntil(async () => !isIn('active', (await task()).status), { timeout: 80_000, interval: POLL_MS });
    return task();
  }
  const approve = async (comment?: string) =>
    api('POST /gates/:id/approve', { params: (await settled()).pending_gate!, body: { comment } });
  return {
    id,
    params,
    task,
    settled,
    approve,
    show: () => api('GET /experiments/:id', { params }),
    async run() {
      await approve();
      return settled();
    },
    async answer(choice: AskChoice, text?: string) {
      const message_id = (await task()).open_ask!.id;
      await api('POST /voyages/:id/asks/:message_id/answer', { params: { id, message_id }, body: { choice, text } });
      return settled();
    },
    curves: async (name: string, points = 1000) =>
      (await api('GET /experiments/:id/metrics', { params, query: { name, points } })).items,
    terminal: async () => (await api('GET /voyages/:id/logs/download', { params })).text(),
    download: async () => unzip(await api('GET /experiments/:id/download', { params })),
  };
}

export async function newTopic(member: Member, host_id: string) {
  const params = { id: (await member.api('POST /projects', { body: { name: 'Rings' } })).id };
  return {
    ...params,
    params,
    upload: async (files: Record<string, string | Buffer>) =>
      member.api('POST /projects/:id/experiments/code', { params, body: new File([await zipOf(files)], 'code.zip') }),
    async start(request: Request = {}) {
      const body = { host_id, ...(!request.idea_id && { goal: 'Does a hidden layer help?' }), ...request };
      return follow(member, (await member.api('POST /projects/:id/experiments', { params, body })).id);
    },
  };
}

export async function zipOf(files: Record<string, string | Buffer>) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return new Uint8Array(await buffer(zip.outputStream));
}

async function unzip(response: Response) {
  expect(response.headers.get('content-type')).toBe('application/zip');
  const zip = await yauzl.fromBufferPromise(Buffer.from(await response.arrayBuffer()));
  const files: Record<string, string> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = String(await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}
