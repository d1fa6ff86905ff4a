import { summary } from './describe.ts';
import { followStarted, headersOf, type Starting } from './follow.ts';
import { topicId, workflowId, workflows } from './lookup.ts';
import { type Printing, printList, report } from './output.ts';
import { api } from './server.ts';
import { oneLine } from './text.ts';

interface Running extends Starting {
  topic?: string;
  goal?: string;
  var?: Record<string, string>;
  maxTokens?: number;
}

export async function list(options: Printing): Promise<void> {
  await printList(options, await workflows(), { ID: ({ id }) => id, NAME: ({ name }) => name });
}

export async function run(workflow: string, options: Running): Promise<void> {
  const [id, project_id] = await Promise.all([workflowId(workflow), topicId(options.topic)]);
  const { goal, var: vars, maxTokens: max_tokens } = options;
  const body = { project_id, goal, vars, budget: { max_tokens } };
  const started = await api('POST /skills/:id/run', { params: { id }, body, headers: headersOf(options) });
  await followStarted(started, options, async (task) => {
    const names = oneLine(Object.keys(task.artifacts).join(', '));
    const results = names && `\nResults: ${names}\n  astrolabe tasks show ${task.id} --result NAME`;
    report(options, task, summary(task) + results);
  });
}
