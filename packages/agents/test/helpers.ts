import { vi } from 'vitest';
import type { AgentEntry, Sent } from '#contract';
import type { Member } from '#testkit';

export { builtLibrary, newTopic, settled, terminalOf } from '../../ideas/test/topic.ts';

/** The calls that a member makes about one task. */
export function taskOf(member: Member, id: string) {
  const params = { id };
  const poll = () => member.api('GET /platform/v1/agent-tasks/:id', { params });
  async function transcript() {
    const entries: AgentEntry[] = [];
    for (;;) {
      const query = { after: entries.at(-1)?.seq, limit: 200 };
      const { items, next_cursor } = await member.api('GET /agent-tasks/:id/transcript', { params, query });
      entries.push(...items);
      if (!next_cursor) return entries;
    }
  }
  return {
    id,
    params,
    poll,
    transcript,
    async ended() {
      await vi.waitUntil(async () => ['completed', 'failed'].includes((await poll()).status), { timeout: 120_000 });
      return poll();
    },
    calls: async () => (await transcript()).flatMap(({ event }) => (event.type === 'step' ? event.calls : [])),
    file: async (path: string) => (await member.api('GET /agent-tasks/:id/file', { params, query: { path } })).text(),
  };
}

export async function unattended(member: Member, body: Sent<'POST /platform/v1/agent-tasks', 'body'>) {
  return taskOf(member, (await member.api('POST /platform/v1/agent-tasks', { body })).id);
}

export async function attended(member: Member, id: string, body: Sent<'POST /projects/:id/agent-tasks', 'body'>) {
  return taskOf(member, (await member.api('POST /projects/:id/agent-tasks', { params: { id }, body })).id);
}
