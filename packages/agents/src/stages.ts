import type { AgentRequest } from '#contract';

/** An admin can give each tier a route of its own. */
export const STAGES: Record<AgentRequest['tier'], string> = {
  default: 'agent',
  fast: 'agent_fast',
  strong: 'agent_strong',
};
