// Only types come from the schemas, so that the command line loads none.
import type { AgentTask } from './agent-tasks.ts';
import type { Client } from './client.ts';
import { replaceCitations } from './citations.ts';
import { isIn } from './statuses.ts';
import type { Voyage, VoyageDetail } from './voyages.ts';

export type Outcome = 'active' | 'waiting' | 'done' | 'partial' | 'stopped';

/** The status group, with incomplete work told apart from whole. */
export function outcomeOf({ status, finish_reason }: Voyage): Outcome {
  if (status === 'done') return finish_reason === 'stop' ? 'done' : 'partial';
  return (['active', 'waiting'] as const).find((group) => isIn(group, status)) ?? 'stopped';
}

/** An agent's answer, followed by the papers that its keys stand for. */
export function answerOf({ output, papers }: AgentTask): string {
  const keys: string[] = [];
  replaceCitations(output, (cited) => String(keys.push(...cited)));
  const references = [...new Set(keys)].map((key) => {
    const { title = 'No such paper: the model made this key up.', url } =
      papers.find((paper) => paper.key === key) ?? {};
    return `[${key}] ${title}${url ? ` ${url}` : ''}`;
  });
  return [output, references.join('\n')].filter(Boolean).join('\n\n');
}

/** What a task has made, by name, each with a way to read it: its artifacts, and an agent's `answer` and `files/…`. */
export async function resultsOf(api: Client, task: VoyageDetail): Promise<Map<string, () => Promise<string>>> {
  const results = new Map(Object.entries(task.artifacts).map(([name, text]) => [name, async () => text]));
  if (task.kind !== 'agent') return results;
  const params = { id: task.id };
  const agent = await api('GET /agent-tasks/:id', { params });
  if (agent.output) results.set('answer', async () => answerOf(agent));
  for (const { path } of agent.files)
    results.set(`files/${path}`, async () =>
      (await api('GET /agent-tasks/:id/file', { params, query: { path } })).text(),
    );
  return results;
}
