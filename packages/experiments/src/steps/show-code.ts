import { sortBy, sumBy } from 'es-toolkit';
import { z } from 'zod';
import type { ActionContext } from '#engine';
import { counted, paragraphs } from '#literature';
import { estimateTokens } from '#models';
import type { Code } from '../code/code.ts';
import { instruct, type Instructions, type Material } from '../prompts/common.ts';
import { CHOOSE_FILES } from '../prompts/tasks.ts';

/** For the reply's schema, and for a refused reply that is sent back. */
const SHARE_FOR_CODE = 0.75;
const MAX_LISTED_FILES = 400;
/** No text of more bytes than this for each token can fit, so it need not be read. */
const MAX_BYTES_IN_TOKEN = 4;

const FileChoice = z.object({ read: z.array(z.string()).max(100) });

const depthOf = (path: string): number => path.split('/').length;

function listing(code: Code, paths: string[]): string {
  const listed = sortBy(
    paths.map((path) => ({ path })),
    [({ path }) => depthOf(path)],
  ).slice(0, MAX_LISTED_FILES);
  const lines = listed.map(({ path }) => `${path} (${code.size(path)} bytes)`);
  return [...lines, ...(paths.length > lines.length ? [`and ${paths.length - lines.length} more`] : [])].join('\n');
}

/** Whole files, in this order, as far as they fit. */
async function fitting(code: Code, paths: string[], tokens: number): Promise<Map<string, string>> {
  const shown = new Map<string, string>();
  let room = tokens;
  for (const path of new Set(paths)) {
    if (!code.isText(path) || code.size(path) > room * MAX_BYTES_IN_TOKEN) continue;
    const text = `=== ${path} ===\n${await code.text(path)}`;
    const cost = estimateTokens(text);
    if (cost > room) continue;
    room -= cost;
    shown.set(path, text);
  }
  return shown;
}

/** A prompt with the code. Where that is too much for the model's context, the model says which files it needs. */
export async function withCode(
  ctx: ActionContext,
  stage: string,
  code: Code,
  task: string,
  material: Material,
): Promise<Instructions> {
  const { paths } = code;
  const texts = paths.filter((path) => code.isText(path));
  const bare = instruct(ctx, task, { ...material, files: listing(code, paths) });
  // In steps, so that a suggestion made meanwhile seldom changes the prompt, and with it the reply to replay.
  const free = Math.floor((await ctx.promptRoom(stage)) / 2000) * 2000 - sumBy(Object.values(bare), estimateTokens);
  const room = free * SHARE_FOR_CODE;
  let shown = await fitting(code, texts, room);
  if (shown.size < texts.length) {
    const question = { ...bare, system: paragraphs(CHOOSE_FILES, `The task:\n${task}`) };
    const { read } = await ctx.model.object(stage, FileChoice, question);
    shown = await fitting(code, [...read, ...texts.filter((path) => code.wasWritten(path))], room);
    ctx.log(
      `The code is too large for the model's context. It reads ${shown.size} of ${counted(texts.length, 'file')}.`,
    );
  }
  const others = paths.filter((path) => !shown.has(path));
  return instruct(ctx, task, { ...material, code: paragraphs(...shown.values()), other_files: listing(code, others) });
}
