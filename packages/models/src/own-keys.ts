import type { Config } from '#config';
import { DEFAULT_STAGE, type ModelChoices } from '#contract';
import { type Db, type Queries, sql } from '#db';
import { encryptKey } from './keys.ts';
import { findProvider, keyState } from './providers.ts';
import { loadRoutes } from './routes.ts';

export interface KeyOwner {
  user_id: string;
  provider_id: string;
}

/** What any member may know of the lab's models: names, and no addresses. */
export async function modelChoices(db: Queries, config: Config, user_id: string): Promise<ModelChoices> {
  const lab = await loadRoutes(db, config, { user_id: null, provider_id: null });
  const providers = await db.rows<{ id: string; name: string; chat_model: string | null; own_key: string | null }>(sql`
    select id, name, route.model as chat_model, own.encrypted_key as own_key from providers
    left join model_routes route on route.provider_id = id and stage = ${DEFAULT_STAGE}
    left join user_keys own on own.provider_id = id and user_id = ${user_id}
    order by name`);
  return {
    chat_model: lab.chat(DEFAULT_STAGE)?.model ?? null,
    embedding_model: lab.embedding?.model ?? null,
    providers: providers.map((provider) => ({ ...provider, own_key: keyState(config, provider.own_key) })),
  };
}

export function setOwnKey(db: Db, config: Config, { user_id, provider_id }: KeyOwner, api_key: string): Promise<void> {
  return db.transaction(async (tx) => {
    await findProvider(tx, provider_id, { lock: true });
    await tx.execute(sql`insert into user_keys (user_id, provider_id, encrypted_key)
      values (${user_id}, ${provider_id}, ${encryptKey(config.secret, api_key)})
      on conflict (user_id, provider_id) do update set encrypted_key = excluded.encrypted_key`);
  });
}

export async function eraseOwnKey(db: Queries, { user_id, provider_id }: KeyOwner): Promise<void> {
  await db.orm.UserKey.where({ user_id, provider_id }).deleteFirst();
}
