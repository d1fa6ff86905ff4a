import { difference, range, sum } from 'es-toolkit';
import { ApiError, invalid, MAX_ENTRANTS, TournamentRequest } from '#contract';
import { type Application, defineKind, type StepOf } from '#engine';
import { personaInWords } from '#lab';
import { ONE_A_TOPIC, requireModels } from '../common.ts';
import { findEntrants, match, pair, summarize } from './actions.ts';
import { type Entrant, schedule } from './pairing.ts';

/** Every call of a match reads both ideas. */
const TOKENS_A_CALL = { sketch: 12_000, proposal: 40_000 };

const actions = [pair, match, summarize];
type Planned = StepOf<(typeof actions)[number]>;

async function admitEntrants({ db, project_id, params }: Application<TournamentRequest>): Promise<Entrant[]> {
  const entrants = await findEntrants(db, project_id, params.idea_ids);
  const unknown = difference(
    params.idea_ids?.map((id) => id.toLowerCase()) ?? [],
    entrants.map(({ id }) => id),
  );
  if (unknown.length > 0) {
    throw new ApiError(400, 'INVALID_IDEA_IDS', 'Some of these ideas are in the trash, or not in this topic.', unknown);
  }
  if (entrants.length > MAX_ENTRANTS) {
    throw invalid({
      field: 'idea_ids',
      message: `must be given, since a tournament takes at most ${MAX_ENTRANTS} ideas`,
    });
  }
  if (schedule(entrants, params.matches_per_idea).length === 0) {
    const message = 'A tournament needs at least two sketches or two proposals. Forge or add more ideas first.';
    throw new ApiError(400, 'NOT_ENOUGH_IDEAS', message);
  }
  return entrants;
}

async function personasInWords({
  db,
  viewer,
  params,
}: Application<TournamentRequest>): Promise<Record<string, string>> {
  const personas: Record<string, string> = { ...params.personas };
  for (const [role, persona] of Object.entries(personas)) {
    personas[role] = await personaInWords(db, viewer!, persona, `personas.${role}`);
  }
  return personas;
}

export const ideaReview = defineKind({
  name: 'idea_review',
  mode: 'pipeline',
  level: 'topic',
  params: TournamentRequest,
  actions,
  exclusive: ONE_A_TOPIC,
  async admit(application) {
    const { params } = application;
    const entrants = await admitEntrants(application);
    await requireModels(application, actions);
    const calls = sum(schedule(entrants, params.matches_per_idea)) * 2 * (params.rounds + 1);
    const ample = calls * Math.max(...entrants.map(({ depth }) => TOKENS_A_CALL[depth]));
    return {
      params: { ...params, personas: await personasInWords(application) },
      max_tokens: params.budget_tokens ?? ample,
    };
  },
  plan: (): Planned[] => [
    { title: 'Fix the entrants', action: 'review.pair', params: {} },
    { title: 'Draw up the leaderboard', action: 'review.summarize', params: {}, wrapup: true },
  ],
  onSignal(signal) {
    const { rounds } = signal as { rounds: number };
    return {
      reason: `The tournament has ${rounds === 1 ? 'one round' : `${rounds} rounds`}.`,
      add: range(1, rounds + 1).map((round) => ({
        title: `Debate round ${round}`,
        action: 'review.match',
        params: { round },
      })),
    };
  },
});
