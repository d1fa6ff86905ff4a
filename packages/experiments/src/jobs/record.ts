import { chunk } from 'es-toolkit';
import type { ExperimentPlan } from '#contract';
import { sql } from '#db';
import type { ActionContext } from '#engine';
import { counted } from '#literature';
import type { LogPiece } from '../places/index.ts';
import { type JobRow, signatureOf } from './job.ts';
import { readOutput } from './output.ts';
import { MAX_SERIES_IN_JOB, recordMetrics } from './series.ts';

const MAX_KEPT_CHARS = 1_000_000;
const TAIL_CHARS = 32_000;
/** So many of the longest lines still fit in one entry of the terminal. */
const LINES_IN_ENTRY = 12;
const MAX_ENTRIES_FOR_PIECE = 20;

/** The whole lines of `text` that still fit in the log's head. Once one has not, none does. */
function headOf(text: string, { kept_chars, log_chars }: JobRow): string {
  const room = log_chars > kept_chars ? 0 : MAX_KEPT_CHARS - kept_chars;
  const fitting = text.slice(0, room);
  return fitting.slice(0, fitting.lastIndexOf('\n') + 1);
}

function showInTerminal(ctx: ActionContext, head: string): void {
  const lines = head.split('\n').slice(0, -1);
  const shown = lines.slice(-LINES_IN_ENTRY * MAX_ENTRIES_FOR_PIECE);
  if (shown.length < lines.length) ctx.log(`[${counted(lines.length - shown.length, 'line')} only in the download]`);
  for (const entry of chunk(shown, LINES_IN_ENTRY)) if (entry.some(Boolean)) ctx.log(entry.join('\n'));
}

/** The offset moves in the transaction that stores what was read, so that no crash loses or doubles a metric. */
export async function recordPiece(
  ctx: ActionContext,
  plan: ExperimentPlan,
  job: JobRow,
  { bytes, state, more }: LogPiece,
): Promise<JobRow> {
  const is_last = state.status !== 'running';
  const { lines, metrics, dropped, carry } = readOutput(job.carry ?? Buffer.alloc(0), bytes, { is_last });
  const text = lines.map((line) => `${line}\n`).join('');
  const head = headOf(text, job);
  const ending = {
    status: state.status === 'absent' ? 'lost' : state.status,
    exit_code: 'code' in state ? state.code : null,
    tail: (job.tail + text).slice(-TAIL_CHARS).toWellFormed(),
  } as const;
  const hasFailed = is_last && ending.exit_code !== 0 && ending.status !== 'lost';
  // A job that was lost is known to have lived until we last caught up with it, and not until we came back.
  const lived = is_last || more ? sql`seconds` : sql`greatest(0, extract(epoch from now() - started_at))`;

  const next = await ctx.commit(async (tx) => {
    const refused = await recordMetrics(tx, job.id, plan, metrics);
    if (head) {
      await tx.execute(sql`insert into experiment_logs (job_id, position, text)
        values (${job.id}, ${job.kept_chars}, ${head})`);
    }
    return (await tx.row<JobRow>(sql`update experiment_jobs
      set log_offset = log_offset + ${bytes.length}, carry = ${carry}, tail = ${ending.tail},
        log_chars = log_chars + ${text.length}, kept_chars = kept_chars + ${head.length},
        dropped = least(dropped::bigint + ${dropped.length + refused}, 1e9), status = ${ending.status},
        exit_code = ${ending.exit_code}, signature = ${hasFailed ? signatureOf(ending) : null},
        seconds = ${'seconds' in state ? state.seconds : lived}
      where id = ${job.id} returning *`))!;
  });

  showInTerminal(ctx, head);
  if (job.log_chars === job.kept_chars && next.log_chars > next.kept_chars) {
    ctx.log("The output is too long to keep whole. Its end stays live on the experiment's page.", 'warning');
  }
  if (job.dropped === 0 && next.dropped > 0) {
    const cause = dropped[0]
      ? `it must be JSON, with a name and a finite number as its value: ${dropped[0].slice(0, 300)}`
      : `a job may have ${MAX_SERIES_IN_JOB} pairs of a metric and a condition.`;
    ctx.log(`A metric line was dropped, since ${cause}`, 'warning');
  }
  return next;
}
