// What the steps of a proposal hand on to each other.
import { z } from 'zod';
import type { Gap, GoalPayload, Proposal, ProposalRequest, ResearchGoal, Section } from '#contract';
import type { ActionContext } from '#engine';
import { citedKeys } from '../reading/citations.ts';
import type { Desk } from '../reading/desk.ts';

/** `diagnosis` says why the step is being done again. */
export const Redo = z.object({ diagnosis: z.string().default('') });

export interface Work {
  goal: ResearchGoal;
  sections: Partial<Record<Section, string>>;
  /** Of the idea that was the seed. */
  gap: Gap | null;
  search_queries?: string[];
  outside_search?: Proposal['outside_search'];
}

export const requestOf = (ctx: ActionContext): ProposalRequest => ctx.run.params as ProposalRequest;
export const readWork = async (ctx: ActionContext): Promise<Work> => (await ctx.checkpoint.get<Work>('work'))!;
export const saveWork = (ctx: ActionContext, work: Work): void => ctx.checkpoint.set('work', work);

export const groundingOf = ({ grounding }: ResearchGoal): string[] => grounding.map(({ paper }) => paper);

/** Sets what the next approver sees. */
export function showAtGate({ ctx, shelf }: Desk, goal: ResearchGoal, diagnosis?: string): void {
  const keys = [...groundingOf(goal), ...citedKeys([goal, diagnosis])];
  const payload: GoalPayload = { goal, papers: shelf.cited().filter(({ key }) => keys.includes(key)) };
  ctx.checkpoint.set('gate_payload', { ...payload, diagnosis });
}
