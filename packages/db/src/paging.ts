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

/** Pages through the rows of a plain `select` by falling `id`. */
export async function newestFirst<Row extends { id: string }>(
  db: Queries,
  select: Sql,
  query: PageQuery,
): Promise<Page<Row>> {
  const after = readCursor(query, Id);
  const rows = await db.rows<Row>(sql`select * from (${select}) listed ${after ? sql`where id < ${after}` : empty}
    order by id desc limit ${query.limit + 1}`);
  return toPage(rows, query, ({ id }) => id);
}
