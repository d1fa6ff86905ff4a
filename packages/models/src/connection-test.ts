import type { Config } from '#config';
import {
  conflict,
  type ConnectionResult,
  type ConnectionTrial,
  DEFAULT_STAGE,
  EMBEDDING_STAGE,
  notFound,
} from '#contract';
import { type Queries, sql } from '#db';
import { ModelError } from './errors.ts';
import { ModelGateway, unmetered } from './gateway.ts';
import { toMessages } from './model.ts';
import type { KeyOwner } from './own-keys.ts';
import { findProvider } from './providers.ts';
import { environmentProvider, openProvider, unpricedRoute } from './routes.ts';
import type { Provider, Route } from './types.ts';

/** Long enough for a local server to load a model. */
const PATIENCE_MS = 60_000;
/** Leaves a reasoning model room to think. */
const REPLY_TOKENS = 256;

async function greet(route: Route, kind: ConnectionTrial['kind']): Promise<string> {
  const gateway = new ModelGateway({ retry: false, idle_ms: PATIENCE_MS / 2 });
  const options = { signal: new AbortController().signal, meter: unmetered, queue: 'test' };
  if (kind === 'embedding') {
    const { vectors } = await gateway.embed(route, ['Hello'], options);
    return `"${route.model}" answered with a vector of ${vectors[0]!.length} numbers.`;
  }
  const request = { messages: toMessages('Say OK.'), max_tokens: REPLY_TOKENS };
  const { usage } = await gateway.chat(route, request, options);
  return `"${route.model}" answered.${usage.estimated ? ' It reports no token counts, so they will be estimated.' : ''}`;
}

async function tryModel(
  config: Config,
  provider: Provider,
  { model, kind }: Omit<ConnectionTrial, 'provider_id'>,
): Promise<ConnectionResult> {
  const start = performance.now();
  const result = (ok: boolean, message: string): ConnectionResult => ({
    ok,
    message,
    latency_ms: Math.round(performance.now() - start),
  });
  try {
    return result(true, await greet(unpricedRoute(config, provider, model), kind));
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return result(false, error.message);
  }
}

export async function testConnection(db: Queries, config: Config, trial: ConnectionTrial): Promise<ConnectionResult> {
  const { provider_id } = trial;
  const provider = provider_id
    ? openProvider(config, await findProvider(db, provider_id))
    : environmentProvider(config);
  if (!provider) throw conflict('MODEL_NOT_CONFIGURED', 'The environment names no model server. Choose a provider.');
  return tryModel(config, provider, trial);
}

/** Never falls back to the lab's key, since no budget covers this call. */
export async function testOwnKey(
  db: Queries,
  config: Config,
  { user_id, provider_id }: KeyOwner,
): Promise<ConnectionResult> {
  const stored = await findProvider(db, provider_id);
  const own = await db.orm.UserKey.where({ user_id, provider_id }).first();
  if (!own) throw notFound('key');
  const route = await db.row<{ stage: string; model: string }>(sql`select stage, model from model_routes
    where provider_id = ${provider_id} order by stage <> ${DEFAULT_STAGE}, stage limit 1`);
  if (!route)
    throw conflict('MODEL_NOT_CONFIGURED', 'This provider has no model yet. Ask an admin to give it a route.');
  const provider = openProvider(config, { ...stored, encrypted_key: own.encrypted_key });
  return tryModel(config, provider, {
    model: route.model,
    kind: route.stage === EMBEDDING_STAGE ? 'embedding' : 'chat',
  });
}
