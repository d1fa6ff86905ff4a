import type { Config } from '#config';
import { conflict, invalid, type KeyState, type ModelProvider, type NewProvider, notFound, type Page } from '#contract';
import { type Db, type Queries, sql, violatesUnique } from '#db';
import { decryptKey, encryptKey } from './keys.ts';
import type { StoredProvider } from './routes.ts';

type ProviderRow = StoredProvider & { created_at: string };

export function keyState({ secret }: Config, encrypted_key: string | null): KeyState {
  if (encrypted_key === null) return 'none';
  return decryptKey(secret, encrypted_key) === null ? 'unreadable' : 'set';
}

function withoutKey(config: Config, { encrypted_key, ...provider }: ProviderRow): ModelProvider {
  return { ...provider, key: keyState(config, encrypted_key) };
}

function explainTakenName(error: unknown): never {
  if (!violatesUnique(error)) throw error;
  throw conflict('PROVIDER_NAME_TAKEN', 'Another provider has this name. Choose a different one.');
}

/** Within a transaction, `lock` makes changes to one provider, its routes and its keys take turns. */
export async function findProvider(db: Queries, id: string, { lock = false } = {}): Promise<ProviderRow> {
  const provider = await db.row<ProviderRow>(
    sql`select * from providers where id = ${id} ${lock ? sql`for update` : sql``}`,
  );
  if (!provider) throw notFound('provider');
  return provider;
}

/** A lab has a handful of providers, so they make one page. */
export async function listProviders(db: Queries, config: Config): Promise<Page<ModelProvider>> {
  const rows = await db.rows<ProviderRow>(sql`select * from providers order by name`);
  return { items: rows.map((row) => withoutKey(config, row)), next_cursor: null };
}

export async function addProvider(db: Queries, config: Config, provider: NewProvider): Promise<ModelProvider> {
  const { api_key, ...fields } = provider;
  const encrypted_key = api_key ? encryptKey(config.secret, api_key) : null;
  return withoutKey(config, await db.orm.Provider.create({ ...fields, encrypted_key }).catch(explainTakenName));
}

/** A stored key is only ever sent to the server that it was entered for. */
export function changeProvider(
  db: Db,
  config: Config,
  id: string,
  { api_key, ...changes }: Partial<NewProvider>,
): Promise<ModelProvider> {
  return db.transaction(async (tx) => {
    const before = await findProvider(tx, id, { lock: true });
    const { name, base_url, concurrency } = { ...before, ...changes };
    if (new URL(base_url).origin !== new URL(before.base_url).origin) {
      if (before.encrypted_key && api_key === undefined) {
        throw invalid({ field: 'api_key', message: 'must be entered again, or removed, when the server changes' });
      }
      await tx.execute(sql`delete from user_keys where provider_id = ${id}`);
    }
    const encrypted_key = api_key === undefined ? before.encrypted_key : api_key && encryptKey(config.secret, api_key);
    const fields = { name, base_url, concurrency, encrypted_key };
    await tx.orm.Provider.where({ id }).updateFirst(fields).catch(explainTakenName);
    return withoutKey(config, { ...before, ...fields });
  });
}

/** The names of some of the topics and libraries that pin a provider, trashed ones included. */
export async function pinnersOf(db: Queries, id: string): Promise<string[]> {
  const rows = await db.rows<{ name: string }>(sql`select name from projects where provider_id = ${id}
    union all select name from libraries where provider_id = ${id} limit 5`);
  return rows.map(({ name }) => name);
}

export function deleteProvider(db: Db, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await findProvider(tx, id, { lock: true });
    const pinners = await pinnersOf(tx, id);
    if (pinners.length > 0) {
      const message = `This provider is pinned by ${pinners.map((name) => `"${name}"`).join(', ')}. Unpin it there first; look in the trash too.`;
      throw conflict('PROVIDER_PINNED', message);
    }
    await tx.execute(sql`delete from providers where id = ${id}`);
  });
}
