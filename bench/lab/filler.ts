import type pg from 'pg';
import { raw, type Sql, sql } from '#db';

/** The id of the `n`th generated record of a sort. As with real ids, a later one is greater. */
export const ID_FUNCTION = sql`create function nth(sort text, n bigint) returns uuid immutable language sql as $$
  select (lpad(to_hex(1700000000000 + n * 1000), 12, '0') || '7' || substr(md5(sort), 1, 3)
    || '8' || substr(md5(sort || n::text), 1, 15))::uuid $$`;

/** A seeded draw from 0 to just before `count`, the same whenever it is made for that row `n`. */
export const draw = (purpose: string, count: number | string, n = 'n'): string =>
  `((hashint8extended(${n}, hashtext('${purpose}')) & 2147483647) % (${count}))::int`;

export const oneOf = (purpose: string, values: string[]): string =>
  `(array['${values.join("', '")}'])[1 + ${draw(purpose, values.length)}]`;

export const rowsUpTo = (count: number): string => `generate_series(0, ${Math.ceil(count) - 1}) n`;

/** SQL expressions by column. */
type Columns = Record<string, string>;

/** Writes many rows, on one connection with its temporary tables. Its SQL is all the benchmark's own text. */
export class Filler {
  readonly #client: pg.Client;

  constructor(client: pg.Client) {
    this.#client = client;
  }

  async run<Row>(statement: string | Sql): Promise<Row[]> {
    const { text, values } = typeof statement === 'string' ? raw(statement) : statement;
    return (await this.#client.query(text, values)).rows as Row[];
  }

  async insert(table: string, from: string, columns: Columns): Promise<void> {
    await this.run(`insert into ${table} ("${Object.keys(columns).join('", "')}")
      select ${Object.values(columns).join()} from ${from}`);
  }

  /** Copies the rows of `table` that `from` calls `original`, with some columns changed. */
  async copy(table: string, from: string, changes: Columns): Promise<void> {
    const columns = await this.run<{ name: string }>(sql`select column_name as name from information_schema.columns
      where table_schema = 'public' and table_name = ${table} and coalesce(column_default, '') not like 'nextval%'`);
    const kept = Object.fromEntries(columns.map(({ name }) => [name, `original."${name}"`]));
    await this.insert(table, from, { ...kept, ...changes });
  }

  /** Building an index once is many times quicker than keeping it up to date. */
  async withoutIndexes(tables: string[], fill: () => Promise<void>): Promise<void> {
    const indexes = await this.run<{ name: string; definition: string }>(sql`
      select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
      from pg_index where indrelid = any (${tables}::regclass[]) and not indisunique`);
    for (const { name } of indexes) await this.run(`drop index ${name}`);
    await fill();
    for (const { definition } of indexes) await this.run(definition);
  }
}
