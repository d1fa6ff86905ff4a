import { harmless, oneLine } from './text.ts';

export interface Printing {
  json?: true;
}

const { stdout } = process;

// The reader has had enough, as `head` does. Shells report a program that SIGPIPE ended with this code.
for (const stream of [stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(error.message);
    process.exit(error.code === 'EPIPE' ? 141 : 1);
  });
}

export const print = (text: string): void => void stdout.write(harmless(text).replace(/\n?$/, '\n'));

/** For what is not the command's result. */
export const note = (text: string): void => void process.stderr.write(`${harmless(text)}\n`);

export function report({ json }: Printing, result: unknown, text: string): void {
  print(json ? JSON.stringify(result, null, stdout.isTTY ? 2 : undefined) : text);
}

/** A file goes into a pipe as it is. */
export function printFile(content: string): void {
  if (stdout.isTTY) print(content);
  else stdout.write(content);
}

/** Aligned under headings in a terminal; in a pipe, only the rows, with tabs between the cells. */
export async function printList<Item>(
  options: Printing,
  items: Item[],
  columns: Record<string, (item: Item) => string>,
): Promise<void> {
  if (options.json) return report(options, items, '');
  if (items.length === 0) return note('There are none.');
  const rows = items.map((item) => Object.values(columns).map((cell) => oneLine(cell(item))));
  if (!stdout.isTTY) return print(rows.map((row) => row.join('\t')).join('\n'));
  const { table } = await import('./layout.ts');
  print(table([Object.keys(columns), ...rows], stdout.columns));
}
