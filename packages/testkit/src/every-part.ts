import { playAgent } from './agent.ts';
import { playAuthor } from './author.ts';
import { type ExperimenterOptions, playExperimenter } from './experimenter.ts';
import { playLibrarian } from './librarian.ts';
import type { ModelServer } from './model-server.ts';
import { playPresenter } from './presenter.ts';
import { playReferee } from './referee.ts';
import { playSupervisor } from './supervisor.ts';

/** Answers the stages of every kind. */
export function playEveryPart(model: ModelServer, experiment?: ExperimenterOptions): void {
  for (const play of [playLibrarian, playPresenter, playSupervisor, playReferee, playAgent, playAuthor]) play(model);
  playExperimenter(model, experiment);
}
