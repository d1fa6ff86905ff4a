import { StartupError } from '#config/startup-error';
import type { AskChoice, VoyageDetail, VoyageQuery } from '#contract';
import { resultsOf } from '#contract/results';
import { describe, statusOf, summary } from './describe.ts';
import { follow, type Following } from './follow.ts';
import { collect, libraryId, topicId } from './lookup.ts';
import { printFile, type Printing, printList, report } from './output.ts';
import { api } from './server.ts';
import { localTime } from './text.ts';

interface Filters extends Printing, Pick<VoyageQuery, 'status' | 'kind' | 'limit'> {
  topic?: string;
  library?: string;
  search?: string;
}

interface Steering extends Printing {
  watch?: true;
  comment?: string;
  addTokens?: number;
}

const read = (id: string): Promise<VoyageDetail> => api('GET /voyages/:id', { params: { id } });

export async function list(options: Filters): Promise<void> {
  const { status, kind, search: q, topic, library, limit } = options;
  const [project_id, library_id] = await Promise.all([topic && topicId(topic), library && libraryId(library)]);
  const filters = { status, kind, q, project_id, library_id };
  const tasks = await collect((paging) => api('GET /voyages', { query: { ...filters, ...paging } }), limit);
  await printList(options, tasks, {
    ID: ({ id }) => id,
    STATUS: statusOf,
    STEPS: ({ cursor, step_count }) => `${cursor}/${step_count}`,
    STARTED: ({ created_at }) => localTime(created_at).slice(0, 16),
    GOAL: ({ goal }) => goal,
  });
}

export async function show(id: string, options: Printing & { result?: string }): Promise<void> {
  const task = await read(id);
  const results = await resultsOf(api, task);
  const [name, names] = [options.result, [...results.keys()]];
  if (name === undefined) return report(options, task, describe(task, names));
  const text = await results.get(name)?.();
  if (text === undefined)
    throw new StartupError(`The task has no result named "${name}". It has ${names.join(', ') || 'none'}.`);
  if (options.json) report(options, { name, text }, text);
  else printFile(text);
}

async function watchFrom(task: VoyageDetail, after: number, options: Following): Promise<void> {
  const rested = await follow(task, { after, stream: options.json ? process.stderr : process.stdout }, options);
  if (!options.events) report(options, rested, summary(rested));
}

export async function watch(id: string, options: Following & { new?: true }): Promise<void> {
  const task = await read(id);
  await watchFrom(task, options.new ? task.last_event_id : 0, options);
}

async function steer(id: string, options: Steering, act: (task: VoyageDetail) => Promise<unknown>): Promise<void> {
  const before = await read(id);
  await act(before);
  const task = await read(id);
  if (options.watch) await watchFrom(task, before.last_event_id, options);
  else report(options, task, summary(task));
}

const notWaitingFor = (what: string, task: VoyageDetail): Error =>
  new StartupError(`The task is not waiting for ${what}.\n${summary(task)}`);

const decide = (decision: 'approve' | 'reject', id: string, options: Steering): Promise<void> =>
  steer(id, options, (task) => {
    if (!task.pending_gate) throw notWaitingFor('approval', task);
    return api(`POST /gates/:id/${decision}`, {
      params: { id: task.pending_gate.id },
      body: { comment: options.comment },
    });
  });

export const approve = (id: string, options: Steering): Promise<void> => decide('approve', id, options);
export const reject = (id: string, options: Steering): Promise<void> => decide('reject', id, options);

export const cancel = (id: string, options: Steering): Promise<void> =>
  steer(id, options, () => api('POST /voyages/:id/cancel', { params: { id } }));

export const resume = (id: string, options: Steering): Promise<void> =>
  steer(id, options, () => api('POST /voyages/:id/resume', { params: { id } }));

export const answer = (id: string, choice: AskChoice, words: string[], options: Steering): Promise<void> =>
  steer(id, options, (task) => {
    const ask = task.open_ask;
    if (!ask) throw notWaitingFor('an answer', task);
    if (!ask.choices.includes(choice)) throw new StartupError(`The choices are ${ask.choices.join(', ')}.`);
    const body = { choice, text: words.join(' ') || undefined, add_tokens: options.addTokens };
    return api('POST /voyages/:id/asks/:message_id/answer', { params: { id, message_id: ask.id }, body });
  });

export async function say(id: string, words: string[], options: Printing): Promise<void> {
  const message = await api('POST /voyages/:id/messages', { params: { id }, body: { text: words.join(' ') } });
  report(options, message, 'The task will read this before its next decision.');
}
