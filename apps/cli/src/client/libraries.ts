import { openAsBlob } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { StartupError } from '#config/startup-error';
import type { ExportFormat, ImportEntry, Library, VoyageDetail } from '#contract';
import { summary } from './describe.ts';
import { EXIT } from './exit-codes.ts';
import { followStarted, headersOf, type Starting } from './follow.ts';
import { collect, libraries, libraryId, named } from './lookup.ts';
import { note, printFile, type Printing, printList, report } from './output.ts';
import { api } from './server.ts';
import { counted, oneLine } from './text.ts';

interface Creating extends Starting {
  statement?: string;
  keyword?: string[];
  category?: string[];
}

interface Building extends Creating {
  sync?: true;
  monthsBack?: number;
  maxPapers?: number;
  threshold?: number;
  citationDepth?: number;
  articles?: number;
}

const FORMATS: Record<string, ExportFormat> = { '.ris': 'ris', '.csv': 'csv' };

export async function list(options: Printing): Promise<void> {
  await printList(options, await libraries(), {
    ID: ({ id }) => id,
    PAPERS: ({ counts }) => `${counts.kept}`,
    NAME: ({ name }) => name,
  });
}

function hasDefinition({ definition }: Library, { statement = '', keyword = [], category = [] }: Creating): boolean {
  const plain = (...texts: string[][]): string =>
    JSON.stringify(texts.map((some) => some.map((text) => text.trim().toLowerCase())));
  const { keywords, categories } = definition;
  return plain([statement], keyword, category) === plain([definition.statement], keywords, categories);
}

/** The same command can be run again, but never changes the definition of a library that exists. */
async function findOrCreate(name: string, options: Creating): Promise<string> {
  const { statement, keyword: keywords, category: categories } = options;
  if (!statement && (keywords || categories)) throw new StartupError('--keyword and --category need --statement.');
  if (!statement) return libraryId(name);
  const managed = (await libraries(name)).filter(({ can_manage }) => can_manage);
  const existing = named(managed, 'library', name);
  if (existing && hasDefinition(existing, options)) return existing.id;
  if (existing) throw new StartupError(`"${name}" exists with another definition. Leave out --statement to use it.`);
  const { id } = await api('POST /libraries', { body: { name, definition: { statement, keywords, categories } } });
  note(`Created the library "${name}".`);
  return id;
}

export async function build(library: string, options: Building): Promise<void> {
  if (options.statement && !options.keyword && !options.category)
    throw new StartupError('A new library needs a --keyword or a --category to search arXiv by.');
  const params = { id: await findOrCreate(library, options) };
  const knobs = {
    months_back: options.monthsBack,
    max_papers: options.maxPapers,
    relevance_threshold: options.threshold,
    snowball_depth: options.citationDepth,
    compile_top_n: options.articles,
  };
  const body = { mode: options.sync ? 'incremental' : 'bootstrap', knobs } as const;
  const started = await api('POST /libraries/:id/ingest/run', { params, body, headers: headersOf(options) });
  await followStarted(started, options, async (task) => {
    const { name, counts } = await api('GET /libraries/:id', { params });
    report(options, task, `${summary(task)}\n"${oneLine(name)}" has ${counted(counts.kept, 'paper')}.`);
  });
}

async function openFile(path: string): Promise<File> {
  await access(path, constants.R_OK);
  if (!(await stat(path)).isFile()) throw new StartupError(`${path} is not a file. To import a folder, zip it.`);
  return new File([await openAsBlob(path)], basename(path));
}

const problemOf = ({ file, line, cause }: ImportEntry): string =>
  oneLine(`${file}${line === null ? '' : `:${line}`}: ${cause}`);

async function concludeImport(task: VoyageDetail, options: Printing): Promise<void> {
  const params = { id: task.id };
  const result = await api('GET /imports/:id', { params });
  const entries = await collect((paging) =>
    api('GET /imports/:id/entries', { params, query: { ...paging, outcome: 'unreadable' } }),
  );
  if (task.status === 'done' && entries.length > 0) process.exitCode = EXIT.partial;
  const counts = `${result.added} added, ${result.present} already there, ${result.unreadable} unreadable.`;
  const text = [summary(task), counts, ...entries.map(problemOf)].join('\n');
  report(options, { ...task, import: { ...result, unreadable_entries: entries } }, text);
}

export async function importFile(library: string, path: string, options: Creating): Promise<void> {
  const body = await openFile(path);
  const params = { id: await findOrCreate(library, options) };
  const started = await api('POST /libraries/:id/import', { params, body, headers: headersOf(options) });
  await followStarted(started, options, (task) => concludeImport(task, options));
}

export async function exportPapers(
  library: string,
  options: Printing & { format?: ExportFormat; output?: string },
): Promise<void> {
  const { output, format = FORMATS[extname(output ?? '').toLowerCase()] ?? 'bibtex' } = options;
  const download = await api('GET /libraries/:id/export', {
    params: { id: await libraryId(library) },
    query: { format },
  });
  // Whole, so that a download that breaks off replaces no file. `text()` would drop the byte order mark of a CSV.
  const text = Buffer.from(await download.arrayBuffer()).toString();
  if (output) {
    await writeFile(output, text);
    return report(options, { format, file: output }, `Wrote ${output}.`);
  }
  if (options.json) report(options, { format, text }, text);
  else printFile(text);
}
