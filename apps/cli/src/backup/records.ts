// Records travel as COPY's text, which every version of PostgreSQL reads. The tables are whichever the database has.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { createPool, raw, sql, sqlOn, type SqlQueries } from '#db';
import type { Manifest } from './manifest.ts';

const PIECE_BYTES = 4 * 2 ** 20;
const NEWLINE = 10;
const SETTINGS = {
  idle_in_transaction_session_timeout: '0',
  statement_timeout: '0',
  search_path: 'public',
  datestyle: 'ISO',
  intervalstyle: 'postgres',
  extra_float_digits: '3',
};

const quote = pg.escapeIdentifier;
const listOf = (names: string[]): string => names.map(quote).join(', ');

/** One connection for moving a whole database. A transaction that is open when it is disposed is rolled back. */
export class Records implements AsyncDisposable {
  readonly db: SqlQueries;
  readonly #pool: pg.Pool;
  readonly #client: pg.PoolClient;

  static async open(url: string): Promise<Records> {
    const pool = createPool(url, { size: 1, settings: SETTINGS });
    return new Records(pool, await pool.connect());
  }

  private constructor(pool: pg.Pool, client: pg.PoolClient) {
    this.#pool = pool;
    this.#client = client;
    this.db = sqlOn(client);
  }

  /** Without what extensions own, or columns that compute themselves. */
  async tables(): Promise<Manifest['tables']> {
    const rows = await this.db.rows<{ name: string; columns: string[] }>(sql`
      select relname as name, array(select attname::text from pg_attribute
        where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns
      from pg_class class where relnamespace = 'public'::regnamespace and relkind = 'r'
        and not exists (select from pg_depend where classid = class.tableoid and objid = class.oid and deptype = 'e')
      order by relname`);
    return Object.fromEntries(rows.map(({ name, columns }) => [name, columns]));
  }

  async sequences(): Promise<Manifest['sequences']> {
    const rows = await this.db.rows<{ name: string; value: string }>(sql`select sequencename as name,
      last_value::text as value from pg_sequences where schemaname = 'public' and last_value is not null`);
    return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
  }

  async setSequences(values: Manifest['sequences']): Promise<void> {
    await this.db.execute(sql`select setval(to_regclass(quote_ident(key)), value::bigint)
      from json_each_text(${JSON.stringify(values)})`);
  }

  async lock(tables: string[], mode: 'access share' | 'access exclusive'): Promise<void> {
    await this.db.execute(raw(`lock ${listOf(tables)} in ${mode} mode`));
  }

  async hasRows(tables: string[]): Promise<boolean> {
    const anyRow = tables.map((table) => `exists (select from ${quote(table)})`).join(' or ');
    return (await this.db.execute(raw(`select where ${anyRow}`))) > 0;
  }

  /** In pieces that end with a row, since an archive must know an entry's size before its content. */
  async *read(table: string, columns: string[]): AsyncIterable<Buffer> {
    let [held, size]: [Buffer[], number] = [[], 0];
    const rows: AsyncIterable<Buffer> = this.#client.query(
      copyTo(`copy ${quote(table)} (${listOf(columns)}) to stdout`),
    );
    for await (const chunk of rows) {
      size += chunk.length;
      const end = size < PIECE_BYTES ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        yield Buffer.concat([...held, chunk.subarray(0, end)]);
        [held, size] = [[], chunk.length - end];
      }
      held.push(chunk.subarray(end));
    }
    if (size > 0) yield Buffer.concat(held);
  }

  /** Resolves to the number of rows. */
  async write(table: string, columns: string[], piece: AsyncIterable<Uint8Array>): Promise<number> {
    const rows = await buffer(piece);
    const copy = this.#client.query(copyFrom(`copy ${quote(table)} (${listOf(columns)}) from stdin`));
    await pipeline([rows], copy);
    return copy.rowCount;
  }

  /** Tables refer to each other in circles, and an index is quicker built at once. Resolves to a way to put them back. */
  async dropLinksAndIndexes(): Promise<() => Promise<void>> {
    const parts = await this.db.rows<{ drop: string; create: string }>(sql`
      select format('drop index %s', indexrelid::regclass) as drop, pg_get_indexdef(indexrelid) as create
      from pg_index join pg_class on oid = indrelid
      where relnamespace = 'public'::regnamespace and not indisunique and not indisexclusion
      union all select format('alter table %s drop constraint %I', conrelid::regclass, conname),
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
      from pg_constraint where connamespace = 'public'::regnamespace and contype = 'f'`);
    for (const { drop } of parts) await this.db.execute(raw(drop));
    return async () => {
      for (const { create } of parts) await this.db.execute(raw(create));
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#client.release(true);
    await this.#pool.end();
  }
}
