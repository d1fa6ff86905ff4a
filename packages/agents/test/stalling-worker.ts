// A worker that stalls where a crash would do most harm. The places named on the command line it now runs through.
import { agent } from '#agents';
import { createLogger, loadConfig } from '#config';
import { connect } from '#db';
import { type Action, type ActionContext, Engine, Runner } from '#engine';
import type { Model } from '#models';

async function stallAt(place: string): Promise<void> {
  if (process.argv.includes(place)) return;
  console.log(`Stalled ${place}`);
  await new Promise(() => {});
}

const stalling = (action: Action): Action => ({
  ...action,
  async run(ctx, params) {
    const { turn } = params as { turn: number };
    const place = `${ctx.run.id}/${turn}`;
    const when = ctx.run.goal.split(' ').at(-1);
    // `before`: the turn is owed and has done nothing. `paid`: a reply is stored, and its step and files are not.
    // `after`: the turn's end is recorded, and the next turn is not.
    if (when === 'before') await stallAt(place);
    const commit: ActionContext['commit'] = async (work) => {
      if (when === 'paid' && (await ctx.db.orm.VoyageReply.first({ run_id: ctx.run.id }))) await stallAt(place);
      return ctx.commit(work);
    };
    // `noted`: the model has written its notes, and they are not yet in the transcript.
    const chat: Model['chat'] = async (stage, request) => {
      const reply = await ctx.model.chat(stage, request);
      if (when === 'noted' && !request.tools) await stallAt(place);
      return reply;
    };
    const outcome = await action.run(
      Object.create(ctx, { commit: { value: commit }, model: { value: { chat } } }),
      params,
    );
    if (when === 'after') await stallAt(place);
    return outcome;
  },
});

const config = loadConfig();
const catalogue = { kinds: [{ ...agent, actions: agent.actions.map(stalling) }], gates: [], schedules: [] };
const db = connect(config.database_url!);
await new Runner(await Engine.open({ db, config, catalogue, log: createLogger(config, 'worker') })).start();
