import { createReadStream } from 'node:fs';
import { copyFile, mkdir, mkdtempDisposable, realpath, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Diagnostic } from '#contract';
import { isWithin } from '#experiments';
import { readDiagnostics } from './diagnostics.ts';
import { DRIVERS } from './drivers.ts';
import { inUtf8 } from './encoding.ts';
import { engineFor } from './engine.ts';
import { findTex, type Installation } from './installation.ts';
import { Stopped } from './supervise.ts';

const TIME_LIMIT_SECONDS = 120;
const MAX_LOG_BYTES = 2 ** 20;
/** Settings and programs that TeX would take from the folder, and what an earlier run left there. */
const NOT_COPIED = /(?:^|\/)(?:latexmkrc|texmf\.cnf|biber\.conf)$|\.(?:fmt|aux|fls|fdb_latexmk|log|blg|xdv|bcf)$/i;
/** Any other main file is compiled under `PLAIN_NAME`, since the programs read more into a name. */
const IS_PLAIN = /^\w[\w-]*\.tex$/;
const PLAIN_NAME = 'astrolabe-main';

export interface Compilation {
  main_file: string;
  /** By path in the manuscript: where the file is stored, or its content. */
  files: Map<string, string | Uint8Array>;
  /** Those that are text, to place errors in. */
  texts: Map<string, string>;
  trial?: boolean;
  hidden?: string[];
  seconds?: number;
  signal?: AbortSignal;
  /** By default, the best that is installed. */
  tex?: Installation;
}

export interface Compiled {
  /** Only when there was no error, and it was no trial. */
  pdf: Buffer | null;
  pages: number | null;
  diagnostics: Diagnostic[];
  log: string;
}

const unplaced = (message: string): Diagnostic => ({ severity: 'error', file: null, line: null, message });

/** Empty unless it is a plain file of the folder: a link made in the sandbox would lead elsewhere out here. */
async function readOutput(folder: string, path: string, end = Infinity): Promise<Buffer> {
  const real = await realpath(join(folder, path)).catch(() => undefined);
  const is_plain = real && isWithin(folder, real) && (await stat(real)).isFile();
  return is_plain ? buffer(createReadStream(real, { end })) : Buffer.alloc(0);
}

async function lay(folder: string, files: Compilation['files']): Promise<void> {
  for (const [path, content] of files) {
    const target = join(folder, path);
    await mkdir(dirname(target), { recursive: true });
    await (typeof content === 'string' ? copyFile(content, target) : writeFile(target, content));
  }
}

/** Compiles in a folder that is thrown away. Throws only where TeX is not installed, or on `signal`. */
export async function compileTex(compilation: Compilation): Promise<Compiled> {
  const { main_file, texts, trial = false, hidden = [], seconds = TIME_LIMIT_SECONDS } = compilation;
  const engine = engineFor(texts.get(main_file) ?? '');
  const tex = compilation.tex ?? (await findTex(engine));
  const { dir: cwd, base, name: own_name } = posix.parse(main_file);
  const name = IS_PLAIN.test(base) ? own_name : PLAIN_NAME;
  const beside = (stem: string, extension: string): string => posix.join(cwd, `${stem}.${extension}`);

  const files = new Map([...compilation.files, ...inUtf8(texts)].filter(([path]) => !NOT_COPIED.test(path)));
  const listed = files.get(beside(own_name, 'bbl'));
  if (listed) files.set(beside(name, 'bbl'), listed);
  files.set(beside(name, 'tex'), files.get(main_file)!).delete(beside(name, 'pdf'));
  const has_bib = files.keys().some((path) => path.endsWith('.bib')) || !listed;
  await using scratch = await mkdtempDisposable(join(await realpath(tmpdir()), 'astrolabe-tex-'));
  const folder = scratch.path;
  await lay(folder, files);

  const deadline = AbortSignal.timeout(seconds * 1000);
  const signal = AbortSignal.any([deadline, ...(compilation.signal ? [compilation.signal] : [])]);
  const job = { tex, engine, folder, cwd, name, has_bib, trial, hidden, seconds, signal };
  const outcome = await DRIVERS[tex.driver](job).catch((error: unknown) => {
    if (error instanceof Stopped) return error;
    if (error !== deadline.reason) throw error;
    return new Stopped(`TeX was stopped after ${seconds} seconds. A macro may be calling itself for ever.`);
  });
  // Nothing that a stopped run wrote is shown.
  if (outcome instanceof Stopped) return { pdf: null, pages: null, diagnostics: [unplaced(outcome.message)], log: '' };

  function own(called: string): string | undefined {
    const bare = called.replaceAll('"', '').replace(/^\/work\//, '');
    const paths = [posix.join(cwd, bare), posix.join('.', bare)].flatMap((path) => [path, `${path}.tex`]);
    return paths.includes(beside(name, 'tex')) ? main_file : paths.find((path) => texts.has(path));
  }
  const readLog = async (extension: string): Promise<string> =>
    String(await readOutput(folder, beside(name, extension), MAX_LOG_BYTES)).replaceAll(folder, '/work');
  const log = await readLog('log');
  const diagnostics = readDiagnostics({ tex: log, bibtex: await readLog('blg') }, { texts, own });
  const whole = [log, outcome.output.replaceAll(folder, '/work')].join('\n');
  if (diagnostics[0]?.severity === 'error' || (trial && outcome.ok))
    return { pdf: null, pages: null, diagnostics, log: whole };
  const pdf = await readOutput(folder, beside(name, 'pdf'));
  if (!outcome.ok || pdf.length === 0) {
    const cause = log.includes('No pages of output') ? 'The document has no pages.' : 'TeX failed. The log says why.';
    return { pdf: null, pages: null, diagnostics: [unplaced(cause)], log: whole };
  }
  const pages = Number(/^Output written on .*\((\d+) pages?/m.exec(log)?.[1]) || null;
  return { pdf, pages, diagnostics, log: whole };
}
