import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import type { Readable } from 'node:stream';
import { sortBy } from 'es-toolkit';
import { ApiError, isManuscriptPath, isTexSource, type ManuscriptFile, isTexDocument } from '#contract';
import type { FileStore, Viewer } from '#db';
import { openZip, Unreadable, type ZipEntry } from '#literature';
import { withoutComments } from '../tex/comments.ts';
import type { Draft } from './facts.ts';
import { checkSize } from './limits.ts';
import { visibleManuscript } from './read.ts';
import { filesRead } from './sections.ts';
import { loadSnapshot, readText, storeFile, type Stores } from './versions.ts';

/** What compiling leaves behind. A `.bbl` stays: sources from arXiv have no other bibliography. */
const LEFTOVER = /\.(?:aux|log|blg|fls|fdb_latexmk|synctex(?:\.gz)?|out|toc|bcf|run\.xml|xdv)$|~$/i;

const MAX_WRAPPING = 500;
const LATIN = /(?<=\\usepackage\[)(?:latin[19]|ansinew|cp1252)(?=\]\{inputenc\})/;

export interface Upload {
  filename: string;
  stream: AsyncIterable<Uint8Array>;
}

const unreadable = (message: string): ApiError => new ApiError(400, 'UNREADABLE_UPLOAD', message);

/** Without the folders that hold everything. */
function unwrapped(entries: ZipEntry[]): ZipEntry[] {
  const first = entries[0]?.name.slice(0, MAX_WRAPPING) ?? '';
  const folders = Array.from(first.matchAll(/\//g), ({ index }) => first.slice(0, index + 1));
  const shared = folders.findLast((folder) => entries.every(({ name }) => name.startsWith(folder))) ?? '';
  return entries.map((entry) => ({ ...entry, name: entry.name.slice(shared.length) }));
}

async function storeEntries(store: FileStore, all: ZipEntry[]): Promise<ManuscriptFile[]> {
  checkSize(all);
  const files = new Map<string, ManuscriptFile>();
  for (const entry of unwrapped(all.filter(({ name }) => !LEFTOVER.test(name)))) {
    const path = posix.normalize(entry.name);
    const shown = `“${path.slice(0, 200)}”`;
    if (entry.is_link)
      throw new ApiError(400, 'UNSAFE_ZIP_PATH', `${shown} is a link. Put the file itself in the zip.`);
    if (!isManuscriptPath(path)) throw unreadable(`The name ${shown} is too long, or has a sign that TeX cannot take.`);
    if (files.has(path)) throw unreadable(`The zip has ${shown} twice.`);
    const bytes = await entry.bytes().catch((error: unknown) => {
      throw error instanceof Unreadable ? unreadable(`${shown}: ${error.message}`) : error;
    });
    files.set(path, await storeFile(store, path, bytes));
  }
  return [...files.values()];
}

/** Of the whole documents, the likeliest to be the paper rather than a figure, a letter or a manual. */
function mainFileOf(texts: Map<string, string>): string {
  const candidates = [...texts]
    .filter(([path]) => isTexDocument(path))
    .map(([path, text]) => ({ path, code: withoutComments(text) }))
    .filter(({ code }) => code.includes('\\begin{document}') || code.includes('\\documentclass'))
    .map((file) => ({ ...file, read: [...filesRead({ main_file: file.path, texts })] }));
  const [main] = sortBy(candidates, [
    ({ code }) => /\\documentclass(?:\[[^\]]*\])?\{(?:standalone|subfiles|beamer|letter)\}/.test(code),
    ({ path }) => candidates.some((other) => other.path !== path && other.read.includes(path)),
    ({ path }) => !/^(?:main|paper|ms|manuscript)\./i.test(posix.basename(path)),
    ({ path }) => path.split('/').length,
    ({ read }) => -read.map((path) => texts.get(path)).join('').length,
  ]);
  if (!main) throw unreadable('No .tex file here has \\documentclass. Upload the whole project, with its main file.');
  return main.path;
}

async function storeUpload(store: FileStore, { filename, stream }: Upload): Promise<ManuscriptFile[]> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'astrolabe-upload-'));
  const path = join(scratch.path, 'file');
  await writeFile(path, stream);
  if (/\.tex$/i.test(filename)) return [await storeFile(store, 'main.tex', await readFile(path))];
  if (/\.(?:pdf|docx?|gz|tgz|tar|rar|7z)$/i.test(filename))
    throw unreadable('Upload LaTeX sources: a zip, or one .tex file.');
  using zip = await openZip(path);
  return await storeEntries(store, zip.entries);
}

export async function readUpload(store: FileStore, upload: Upload): Promise<Draft> {
  const files = await storeUpload(store, upload);
  const texts = new Map<string, string>();
  for (const file of files) if (isTexSource(file.path)) texts.set(file.path, await readText(store, file));
  // The editor saves UTF-8, which would come out garbled in a manuscript that declares Latin-1.
  if (texts.values().some((text) => LATIN.test(withoutComments(text)))) {
    for (const [at, { path }] of files.entries()) {
      const text = texts.get(path)?.replace(LATIN, 'utf8');
      if (text === undefined) continue;
      texts.set(path, text);
      files[at] = await storeFile(store, path, text);
    }
  }
  return { files, texts, main_file: mainFileOf(texts) };
}

export async function exportManuscript(
  { db, files }: Stores,
  viewer: Viewer,
  id: string,
  version: number | undefined,
): Promise<{ filename: string; content: AsyncIterable<Uint8Array> }> {
  const manuscript = await visibleManuscript(db, viewer, id);
  const snapshot = await loadSnapshot(db, id, version ?? manuscript.version);
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const content = zip.outputStream as Readable;
  zip.on('error', (error: Error) => content.destroy(error));
  for (const { path, file_hash } of snapshot.files) zip.addFile(files.path(file_hash), path, { mode: 0o100644 });
  zip.end();
  return { filename: `${manuscript.title.slice(0, 80)} v${snapshot.version}.zip`, content };
}
