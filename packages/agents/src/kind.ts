import { sumBy } from 'es-toolkit';
import { AgentRequest, conflict, invalid, isFinished, type VoyageStatus } from '#contract';
import { type Queries, sql, type Tx } from '#db';
import { defineKind, modelNotConfigured, readCheckpoint, routesOf, type StepOf, writeCheckpoint } from '#engine';
import { SHELF_KEY } from '#ideas';
import { estimateTokens, promptRoom } from '#models';
import { WORKING_TOKENS } from './room.ts';
import { STAGES } from './stages.ts';
import { appendEntries, readInstructions } from './transcript.ts';
import { type NextTurn, takeTurn } from './turn.ts';

async function requireEnded(db: Queries, id: string, project_id: string): Promise<void> {
  const earlier = await db.orm.VoyageRun.select('status').first({ id, project_id, kind: 'agent' });
  if (!earlier) throw invalid({ field: 'from_task_id', message: 'must be an agent task of this topic' });
  if (!isFinished(earlier.status as VoyageStatus)) {
    throw conflict('VOYAGE_STILL_RUNNING', 'Wait for this task to end, or cancel it, before carrying on from it.');
  }
}

/** Copies what an earlier task had, so that it can be deleted. */
async function inherit(tx: Tx, id: string, from: string, project_id: string): Promise<void> {
  await tx.execute(sql`select from voyage_runs where id = ${from} for key share`);
  await requireEnded(tx, from, project_id);
  await tx.execute(sql`insert into agent_entries (run_id, seq, turn, type, event, created_at)
    select ${id}, seq, 0, type, event, created_at from agent_entries where run_id = ${from}`);
  await tx.execute(sql`insert into agent_files (run_id, path, content)
    select ${id}, path, content from agent_files where run_id = ${from}`);
  await writeCheckpoint(tx, id, SHELF_KEY, 0, await readCheckpoint(tx, from, SHELF_KEY));
}

const turnStep = (params: Omit<NextTurn, 'why'>): StepOf<typeof takeTurn> => ({
  title: `Turn ${params.turn}`,
  action: 'agent.turn',
  params,
});

/** A turn is a step of the plan. So its end, the next turn and their count are all one commit of the engine. */
export const agent = defineKind({
  name: 'agent',
  mode: 'pipeline',
  level: 'topic',
  params: AgentRequest,
  actions: [takeTurn],
  plan: () => [turnStep({ turn: 1 })],
  onSignal(signal) {
    const { why, ...params } = signal as NextTurn;
    return { reason: why, add: [turnStep(params)] };
  },

  async admit({ host, db, params, ...scope }) {
    const { prompt, tier, from_task_id, max_tokens = null } = params;
    const route = (await routesOf(host, scope, db)).chat(STAGES[tier]);
    if (!route) throw modelNotConfigured();
    if (from_task_id) await requireEnded(db, from_task_id, scope.project_id!);
    const needed = sumBy([prompt, ...(from_task_id ? await readInstructions(db, from_task_id) : [])], estimateTokens);
    const room = Math.max(0, promptRoom(route) - WORKING_TOKENS);
    if (needed > room) {
      const earlier = from_task_id ? ' with the earlier instructions' : '';
      const message = `takes about ${needed} tokens${earlier}, and the model's context of ${route.context_tokens} leaves ${room} for it`;
      throw invalid({ field: 'prompt', message });
    }
    return { max_tokens };
  },

  async started(tx, { id, project_id, params }) {
    if (params.from_task_id) await inherit(tx, id, params.from_task_id, project_id!);
    await appendEntries(tx, id, 1, [{ type: 'instructions', text: params.prompt }]);
  },
});
