import { z } from 'zod';
import { cite, citedKeys, type Shelf } from '#ideas';
import { PageNumber, paragraphs, readPart } from '#literature';
import { clipToTokens, defineTool, type Tool, ToolError } from '#models';
import type { Folder } from '../folder.ts';
import { unknownKeysNote } from '../prompts.ts';

const path = z.string().describe('Such as report.md');

export function fileTools(folder: Folder, shelf: Shelf, tokens: number): Tool[] {
  /** Told at once, since a later search would give a made-up key to some other paper. */
  function checked(outcome: string, written: string): string {
    const unknown = citedKeys(written).filter((key) => !shelf.get(key));
    return clipToTokens(paragraphs(outcome, unknown.length > 0 ? unknownKeysNote(cite(unknown)) : ''), tokens);
  }

  const write = defineTool({
    name: 'write_file',
    description: 'Writes a text file of this task, replacing any of that path. With `append`, adds to its end.',
    params: z.object({ path, content: z.string(), append: z.boolean().optional() }),
    async run({ path, content, append }) {
      const start = append && folder.has(path) ? await folder.read(path) : '';
      return checked(folder.write(path, start + content), content);
    },
  });
  const edit = defineTool({
    name: 'edit_file',
    description: 'Replaces a passage that occurs exactly once in a file.',
    params: z.object({ path, old_text: z.string().min(1), new_text: z.string() }),
    async run({ path, old_text, new_text }) {
      const parts = (await folder.read(path)).split(old_text);
      if (parts.length !== 2) throw new ToolError(`old_text occurs ${parts.length - 1} times, and must occur once.`);
      return checked(folder.write(path, parts.join(new_text)), new_text);
    },
  });
  const read = defineTool({
    name: 'read_file',
    description: 'Reads a file of this task.',
    params: z.object({ path, page: PageNumber }),
    run: async ({ path, page }) => readPart(await folder.read(path), { page }, tokens) || 'The file is empty.',
  });
  const list = defineTool({
    name: 'list_files',
    description: 'Lists the files of this task.',
    params: z.object({ page: PageNumber }),
    run: async ({ page }) => readPart(folder.list(), { page }, tokens) || 'There are no files yet.',
  });
  return [write, edit, read, list];
}
