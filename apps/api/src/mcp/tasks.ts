import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from 'es-toolkit';
import { truncate } from 'es-toolkit/compat';
import { z } from 'zod';
import { Id, isIn, outcomeOf, resultsOf, type Voyage, VoyageQuery } from '#contract';
import { PageNumber, readPart } from '#literature';
import { mapItems, PAGE_TOKENS, Paging, tool, type ToolContext } from './tool.ts';

const Task = z.object({ task_id: Id });
/** Clients commonly give up on a call after 60 s. */
const MAX_WAIT_SECONDS = 50;
const LOOK_EVERY_MS = 500;
const STEPS_SHOWN = 20;
const MAX_LINE_CHARS = 2000;

export const standing = (task: Voyage, { url }: ToolContext): object => ({
  ...pick(task, ['id', 'kind', 'status', 'status_reason', 'finish_reason', 'progress', 'project_id', 'library_id']),
  goal: truncate(task.goal, { length: MAX_LINE_CHARS }),
  state: outcomeOf(task),
  steps_passed: task.cursor,
  step_count: task.step_count,
  total_tokens: task.usage.total_tokens,
  url: `${url}/tasks/${task.id}`,
});

/** Each look is a call of its own, so a revoked token or a lost membership ends the wait. */
async function waitFor(ids: string, seconds: number, { api, signal }: ToolContext): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (performance.now() < deadline) {
    const [task] = (await api('GET /voyages', { query: { ids } })).items;
    if (!task || !isIn('active', task.status)) return;
    await sleep(LOOK_EVERY_MS, undefined, { signal });
  }
}

export const taskTools = [
  tool({
    name: 'list_tasks',
    effect: 'reads',
    description: 'List the tasks that you can see, newest first.',
    input: Paging.extend(
      VoyageQuery.pick({ project_id: true, library_id: true, kind: true, status: true, q: true }).shape,
    ),
    run: async (query, context) =>
      mapItems(await context.api('GET /voyages', { query }), (task) => standing(task, context)),
  }),
  tool({
    name: 'get_task',
    effect: 'reads',
    description:
      "A task's state (active, waiting, done, partial or stopped), its steps, what it waits for, and the names of its " +
      'results. With wait_seconds, it answers as soon as the task is no longer active, or when that time is up.',
    input: Task.extend({ wait_seconds: z.int().min(0).max(MAX_WAIT_SECONDS).default(0) }),
    async run({ task_id: id, wait_seconds }, context) {
      await waitFor(id, wait_seconds, context);
      const task = await context.api('GET /voyages/:id', { params: { id } });
      const first = Math.max(task.cursor - STEPS_SHOWN / 2, 0);
      return {
        ...standing(task, context),
        steps: task.plan.slice(first, first + STEPS_SHOWN).map((step) => pick(step, ['title', 'status'])),
        needs_approval: task.pending_gate?.title,
        needs_answer: task.open_ask?.text,
        results: [...(await resultsOf(context.api, task)).keys()],
      };
    },
  }),
  tool({
    name: 'read_task_result',
    effect: 'reads',
    description: 'Read one of the results that get_task names. A long one comes a page at a time.',
    input: Task.extend({ name: z.string(), page: PageNumber }),
    async run({ task_id: id, name, page }, { api }) {
      const results = await resultsOf(api, await api('GET /voyages/:id', { params: { id } }));
      const read = results.get(name);
      if (!read) throw new Error(`The task has no such result. It has ${[...results.keys()].join(', ') || 'none'}.`);
      return readPart(await read(), { page }, PAGE_TOKENS);
    },
  }),
  tool({
    name: 'read_task_log',
    effect: 'reads',
    description: "Read a task's terminal, oldest first.",
    input: Task.extend(Paging.shape),
    run: async ({ task_id: id, ...query }, { api }) =>
      mapItems(await api('GET /voyages/:id/logs', { params: { id }, query }), ({ at, level, message }) => ({
        at,
        level,
        message: truncate(message, { length: MAX_LINE_CHARS }),
      })),
  }),
  tool({
    name: 'suggest_to_task',
    effect: 'adds',
    description: 'Make a suggestion that the next decisions and model calls of an unfinished task read.',
    input: Task.extend({ text: z.string() }),
    run: async ({ task_id: id, ...body }, { api }) =>
      pick(await api('POST /voyages/:id/messages', { params: { id }, body }), ['id', 'text']),
  }),
  tool({
    name: 'cancel_task',
    effect: 'ends',
    description: 'End a task for good.',
    input: Task,
    run: async ({ task_id: id }, context) =>
      standing(await context.api('POST /voyages/:id/cancel', { params: { id } }), context),
  }),
];
