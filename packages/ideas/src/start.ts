import type { ForgeRequest, ProposalRequest, TournamentRequest, Voyage } from '#contract';
import type { Host } from '#engine';
import { joinedProject } from '#lab';
import { counted, type Requester } from '#literature';
import { ideaForge } from './forge/kind.ts';
import { ideaProposal } from './proposal/kind.ts';
import { readSeed } from './proposal/seed.ts';
import { Corpus } from './reading/corpus.ts';
import { ideaReview } from './review/kind.ts';

export function startForge(host: Host, by: Requester, project_id: string, params: ForgeRequest): Promise<Voyage> {
  const goal = `Forge ${counted(params.knobs.num_ideas, 'idea')}`;
  return host.tasks.start(ideaForge, { ...by, project_id, goal, params });
}

export function startTournament(
  host: Host,
  by: Requester,
  project_id: string,
  params: TournamentRequest,
): Promise<Voyage> {
  return host.tasks.start(ideaReview, { ...by, project_id, goal: 'Rank the ideas in debates', params });
}

export async function startProposal(
  host: Host,
  by: Requester,
  project_id: string,
  params: ProposalRequest,
): Promise<Voyage> {
  await joinedProject(host.db, by.viewer, project_id);
  const { name } = await readSeed(await Corpus.linkedTo(host.db, project_id), project_id, params.seed);
  return host.tasks.start(ideaProposal, { ...by, project_id, goal: `Write a proposal from “${name}”`, params });
}
