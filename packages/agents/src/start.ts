import { truncate } from 'es-toolkit/compat';
import type { AgentRequest, PlatformRequest, Voyage } from '#contract';
import type { Host } from '#engine';
import type { Requester } from '#literature';
import { agent } from './kind.ts';

const GOAL_CHARS = 160;

const goalOf = (prompt: string): string => truncate(prompt.replaceAll(/\s+/g, ' '), { length: GOAL_CHARS });

export function startAttended(host: Host, by: Requester, project_id: string, params: AgentRequest): Promise<Voyage> {
  return host.tasks.start(agent, { ...by, project_id, goal: goalOf(params.prompt), params });
}

export async function startUnattended(host: Host, by: Requester, request: PlatformRequest): Promise<{ id: string }> {
  const { prompt, projectId: project_id, tier, maxSteps: max_steps, maxTokens: max_tokens } = request;
  const params = { prompt, tier, max_steps, max_tokens };
  const { id } = await host.tasks.start(agent, { ...by, project_id, goal: goalOf(prompt), params, unattended: true });
  return { id };
}
