import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from 'es-toolkit';
import pLimit from 'p-limit';
import { createClient, type PlannedStep, type Voyage, type VoyageStatus } from '#contract';
import { sql } from '#db';
import type { Member, ProcessLab } from '#testkit';

export const MODEL_CALL: PlannedStep = { title: 'Write', action: 'llm.complete', params: { prompt: 'About {goal}' } };
export const nap = (seconds: number): PlannedStep => ({ title: 'Sleep', action: 'sleep', params: { seconds } });

export interface Workflow {
  project_id: string;
  /** Through the API at `url`, or the lab's first. */
  start(url?: string): Promise<Voyage>;
}

/** A workflow in a new topic of the member's. */
export async function addWorkflow({ api, token }: Member, steps: PlannedStep[]): Promise<Workflow> {
  const { id: project_id } = await api('POST /projects', { body: { name: 'Load' } });
  const { id } = await api('POST /skills', { body: { name: `Load ${project_id}`, kind: 'workflow', steps } });
  const request = { params: { id }, body: { project_id, goal: 'load' } };
  return { project_id, start: (url) => (url ? createClient({ url, token }) : api)('POST /skills/:id/run', request) };
}

/** Does `work` so many times, 50 at once. */
export const repeat = <Result>(times: number, work: (index: number) => Promise<Result>): Promise<Result[]> =>
  pLimit(50).map(range(times), work);

export async function untilCount({ db }: ProcessLab, status: VoyageStatus, count: number): Promise<void> {
  const counting = sql`select count(*) from voyage_runs where status = ${status}`;
  while ((await db.row<{ count: number }>(counting))!.count < count) await sleep(100);
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** From the request until the task's stream ends. */
export const taskSeconds = ({ api }: Member, workflow: Workflow): Promise<number> =>
  secondsOf(async () => (await api('GET /voyages/:id/events', { params: await workflow.start() })).text());

/** The median of five tasks, one after another. */
export async function usualSeconds(member: Member, workflow: Workflow): Promise<number> {
  const times: number[] = [];
  while (times.length < 5) times.push(await taskSeconds(member, workflow));
  return median(times);
}
