import { pick } from 'es-toolkit';
import { z } from 'zod';
import { AgentRequest, Id, IngestRequest, Knobs, WorkflowRun } from '#contract';
import { standing } from './tasks.ts';
import { Paging, tool } from './tool.ts';

const Repeatable = z.object({
  idempotency_key: z.string().min(1).max(80).optional().describe('Repeating the call with it gives the same task'),
});

const headersOf = (key?: string): Record<string, string> => (key ? { 'idempotency-key': encodeURIComponent(key) } : {});

export const startingTools = [
  tool({
    name: 'start_agent_task',
    effect: 'adds',
    description:
      "Hand a prompt to the lab's own agent, which searches and reads a topic's papers, ideas and results, and writes " +
      'files. It works unattended, within max_tokens.',
    input: Repeatable.extend({
      project_id: Id,
      ...AgentRequest.pick({ prompt: true, tier: true, max_tokens: true }).shape,
    }),
    async run({ idempotency_key, project_id: projectId, max_tokens: maxTokens, ...rest }, context) {
      const call = { body: { projectId, maxTokens, ...rest }, headers: headersOf(idempotency_key) };
      const { id } = await context.api('POST /platform/v1/agent-tasks', call);
      return standing(await context.api('GET /voyages/:id', { params: { id } }), context);
    },
  }),
  tool({
    name: 'list_workflows',
    effect: 'reads',
    description: 'List the workflows that run_workflow can run, with the vars that each needs.',
    input: Paging,
    async run(query, { api }) {
      const page = await api('GET /skills', { query: { ...query, kind: 'workflow' } });
      const workflows = await Promise.all(page.items.map(({ id }) => api('GET /skills/:id', { params: { id } })));
      return { ...page, items: workflows.map((workflow) => pick(workflow, ['id', 'name', 'description', 'vars'])) };
    },
  }),
  tool({
    name: 'run_workflow',
    effect: 'adds',
    description: 'Start a task that runs a workflow in a topic.',
    input: Repeatable.extend({ workflow_id: Id, ...WorkflowRun.shape }),
    async run({ idempotency_key, workflow_id: id, ...body }, context) {
      const call = { params: { id }, body, headers: headersOf(idempotency_key) };
      return standing(await context.api('POST /skills/:id/run', call), context);
    },
  }),
  tool({
    name: 'build_library',
    effect: 'adds',
    description:
      'Start a task that searches arXiv for a library that you manage, scores the papers and writes articles. ' +
      'The mode "incremental" only adds what is new since the last build.',
    // Lifting a task's own budget is left to people.
    input: Repeatable.extend({
      library_id: Id,
      mode: IngestRequest.shape.mode,
      knobs: Knobs.omit({ unlimited: true }).optional(),
    }),
    async run({ idempotency_key, library_id: id, ...body }, context) {
      const call = { params: { id }, body, headers: headersOf(idempotency_key) };
      return standing(await context.api('POST /libraries/:id/ingest/run', call), context);
    },
  }),
];
