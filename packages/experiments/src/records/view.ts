import { conflict, type Experiment, type ExperimentDetail, forbidden, isFinished, notFound } from '#contract';
import type { Page, Parsed } from '#contract';
import { type Db, empty, newestFirst, projectsOf, type Queries, sql, type Viewer } from '#db';
import { personOf } from '#engine';
import { joinedProject } from '#lab';
import { resultsOf, secondsUsed, soundReruns } from './results.ts';
import { loadExperiment, loadJobs, loadRounds } from './store.ts';

const SELECT = sql`select experiment.id, experiment.project_id, voyage_id, idea_id, title, host_name, best_round, best_score,
    stop_reason, experiment.created_at, plan -> 'primary_metric' as primary_metric, report is not null as has_report,
    ${personOf(sql`experiment.created_by`)} as creator,
    coalesce(run.status, case when report is null then 'cancelled' else 'done' end) as status, finish_reason,
    case when run.status = 'executing' then waiting_for end as waiting_for,
    (select count(*) from experiment_rounds where experiment_id = experiment.id) as round_count
  from experiments experiment left join voyage_runs run on run.id = voyage_id`;

export async function listExperiments(
  db: Queries,
  viewer: Viewer,
  project_id: string,
  query: Parsed<'GET /projects/:id/experiments', 'query'>,
): Promise<Page<Experiment>> {
  await joinedProject(db, viewer, project_id);
  const ofIdea = query.idea_id ? sql`and idea_id = ${query.idea_id}` : empty;
  return newestFirst(db, sql`${SELECT} where experiment.project_id = ${project_id} ${ofIdea}`, query);
}

/** The newest, for a task of the same topic. */
export const experimentsOf = async (db: Queries, project_id: string): Promise<Experiment[]> =>
  (await newestFirst<Experiment>(db, sql`${SELECT} where experiment.project_id = ${project_id}`, { limit: 200 })).items;

export async function visibleExperiment(db: Queries, viewer: Viewer, id: string): Promise<Experiment> {
  const experiment = await db.row<Experiment>(sql`${SELECT}
    where experiment.id = ${id} and experiment.project_id in (${projectsOf(viewer)})`);
  if (!experiment) throw notFound('experiment');
  return experiment;
}

async function detailOf(db: Queries, experiment: Experiment): Promise<ExperimentDetail> {
  const [row, jobs] = await Promise.all([loadExperiment(db, experiment.id), loadJobs(db, experiment.id)]);
  const { goal, settings, plan, figures, report } = row;
  const rounds = await loadRounds(db, row, jobs);
  const findings = row.findings ?? rounds.findLast(({ analysis }) => analysis)?.analysis!.hypotheses;
  const best = rounds.find(({ number }) => number === experiment.best_round)?.job;
  const reruns = plan ? soundReruns(jobs, experiment.best_round, plan) : [];
  return {
    ...experiment,
    goal,
    settings,
    plan,
    hypotheses: (plan?.hypotheses ?? []).map((statement, place) => ({
      id: `H${place + 1}`,
      statement,
      ...(findings?.[place] ?? { verdict: 'open', evidence: '' }),
    })),
    rounds,
    jobs,
    hours_used: secondsUsed(jobs) / 3600,
    seeds_run: reruns.length,
    results: plan && best ? resultsOf(reruns.length > 0 ? reruns : [best], plan) : [],
    figures: figures ?? [],
    report,
    can_delete: false,
  };
}

/** For a task of the same topic. */
export async function readExperiment(
  db: Queries,
  project_id: string,
  id: string,
): Promise<ExperimentDetail | undefined> {
  const experiment = await db.row<Experiment>(sql`${SELECT}
    where experiment.id = ${id} and experiment.project_id = ${project_id}`);
  return experiment && detailOf(db, experiment);
}

const mayDelete = async (db: Queries, viewer: Viewer, { id }: Experiment): Promise<boolean> =>
  (await db.execute(sql`select from experiments
    where id = ${id} and (created_by = ${viewer.id} or project_id in (${projectsOf(viewer, { owned: true })}))`)) > 0;

export async function showExperiment(db: Queries, viewer: Viewer, id: string): Promise<ExperimentDetail> {
  const experiment = await visibleExperiment(db, viewer, id);
  const can_delete = isFinished(experiment.status) && (await mayDelete(db, viewer, experiment));
  return { ...(await detailOf(db, experiment)), can_delete };
}

export async function deleteExperiment(db: Db, viewer: Viewer, id: string): Promise<void> {
  const experiment = await visibleExperiment(db, viewer, id);
  if (!isFinished(experiment.status)) throw conflict('VOYAGE_STILL_RUNNING', 'Cancel this task before deleting it.');
  if (!(await mayDelete(db, viewer, experiment))) {
    throw forbidden("Only the person who started an experiment, or the topic's owners, may delete it.");
  }
  await db.execute(sql`delete from experiments where id = ${id}`);
}
