import { hash } from 'node:crypto';
import { isUndefined, omitBy } from 'es-toolkit';
import type { z } from 'zod';
import { conflict, DEFAULT_STAGE, forbidden, invalid, notFound, type Voyage } from '#contract';
import {
  canSeeRun,
  managedLibraries,
  newId,
  prepared,
  projectsOf,
  type Queries,
  sql,
  toJson,
  type Tx,
  type Viewer,
} from '#db';
import { routesOf } from '../budget/models-of.ts';
import type { SkillSnapshot } from '../context.ts';
import type { Engine } from '../engine.ts';
import type { Kind, Scope } from '../kind.ts';
import { SKILLS_KEY } from '../store/checkpoints.ts';
import { selectVoyages } from './voyage-view.ts';

export interface Idempotency {
  key: string;
  /** What a repeat must match, in place of the parameters, which may draw on records that have changed since. */
  sent?: unknown;
}

export interface StartRequest<Params = unknown> {
  /** Null starts an unattended run, which never asks. */
  viewer: Viewer | null;
  /** For a script's task. It never asks, and as nobody would retry it, an error ends it as `failed`. */
  unattended?: boolean;
  project_id?: string | null;
  library_id?: string | null;
  goal: string;
  params: Params;
  /** Unless the kind's `admit` sets it. */
  max_tokens?: number | null;
  idempotency?: Idempotency;
}

export interface Origin {
  forked_from: string;
  copy(tx: Tx, id: string): Promise<void>;
}

interface NewRun extends Scope {
  id: string;
  goal: string;
  params: unknown;
  max_tokens: number | null;
  skills: SkillSnapshot[];
  unattended: boolean;
  forked_from: string | null;
  idempotency_key: string | null;
  request_hash: string | null;
}

export async function mayStart(db: Queries, kind: Kind, viewer: Viewer | null, scope: Scope): Promise<boolean> {
  if (kind.level === 'lab') return !viewer || viewer.role === 'admin';
  const who = viewer ?? { id: '', role: 'admin' };
  const allowed =
    kind.level === 'topic'
      ? sql`select from (${projectsOf(who)}) allowed(id) where id = ${scope.project_id}`
      : sql`select from (${managedLibraries(who)}) allowed(id) where id = ${scope.library_id}`;
  return (await db.execute(prepared(allowed))) > 0;
}

function refusal({ level }: Kind): Error {
  if (level === 'lab') return forbidden('Only an admin may start this task.');
  return level === 'topic' ? notFound('project', 'topic') : notFound('library');
}

const fingerprint = (request: unknown): string => hash('sha256', toJson(request));

/** The task that this very request has started before, if the viewer may still see it. */
export const startedWith = (db: Queries, viewer: Viewer, { key, sent }: Idempotency): Promise<Voyage | undefined> =>
  db.row(sql`${selectVoyages()} where run.created_by = ${viewer.id} and run.idempotency_key = ${key}
    and run.request_hash = ${fingerprint(sent)} and ${canSeeRun(viewer)}`);

async function startedBefore(db: Queries, run: NewRun): Promise<Voyage | undefined> {
  if (!run.idempotency_key) return undefined;
  const earlier = await db.row<{ id: string; request_hash: string }>(sql`select id, request_hash from voyage_runs
    where created_by = ${run.created_by} and idempotency_key = ${run.idempotency_key}`);
  if (!earlier) return undefined;
  if (earlier.request_hash !== run.request_hash) {
    throw conflict('IDEMPOTENCY_KEY_REUSED', 'This Idempotency-Key was already used for a different request.');
  }
  return db.row<Voyage>(sql`${selectVoyages()} where run.id = ${earlier.id}`);
}

/** Inserts nothing if a key is taken, or if the topic or library has just been trashed. */
function insertRun(db: Queries, kind: Kind, run: NewRun): Promise<Voyage | undefined> {
  const { id, project_id, library_id, created_by, skills } = run;
  return db.row<Voyage>(
    prepared(sql`with created as (
        insert into voyage_runs (id, kind, mode, goal, params, status, max_tokens, project_id, library_id, created_by,
          unattended, creator_steers, forked_from, exclusive_key, idempotency_key, request_hash, wake_at)
        select ${id}, ${kind.name}, ${kind.mode}, ${run.goal}, ${toJson(run.params)}, 'planning', ${run.max_tokens},
          ${project_id}, ${library_id}, ${created_by}, ${run.unattended}, ${kind.creator_steers ?? false}, ${run.forked_from},
          ${kind.exclusive?.key(run) ?? null}, ${run.idempotency_key}, ${run.request_hash}, now()
        where ${kind.level === 'lab'}
          or exists (select from projects where id = ${project_id} and trashed_at is null for share)
          or exists (select from libraries where id = ${library_id} and trashed_at is null for share)
        on conflict do nothing returning *),
      snapshot as (
        insert into voyage_checkpoints (run_id, key, position, value)
        select id, ${SKILLS_KEY}, 0, snapshot from created, (
          select json_agg(skill) as snapshot from (
            select json_array_elements(${toJson(skills)}) as skill
            union all
            select json_build_object('id', id, 'name', name, 'kind', kind, 'version', version, 'body', body, 'targets', targets)
            from project_skills enabled join skills on id = enabled.skill_id join skill_versions using (skill_id, version)
            where project_id = ${project_id} and kind <> 'workflow') chosen) taken
        where snapshot is not null)
      ${selectVoyages(sql`created`)}`),
  );
}

function parseParams(kind: Kind, params: unknown): z.output<Kind['params']> {
  const { data, error } = kind.params.safeParse(params);
  if (error) throw invalid(...error.issues.map(({ path, message }) => ({ field: path.join('.'), message })));
  return data;
}

export async function startRun(
  engine: Engine,
  kind: Kind,
  request: StartRequest,
  tx?: Tx,
  origin?: Origin,
): Promise<Voyage> {
  const { viewer, goal, project_id = null, library_id = null, max_tokens = null, idempotency } = request;
  const db = tx ?? engine.db;
  const scope = { project_id, library_id, created_by: (viewer?.id as string | undefined) ?? null };
  if (!(await mayStart(db, kind, viewer, scope))) throw refusal(kind);
  const params = parseParams(kind, request.params);
  const asked = {
    ...scope,
    id: newId(),
    goal,
    params,
    max_tokens,
    skills: [],
    unattended: request.unattended ?? !viewer,
    forked_from: origin?.forked_from ?? null,
    idempotency_key: idempotency?.key ?? null,
    request_hash: idempotency ? fingerprint(idempotency.sent ?? [kind.name, scope, params]) : null,
  };
  const earlier = await startedBefore(db, asked);
  if (earlier) return earlier;

  async function hasModel(stages: readonly string[] = [DEFAULT_STAGE]): Promise<boolean> {
    const routes = await routesOf(engine, scope, db);
    return stages.every((stage) => routes.chat(stage));
  }
  const admission = await kind.admit?.({ ...scope, host: engine, db, viewer, params, hasModel });
  const run: NewRun = { ...asked, ...omitBy(admission ?? {}, isUndefined) };

  async function create(within: Tx): Promise<Voyage | undefined> {
    const created = await insertRun(within, kind, run);
    if (!created) return undefined;
    await kind.started?.(within, run);
    await origin?.copy(within, run.id);
    within.afterCommit(() => announce(engine, created));
    return created;
  }
  let voyage: Voyage | undefined;
  if (tx) voyage = await create(tx);
  else if (kind.started || origin) voyage = await engine.db.transaction(create);
  else if ((voyage = await insertRun(db, kind, run))) announce(engine, voyage);

  voyage ??= await startedBefore(db, run);
  if (voyage) return voyage;
  if (!kind.exclusive || !(await mayStart(db, kind, viewer, scope))) throw refusal(kind);
  throw conflict(kind.exclusive.code, kind.exclusive.message);
}

function announce(engine: Engine, voyage: Voyage): void {
  const { id: voyage_id, project_id, status } = voyage;
  engine.wakeUps.send();
  engine.notices.hint(voyage, { type: 'voyage.status', data: { voyage_id, project_id, status } });
}
