import pg from 'pg';
import { noteSocketError } from './errors.ts';
import { cleanJson, cleanText } from './text.ts';

const { builtins, getTypeParser } = pg.types;
const parseInstant = getTypeParser(builtins.TIMESTAMPTZ) as (text: string) => Date;

/** Hand-written SQL reads values as the ORM does and as they go on the wire. */
export const wireTypes = new pg.TypeOverrides();
wireTypes.setTypeParser(builtins.TIMESTAMPTZ, (text) => parseInstant(text).toISOString());
wireTypes.setTypeParser(builtins.DATE, String);
wireTypes.setTypeParser(builtins.INT8, Number);
wireTypes.setTypeParser(builtins.NUMERIC, Number);

const clean = (value: unknown): unknown =>
  typeof value === 'string' ? cleanText(value) : Array.isArray(value) ? value.map(clean) : value;

/** The ORM writes the JSON of a column itself, and marks it with a cast. */
const cleanAll = (text: string, values: unknown): unknown =>
  Array.isArray(values)
    ? values.map((value, at) =>
        typeof value === 'string' && value.includes('\\u') && text.includes(`$${at + 1}::json`)
          ? cleanJson(value)
          : clean(value),
      )
    : values;

/** Cleans every text parameter, whether it comes from the ORM or from our SQL, and owns up to its socket's errors. */
class CleaningClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.on('error', noteSocketError);
  }

  override query(query: unknown, ...rest: unknown[]): never {
    const config = query as { text?: string; values?: unknown };
    const text = config.text ?? (query as string);
    if (config.values) config.values = cleanAll(text, config.values);
    return super.query(...([query, ...rest.map((values) => cleanAll(text, values))] as [string])) as never;
  }
}

export interface PoolOptions {
  size?: number;
  /** PostgreSQL settings for each connection. */
  settings?: Record<string, string>;
}

export function createPool(url: string, { size = 10, settings }: PoolOptions = {}): pg.Pool {
  // The timeout keeps a frozen process from holding its locks. For queries of our size, neither compiling
  // nor starting further processes pays off. The default cost of a page read is a spinning disk's, and has whole tables
  // read where an index is quicker.
  const all = {
    idle_in_transaction_session_timeout: '10s',
    timezone: 'UTC',
    jit: 'off',
    max_parallel_workers_per_gather: '0',
    random_page_cost: '1.1',
    ...settings,
  };
  const pool = new pg.Pool({
    Client: CleaningClient,
    connectionString: url,
    max: size,
    connectionTimeoutMillis: 30_000,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    options: Object.entries(all)
      .map(([name, value]) => `-c ${name}=${value}`)
      .join(' '),
  });
  // A broken connection also fails the query that uses it, which is where it is handled.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
