import type { ExperimentFigure, ExperimentJob, ExperimentPlan, ExperimentRequest, Finding, Machine } from '#contract';
import type { Round } from '#contract';
import { type Queries, sql, type Tx } from '#db';
import type { Written } from '../code/code.ts';
import { scoreOf, succeeded } from './results.ts';

export interface ExperimentRow {
  id: string;
  code_id: string | null;
  goal: string;
  settings: ExperimentRequest;
  machine: Machine | null;
  plan: ExperimentPlan | null;
  /** What the approver of the compute wrote. */
  approval: string | null;
  /** The report's verdicts, which take the place of the last analysis'. */
  findings: Finding[] | null;
  figures: ExperimentFigure[] | null;
  report: string | null;
}

export const loadExperiment = async (db: Queries, id: string): Promise<ExperimentRow> =>
  (await db.row<ExperimentRow>(sql`select id, code_id, goal, settings, machine, plan, approval, findings, figures, report
    from experiments where id = ${id}`))!;

/** Oldest first. Nobody follows a job once its task has ended, and by then it has been stopped. */
export const loadJobs = (db: Queries, id: string): Promise<ExperimentJob[]> =>
  db.rows(sql`select job.id, name, command, round, seed, exit_code, dropped,
      case when job.status in ('waiting', 'running') and (run.id is null or run.finished_at is not null)
        then 'stopped' else job.status end as status,
      case when job.status = 'running' and run.id is not null
        then greatest(0, extract(epoch from coalesce(run.finished_at, now()) - job.started_at))::float8 else seconds end as seconds,
      (select coalesce(json_agg(final order by name, condition), '[]') from (
        select name, condition, step, value from experiment_series where job_id = job.id) final) as finals
    from experiment_jobs job left join voyage_runs run on run.id = experiment_id
    where experiment_id = ${id} order by job.id`);

export async function loadRounds(db: Queries, { id, plan }: ExperimentRow, jobs: ExperimentJob[]): Promise<Round[]> {
  const rounds = await db.rows<Omit<Round, 'job' | 'score'>>(sql`select number, parent, change, repairs, analysis
    from experiment_rounds where experiment_id = ${id} order by number`);
  return rounds.map((round) => {
    const own = jobs.filter(({ round: number, seed }) => number === round.number && seed === 0);
    // The first round's installation belongs to the set-up.
    const job =
      own.findLast(({ command }) => command === 'run') ??
      own.findLast((job) => job.command === 'install' && round.number > 1 && !succeeded(job));
    return { ...round, job: job ?? null, score: job && plan ? scoreOf(job, plan) : null };
  });
}

/** The texts that a model wrote, by round. */
export async function loadSources(db: Queries, id: string): Promise<Map<number, string[]>> {
  const rounds = await db.rows<{ number: number; written: Written }>(sql`select number, written from experiment_rounds
    where experiment_id = ${id}`);
  return new Map(rounds.map(({ number, written }) => [number, written.map(([, text]) => text ?? '')]));
}

export async function keepFile(tx: Tx, id: string, path: string, file_hash: string): Promise<void> {
  await tx.execute(sql`insert into experiment_files (experiment_id, path, file_hash) values (${id}, ${path}, ${file_hash})
    on conflict (experiment_id, path) do update set file_hash = excluded.file_hash`);
}

export async function figureHash(db: Queries, id: string, file: string): Promise<string | undefined> {
  const row = await db.row<{ file_hash: string }>(sql`select file_hash from experiment_files
    where experiment_id = ${id} and path = ${`figures/${file}`}`);
  return row?.file_hash;
}
