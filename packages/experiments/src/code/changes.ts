// What a model may do to the code. A refusal goes back to it, so each says what would be accepted.
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { isInsidePath } from '../places/index.ts';
import type { Code, Written } from './code.ts';

export const RUN_SCRIPT = 'run.sh';
export const REQUIREMENTS = 'requirements.txt';
const MAX_WRITTEN_CHARS = 2_000_000;

const Path = z
  .string()
  .max(200)
  .refine(isInsidePath, "must be a relative path that stays in the experiment's folder, such as src/train.py");

const Changes = z.object({
  summary: z.string().trim().min(1).max(1000).describe('What this version does differently, in a sentence or two'),
  files: z
    .array(z.object({ path: Path, content: z.string() }))
    .max(50)
    .default([])
    .describe('New files, and files to replace whole'),
  edits: z
    .array(z.object({ path: Path, find: z.string().min(1), replace: z.string() }))
    .max(100)
    .default([])
    .describe('`find` must occur exactly once in the file'),
  remove: z.array(Path).max(100).default([]),
});

export interface Version {
  summary: string;
  code: Code;
}

async function apply(base: Code, { files, edits, remove }: z.output<typeof Changes>): Promise<Code | string> {
  let code = base.with([
    ...remove.map((path): Written[number] => [path, null]),
    ...files.map(({ path, content }): Written[number] => [path, content.replaceAll('\r\n', '\n')]),
  ]);
  for (const { path, find, replace } of edits) {
    const parts = (await code.text(path))?.split(find);
    if (!parts) return `There is no text file ${path} to edit.`;
    if (parts.length !== 2) return `This occurs ${parts.length - 1} times in ${path}, not once:\n${find}`;
    code = code.with([[path, parts.join(replace)]]);
  }
  return code;
}

async function problemWith(code: Code): Promise<string | undefined> {
  const missing = [RUN_SCRIPT, REQUIREMENTS].find((path) => !code.has(path));
  if (missing) return `There must be a file ${missing}.`;
  const script = (await code.text(RUN_SCRIPT)) ?? '';
  if (!/--smoke|\$\{?[@*1]/.test(script)) return `${RUN_SCRIPT} must act on --smoke, or pass its arguments on.`;
  const { paths } = code;
  const folders = new Set(paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))));
  const both = paths.find((path) => folders.has(path));
  if (both) return `${both} cannot be both a file and a folder.`;
  const size = sumBy(code.written, ([, text]) => text?.length ?? 0);
  return size > MAX_WRITTEN_CHARS ? 'The written files may have at most 2 MB in all.' : undefined;
}

/** A model's changes to `base`, as the version that they lead to. */
export const changesTo = (base: Code): z.ZodType<Version> =>
  Changes.transform(async (changes, context) => {
    const code = await apply(base, changes);
    const problem = typeof code === 'string' ? code : await problemWith(code);
    if (problem) context.addIssue({ code: 'custom', message: problem });
    return { summary: changes.summary, code: code as Code };
  });
