import sql, { empty, type Sql } from 'sql-template-tag';
import type { z } from 'zod';
import { Id, invalid, type Page, type PageQuery } from '#contract';
import type { Queries } from './database.ts';

/** The position that a page starts after, or undefined on the first page. */
export function readCursor<Position>({ cursor }: PageQuery, position: z.ZodType<Position>): Position | undefined {
  if (!cursor) return undefined;
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalid({ field: 'cursor', message: 'must be the next_cursor of an earlier page' });
  }
}

/** Makes a page from a query that asked for `limit + 1` rows; the extra one only says that there are more. */
export function toPage<Row>(rows: Row[], { limit }: PageQuery, positionOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  if (rows.length <= limit) return { items, next_cursor: null };
  return { items, next_cursor: Buffer.from(JSON.stringify(positionOf(items.at(-1)!))).toString('base64url') };
}

/** A query for the rows that `newestFirst` makes a page from. */
export function newestOf(select: Sql, query: PageQuery): Sql {
  const after = readCursor(query, Id);
  return sql`select * from (${select}) listed ${after ? sql`where id < ${after}` : empty}
    order by id desc limit ${query.limit + 1}`;
}

/** Pages through the rows of a plain `select` by falling `id`. */
export async function newestFirst<Row extends { id: string }>(
  db: Queries,
  select: Sql,
  query: PageQuery,
): Promise<Page<Row>> {
  return toPage(await db.rows<Row>(newestOf(select, query)), query, ({ id }) => id);
}
