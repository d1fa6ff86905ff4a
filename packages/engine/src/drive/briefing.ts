// What the engine adds to an action's prompts: the skills' guidance, the last diagnosis and people's suggestions.
import { prepared, type Queries, sql } from '#db';
import type { ChatRequest } from '#models';
import type { SkillSnapshot } from '../context.ts';

const MAX_SUGGESTION_CHARS = 12_000;
const HEADINGS: Record<string, string> = { guidance: 'Guidance', rubric: 'Rubric' };

export interface Suggestions {
  texts: string[];
  /** More than `texts` holds when the earliest do not fit. */
  total: number;
}

export async function readSuggestions(db: Queries, run_id: string): Promise<Suggestions> {
  const rows = await db.rows<{ text: string; total: number }>(
    prepared(sql`select text, total from (
      select seq, text, count(*) over () as total, sum(length(text)) over (order by seq desc) as chars
      from voyage_messages where run_id = ${run_id} and role = 'user' and text <> '') said
    where chars <= ${MAX_SUGGESTION_CHARS} order by seq`),
  );
  return { texts: rows.map(({ text }) => text), total: rows[0]?.total ?? 0 };
}

export function writeBriefing(skills: SkillSnapshot[], diagnosis: string | null, suggestions: string[]): string {
  const parts = skills.flatMap(({ kind, name, body }) =>
    HEADINGS[kind] ? `${HEADINGS[kind]} "${name}":\n${body}` : [],
  );
  if (diagnosis) parts.push(`The last attempt at this step failed. Avoid its fault:\n${diagnosis}`);
  if (suggestions.length > 0) {
    const list = suggestions.map((text) => `- ${text}`).join('\n');
    parts.push(`The researchers who follow this task ask the following, latest last. Heed what applies here:\n${list}`);
  }
  return parts.join('\n\n');
}

export function withBriefing(request: ChatRequest, briefing: string): ChatRequest {
  if (!briefing) return request;
  const [first, ...rest] = request.messages;
  const [content, others] =
    first?.role === 'system' ? [`${first.content}\n\n${briefing}`, rest] : [briefing, request.messages];
  return { ...request, messages: [{ role: 'system', content }, ...others] };
}
