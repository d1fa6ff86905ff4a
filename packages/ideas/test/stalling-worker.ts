// A worker that stalls at the worst moment of each step: its writes are made, and its outcome is not yet saved.
// The steps named on the command line have stalled before, and now run through.
import { createLogger, loadConfig } from '#config';
import { connect } from '#db';
import { type Action, Engine, Runner } from '#engine';
import { ideaForge, ideaProposal, ideaReview } from '#ideas';

const stalling = (action: Action): Action => ({
  ...action,
  async run(ctx, params) {
    const observation = await action.run(ctx, params);
    if (process.argv.includes(ctx.step_id)) return observation;
    console.log(`Stalled ${ctx.run.id} ${ctx.step_id}`);
    return new Promise(() => {});
  },
});

const kinds = [ideaForge, ideaReview, ideaProposal].map((kind) => ({ ...kind, actions: kind.actions.map(stalling) }));
const config = loadConfig();
const catalogue = { kinds, gates: [], schedules: [] };
const engine = await Engine.open({
  db: connect(config.database_url!),
  config,
  catalogue,
  log: createLogger(config, 'worker'),
});
await new Runner(engine).start();
