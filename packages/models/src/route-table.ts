import type { Config } from '#config';
import {
  DEFAULT_STAGE,
  EMBEDDING_STAGE,
  invalid,
  type ModelRoute,
  notFound,
  type RouteSettings,
  type RouteTable,
} from '#contract';
import { type Db, type Queries, sql } from '#db';
import { findProvider, pinnersOf } from './providers.ts';

export interface RouteAddress {
  /** The provider's. */
  id: string;
  stage: string;
}

const routable = (chatStages: readonly string[]): string[] => [DEFAULT_STAGE, EMBEDDING_STAGE, ...chatStages];

export async function showRoutes(db: Queries, config: Config, chatStages: readonly string[]): Promise<RouteTable> {
  const { base_url, name = null, embedding_name = null } = config.model;
  const routes = await db.rows<ModelRoute>(sql`select route.*, name as provider_name
    from model_routes route join providers on id = provider_id
    order by pinned_only, stage <> ${DEFAULT_STAGE}, stage, name`);
  return {
    routes,
    stages: routable(chatStages),
    environment: base_url ? { base_url, model: name, embedding_model: embedding_name } : null,
  };
}

/** The lab's earlier route for a stage goes, unless a topic or library that pins its provider still needs it. */
async function retireLabRoute(tx: Queries, stage: string): Promise<void> {
  const earlier = await tx.orm.ModelRoute.where({ stage, pinned_only: false }).first();
  if (!earlier) return;
  const route = tx.orm.ModelRoute.where({ stage, provider_id: earlier.provider_id });
  const isPinned = (await pinnersOf(tx, earlier.provider_id)).length > 0;
  await (isPinned ? route.updateFirst({ pinned_only: true }) : route.deleteFirst());
}

export async function setRoute(
  db: Db,
  { id, stage }: RouteAddress,
  settings: RouteSettings,
  chatStages: readonly string[],
): Promise<ModelRoute> {
  const stages = routable(chatStages);
  if (!stages.includes(stage)) throw invalid({ field: 'stage', message: `must be one of ${stages.join(', ')}` });
  if (stage !== EMBEDDING_STAGE && settings.max_output_tokens >= settings.context_tokens) {
    const message = 'must be less than the context size, which holds the prompt too';
    throw invalid({ field: 'max_output_tokens', message });
  }
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('model routes'))`);
    const { name } = await findProvider(tx, id, { lock: true });
    if (!settings.pinned_only) await retireLabRoute(tx, stage);
    await tx.orm.ModelRoute.where({ provider_id: id, stage }).deleteFirst();
    return { ...(await tx.orm.ModelRoute.create({ ...settings, provider_id: id, stage })), provider_name: name };
  });
}

export async function removeRoute(db: Queries, { id, stage }: RouteAddress): Promise<void> {
  if (!(await db.orm.ModelRoute.where({ provider_id: id, stage }).deleteFirst())) throw notFound('route');
}
