import { vi } from 'vitest';
import { isIn, type LibraryPaper, type Sent, type VoyageDetail } from '#contract';
import type { Member } from '#testkit';

export const RAG = {
  statement: 'Retrieval-augmented generation',
  categories: ['cs.CL'],
  keywords: ['retrieval-augmented generation'],
};

type NewLibrary = Sent<'POST /libraries', 'body'>;
type Knobs = Sent<'POST /libraries/:id/ingest/run', 'body'>['knobs'];

/** Resolves once the task is done, stopped or waiting for a person. */
export async function settled(member: Member, { id }: { id: string }): Promise<VoyageDetail> {
  const show = () => member.api('GET /voyages/:id', { params: { id } });
  await vi.waitUntil(async () => !isIn('active', (await show()).status), { timeout: 120_000 });
  return show();
}

export async function terminalOf(member: Member, { id }: { id: string }): Promise<string> {
  return (await member.api('GET /voyages/:id/logs/download', { params: { id } })).text();
}

/** A new library, with the calls that its creator makes. */
export async function newLibrary(member: Member, given: Partial<NewLibrary> = {}) {
  const { id } = await member.api('POST /libraries', { body: { name: 'Library', definition: RAG, ...given } });
  const params = { id };
  const start = (knobs: Knobs = {}, mode: 'bootstrap' | 'incremental' = 'bootstrap') =>
    member.api('POST /libraries/:id/ingest/run', {
      params,
      body: { mode, knobs: { max_papers: 6, compile_top_n: 1, snowball_depth: 0, ...knobs } },
    });
  return {
    id,
    params,
    start,
    build: async (...how: Parameters<typeof start>) => settled(member, await start(...how)),
    show: () => member.api('GET /libraries/:id', { params }),
    paper: (paper_id: string) => member.api('GET /libraries/:id/papers/:paper_id', { params: { id, paper_id } }),
    decide: (decision: 'keep' | 'exclude', ...paper_ids: string[]) =>
      member.api('POST /libraries/:id/papers/decisions', { params, body: { decision, paper_ids } }),
    async papers(query: Sent<'GET /libraries/:id/papers', 'query'> = {}) {
      const papers: LibraryPaper[] = [];
      let cursor: string | undefined;
      do {
        const page = await member.api('GET /libraries/:id/papers', { params, query: { limit: 200, ...query, cursor } });
        papers.push(...page.items);
        cursor = page.next_cursor ?? undefined;
      } while (cursor);
      return papers;
    },
  };
}
