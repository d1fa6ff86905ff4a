import type { Config } from '#config';
import { DEFAULT_STAGE, EMBEDDING_STAGE } from '#contract';
import { type Queries, sql } from '#db';
import { decryptKey } from './keys.ts';
import type { Provider, Route } from './types.ts';

export interface Routes {
  chat(stage: string): Route | null;
  embedding: Route | null;
}

export interface RouteChoice {
  /** Whose own keys to use, where they have any. */
  user_id: string | null;
  /** The pinned provider. No other is then used. */
  provider_id: string | null;
}

export interface StoredProvider {
  id: string;
  name: string;
  base_url: string;
  encrypted_key: string | null;
  concurrency: number | null;
}

export function openProvider(config: Config, stored: StoredProvider): Provider {
  const { id, name, base_url, encrypted_key, concurrency } = stored;
  const api_key = encrypted_key && decryptKey(config.secret, encrypted_key);
  return { id, name, base_url, api_key, concurrency: concurrency ?? config.model.concurrency };
}

export function environmentProvider(config: Config): Provider | null {
  const { base_url, api_key = null, concurrency } = config.model;
  return base_url ? { id: 'environment', name: new URL(base_url).host, base_url, api_key, concurrency } : null;
}

/** A route with the environment's sizes. */
export function unpricedRoute(config: Config, provider: Provider, model: string): Route {
  const { context_tokens, max_output_tokens, vision } = config.model;
  return { provider, model, context_tokens, max_output_tokens, vision, input_price: null, output_price: null };
}

/** A stage takes its own route, else the default route, else the environment's. */
export async function loadRoutes(db: Queries, config: Config, { user_id, provider_id }: RouteChoice): Promise<Routes> {
  const rows = await db.rows<Omit<Route, 'provider'> & { stage: string; provider: StoredProvider }>(sql`
    select stage, model, context_tokens, max_output_tokens, vision, input_price, output_price,
      json_build_object('id', id, 'name', name, 'base_url', base_url, 'concurrency', concurrency,
        'encrypted_key', coalesce(own.encrypted_key, providers.encrypted_key)) as provider
    from model_routes route
    join providers on id = route.provider_id
    left join user_keys own on own.provider_id = id and own.user_id = ${user_id}
    where ${provider_id ? sql`id = ${provider_id}` : sql`not pinned_only`}`);
  const routes = new Map<string, Route>(
    rows.map(({ stage, provider, ...route }) => [stage, { ...route, provider: openProvider(config, provider) }]),
  );
  const environment = provider_id ? null : environmentProvider(config);
  const fromEnvironment = (model: string | undefined): Route | null =>
    environment && model ? unpricedRoute(config, environment, model) : null;
  const fallback = routes.get(DEFAULT_STAGE) ?? fromEnvironment(config.model.name);
  return {
    chat: (stage) => routes.get(stage) ?? fallback,
    embedding: routes.get(EMBEDDING_STAGE) ?? fromEnvironment(config.model.embedding_name),
  };
}
