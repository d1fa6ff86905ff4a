import { z } from 'zod';
import type { LogLine, Page, PageQuery } from '#contract';
import { empty, type Queries, readCursor, sql, toPage, type Viewer } from '#db';
import { assertVisible } from './transition.ts';

const DOWNLOAD_BATCH = 2000;

interface Range {
  after: number;
  limit: number;
  until?: number;
  step_id?: string;
}

async function readLines(db: Queries, id: string, { after, limit, until, step_id }: Range): Promise<LogLine[]> {
  const rows = await db.rows<{ seq: number; type: string; data: Omit<LogLine, 'id' | 'event'> }>(sql`
    select seq, type, data from voyage_events where run_id = ${id} and seq > ${after} and type in ('log', 'llm_end')
    ${until === undefined ? empty : sql`and seq <= ${until}`} ${step_id ? sql`and data->>'step_id' = ${step_id}` : empty}
    order by seq limit ${limit}`);
  return rows.map(({ seq, type, data }) => ({ id: seq, event: type === 'log' ? 'log' : 'llm', ...data }));
}

export async function listLogs(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: PageQuery & { step_id?: string },
): Promise<Page<LogLine>> {
  await assertVisible(db, viewer, id);
  const range = { after: readCursor(query, z.int32()) ?? 0, limit: query.limit + 1, step_id: query.step_id };
  return toPage(await readLines(db, id, range), query, (line) => line.id);
}

/** Control characters in a model's output must not reach a terminal that shows the file. */
function asText({ at, level, stage, label, message }: LogLine): string {
  const source = stage ? [stage, label].filter(Boolean).join(': ') : level;
  return `${at} [${source}] ${message}`.replace(/[^\P{Cc}\n\t]/gu, '').replaceAll('\n', '\n    ');
}

export async function downloadLogs(
  db: Queries,
  viewer: Viewer,
  id: string,
  { format, until }: { format: 'text' | 'ndjson'; until?: number },
): Promise<AsyncIterable<string>> {
  await assertVisible(db, viewer, id);
  return (async function* () {
    for (let after = 0; ;) {
      const lines = await readLines(db, id, { after, until, limit: DOWNLOAD_BATCH });
      yield lines.map((line) => `${format === 'text' ? asText(line) : JSON.stringify(line)}\n`).join('');
      if (lines.length < DOWNLOAD_BATCH) return;
      after = lines.at(-1)!.id;
    }
  })();
}
