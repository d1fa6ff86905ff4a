import { EMBEDDING_STAGE } from '#contract';
import { type Queries, sql } from '#db';
import { type EmbedReply, loadRoutes, ModelGateway, type RouteChoice, type Routes } from '#models';
import type { Host } from '../context.ts';
import type { Scope } from '../kind.ts';
import { meterFor } from './meter.ts';

export const createGateway = ({ config }: Host): ModelGateway => new ModelGateway({ idle_ms: config.model.idle_ms });

/** A public library uses the lab's keys, a personal one its creator's, and a topic those of whoever started the task. */
export async function routesOf(host: Host, scope: Scope, db: Queries = host.db): Promise<Routes> {
  const choice = await db.row<RouteChoice>(sql`
    select provider_id, case when visibility = 'personal' then created_by end as user_id
    from libraries where id = ${scope.library_id}
    union all select provider_id, ${scope.created_by}::uuid from projects where id = ${scope.project_id}`);
  return loadRoutes(db, host.config, choice ?? { provider_id: null, user_id: null });
}

/** An embedding call outside any run, such as for a search query. Null when no embedding model is set. */
export async function embedFor(
  host: Host,
  payer: Scope,
  texts: string[],
  signal: AbortSignal,
): Promise<{ model: string; vectors: number[][] } | null> {
  const route = (await routesOf(host, payer)).embedding;
  if (!route) return null;
  const meter = meterFor<EmbedReply>({ db: host.db, payer, stage: EMBEDDING_STAGE, route, signal });
  const { vectors } = await host.use(createGateway).embed(route, texts, { signal, meter, queue: 'api' });
  return { model: route.model, vectors };
}
