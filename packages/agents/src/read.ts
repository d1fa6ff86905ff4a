import { pick } from 'es-toolkit';
import { z } from 'zod';
import { type AgentEntry, type AgentTask, isFinished, notFound, type Page, type TranscriptQuery } from '#contract';
import type { CitedPaper, PlatformTask, StopReason, Voyage } from '#contract';
import { type Queries, readCursor, sql, toPage, type Viewer } from '#db';
import { findVoyage, readCheckpoint } from '#engine';
import { citedKeys, Shelf, SHELF_KEY, type ShelvedPaper } from '#ideas';
import { listFiles, readFile } from './folder.ts';
import { FINISH_REASONS, isUnfinished } from './stops.ts';

async function findTask(db: Queries, viewer: Viewer, id: string): Promise<Voyage> {
  const voyage = await findVoyage(db, viewer, id);
  if (voyage.kind !== 'agent') throw notFound('voyage', 'agent task');
  return voyage;
}

type Standing = Pick<AgentTask, 'id' | 'turns' | 'steps' | 'stop_reason'>;

async function standingOf(db: Queries, { id, step_count: turns }: Voyage): Promise<Standing> {
  const counts = await db.row<{ steps: number; stop_reason: StopReason | null }>(sql`
    select count(*) filter (where type = 'step') as steps,
      min(event ->> 'reason') filter (where type = 'stop' and turn = ${turns}) as stop_reason
    from agent_entries where run_id = ${id} and turn > 0`);
  return { id, turns, ...counts! };
}

/** A reply that was cut off goes on in the next step, unless it was cut within a tool call. */
async function outputOf(db: Queries, id: string): Promise<string> {
  const steps = sql`from agent_entries where run_id = ${id} and turn > 0 and type = 'step'`;
  const parts = await db.rows<{ text: string }>(sql`select event ->> 'text' as text ${steps} and seq > coalesce((
      select seq ${steps} and seq < (select max(seq) ${steps})
        and not ((event ->> 'is_cut')::boolean and json_array_length(event -> 'calls') = 0)
      order by seq desc limit 1), 0) order by seq`);
  return parts.map(({ text }) => text).join('');
}

const papersOf = async (db: Queries, id: string): Promise<CitedPaper[]> =>
  new Shelf(await readCheckpoint<ShelvedPaper[]>(db, id, SHELF_KEY)).cited();

export async function showAgentTask(db: Queries, viewer: Viewer, id: string): Promise<AgentTask> {
  const standing = await standingOf(db, await findTask(db, viewer, id));
  return {
    ...standing,
    output: await outputOf(db, id),
    files: await listFiles(db, id),
    papers: await papersOf(db, id),
  };
}

type Citations = Pick<Extract<PlatformTask, { status: 'completed' }>, 'papers' | 'unknownKeys'>;

async function citationsOf(db: Queries, id: string, output: string): Promise<Citations> {
  const files = await db.rows<{ content: string }>(sql`select content from agent_files where run_id = ${id}`);
  const keys = new Set(citedKeys([output, files]));
  const papers = (await papersOf(db, id)).filter(({ key }) => keys.delete(key));
  return { papers: papers.map((paper) => pick(paper, ['key', 'id', 'title', 'url'])), unknownKeys: [...keys] };
}

/** The status is the run's, which the engine moves from one turn to the next in one commit. */
export async function pollAgentTask(db: Queries, viewer: Viewer, id: string): Promise<PlatformTask> {
  const voyage = await findTask(db, viewer, id);
  if (voyage.status === 'planning') return { status: 'not_started', id };
  const { turns, steps, stop_reason } = await standingOf(db, voyage);
  const { prompt_tokens, completion_tokens, total_tokens, cost } = voyage.usage;
  const usage = { promptTokens: prompt_tokens, completionTokens: completion_tokens, totalTokens: total_tokens, cost };
  const effort = { id, turns, steps, usage };
  if (!isFinished(voyage.status)) return { status: 'running', ...effort };

  const files = await listFiles(db, id);
  if (voyage.status !== 'done' || stop_reason === 'error' || stop_reason === 'ended') {
    return { status: 'failed', ...effort, error: voyage.status_reason!, files };
  }
  const output = await outputOf(db, id);
  return {
    status: 'completed',
    ...effort,
    finishReason: FINISH_REASONS[stop_reason!],
    continuations: turns - 1,
    continuationLimitReached: voyage.unattended && isUnfinished(stop_reason),
    output,
    files,
    ...(await citationsOf(db, id, output)),
  };
}

export async function listTranscript(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: TranscriptQuery,
): Promise<Page<AgentEntry>> {
  await findTask(db, viewer, id);
  const rows = await db.rows<AgentEntry>(sql`select seq, turn, event, created_at from agent_entries
    where run_id = ${id} and seq > ${readCursor(query, z.int32()) ?? query.after} order by seq limit ${query.limit + 1}`);
  return toPage(rows, query, ({ seq }) => seq);
}

export async function readAgentFile(db: Queries, viewer: Viewer, id: string, path: string): Promise<string> {
  await findTask(db, viewer, id);
  const content = await readFile(db, id, path);
  if (content === undefined) throw notFound('file');
  return content;
}
