import { hash } from 'node:crypto';
import { glob, readFile } from 'node:fs/promises';
import { basename, delimiter, isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { confined, isWithin, SYSTEM_PATH } from '#experiments';
import { FONT_ADVICE } from './diagnostics.ts';
import type { Installation, TexEngine } from './installation.ts';
import { Stopped, supervise } from './supervise.ts';

const MAX_PASSES = 5;
const TEX_OPTIONS = ['-no-shell-escape', '-interaction=nonstopmode', '-file-line-error'];
const WITHOUT_PDF = { pdflatex: '-draftmode', xelatex: '-no-pdf', lualatex: '-draftmode' };

export interface Job {
  tex: Installation;
  engine: TexEngine;
  folder: string;
  /** The folder of the main file, within `folder`. */
  cwd: string;
  /** The main file without `.tex`. */
  name: string;
  has_bib: boolean;
  /** One pass, which finds errors, but leaves references open and gives no PDF. */
  trial: boolean;
  /** Folders that TeX must not see, wherever they are. */
  hidden: string[];
  seconds: number;
  signal: AbortSignal;
}

type Outcome = Awaited<ReturnType<typeof supervise>>;

/** Like Overleaf, it finds files beside the main file and from the top of the manuscript. */
function environment({ tex }: Job, top: string): Record<string, string> {
  const search = ['.', top, ''].join(delimiter);
  return {
    PATH: [...tex.bin, SYSTEM_PATH].join(delimiter),
    TEXINPUTS: search,
    BIBINPUTS: search,
    BSTINPUTS: search,
    shell_escape: 'f',
    openout_any: 'p',
    max_print_line: '100000',
    MKTEXFMT: '0',
    MKTEXTEX: '0',
  };
}

/** The limit on processor time ends TeX even where nothing is left to kill it. */
const limited = ({ seconds }: Job, command: string[]): string[] => [
  '/bin/sh',
  '-c',
  `ulimit -c 0 && ulimit -t ${Math.ceil(seconds) + 1} && exec "$@"`,
  'sh',
  ...command,
];

function inBubblewrap(job: Job, command: string[], readable: string[], env: Record<string, string>): Promise<Outcome> {
  const { tex, folder, cwd, hidden, signal } = job;
  const visible = [...tex.bin, ...tex.trees, '/var/cache/fontconfig', ...readable];
  const args = confined(
    { folder, cwd, hidden, detached: true, readable: visible, env: { ...environment(job, '/work'), ...env } },
    limited(job, command),
  );
  return supervise(['bwrap', ...args], { folder, cwd: folder, env: { PATH: SYSTEM_PATH }, signal });
}

function latexmk(job: Job): Promise<Outcome> {
  const { engine, name, has_bib, trial } = job;
  if (trial) return inBubblewrap(job, [engine, WITHOUT_PDF[engine], ...TEX_OPTIONS, `${name}.tex`], [], {});
  // It would hand file names from the manuscript to a shell, for kpsewhich.
  const options = ['-norc', '-e', '$kpsewhich = "NONE"', has_bib ? '-bibtex' : '-bibtex-'];
  const mode = { pdflatex: '-pdf', xelatex: '-pdfxe', lualatex: '-pdflua' }[engine];
  return inBubblewrap(job, ['latexmk', ...options, mode, ...TEX_OPTIONS, `${name}.tex`], [], {});
}

/** The sandbox has no network, so Tectonic has the packages that it has fetched before. */
function tectonic(job: Job): Promise<Outcome> {
  const { cache, config } = envPaths('Tectonic', { suffix: '' });
  const options = [
    '--untrusted',
    '--only-cached',
    '--keep-logs',
    '--keep-intermediates',
    ...(job.trial ? ['--reruns', '0'] : []),
  ];
  const env = { XDG_CACHE_HOME: join(cache, '..'), XDG_CONFIG_HOME: join(config, '..') };
  return inBubblewrap(job, ['tectonic', ...options, `${job.name}.tex`], [cache, config], env);
}

async function auxiliaries(folder: string): Promise<string> {
  const paths = await Array.fromAsync(glob('**/*.{aux,bbl,toc,out}', { cwd: folder }));
  return (await Promise.all(paths.sort().map((path) => readFile(join(folder, path), 'latin1').catch(() => '')))).join(
    '',
  );
}

/**
 * Without a sandbox. Some of TeX's commands ignore `openin_any`, so its own trace of every file that it opens is
 * watched too. Not by latexmk, which passes names from the manuscript to a shell.
 */
async function pdflatex(job: Job): Promise<Outcome> {
  const { tex, folder, name, has_bib, trial, signal } = job;
  const cwd = join(folder, job.cwd);
  const limits = { openin_any: 'p', KPATHSEA_DEBUG: '4', MKTEXPK: '0', MKTEXTFM: '0', MKTEXMF: '0' };
  const env = { ...environment(job, folder), ...limits, HOME: '/dev/null' };
  let is_traced = false;

  function audit(line: string): string | undefined {
    const [, path, handle] = /kdebug:fopen\((.*), \w+\) => (\S+)$/.exec(line) ?? [];
    if (!path || /^(?:0x)?(?:0|\(nil\))$/.test(handle!)) return undefined;
    is_traced = true;
    if (isWithin(folder, resolve(cwd, path))) return undefined;
    const is_installed = tex.trees.some((tree) => isWithin(tree, path)) || basename(path) === 'texmf.cnf';
    if (is_installed && isAbsolute(path) && !path.includes('/../')) return undefined;
    return 'TeX was stopped, since it opened a file outside the manuscript.';
  }
  async function run(...command: string[]): Promise<Outcome> {
    const outcome = await supervise(limited(job, command), { folder, cwd, env, signal, audit });
    if (!is_traced) throw new Stopped('This TeX does not say which files it opens. Install bubblewrap on the server.');
    // While it is traced, pdfTeX aborts without saying which font or picture it could not embed.
    if (outcome.crashed) throw new Stopped(`A picture is damaged, or a font is not installed. ${FONT_ADVICE}`);
    return outcome;
  }

  const options = [...TEX_OPTIONS, '-no-parse-first-line', ...(trial ? [WITHOUT_PDF.pdflatex] : [])];
  for (let pass = 1, before = ''; ; pass++) {
    let outcome = await run('pdflatex', ...options, `${name}.tex`);
    if (!outcome.ok || trial) return outcome;
    const written = await auxiliaries(folder);
    if (pass === 1 && has_bib && written.includes('\\bibdata') && written.includes('\\citation')) {
      outcome = await run('bibtex', name);
    }
    const after = hash('sha256', written);
    if (!outcome.ok || after === before || pass === MAX_PASSES) return outcome;
    before = after;
  }
}

export const DRIVERS = { latexmk, tectonic, pdflatex };
