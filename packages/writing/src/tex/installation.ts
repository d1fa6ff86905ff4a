import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import { type ApiError, conflict } from '#contract';
import { bubblewrapFault } from '#experiments';

export type TexEngine = 'pdflatex' | 'xelatex' | 'lualatex';

export interface Installation {
  /** `latexmk` and `tectonic` run only in bubblewrap. Without it, `pdflatex` and `bibtex` are run directly. */
  driver: 'latexmk' | 'tectonic' | 'pdflatex';
  /** Where its programs are. */
  bin: string[];
  /** Where its packages, fonts and settings are. */
  trees: string[];
}

const TEX_LIVE = 'latexmk texlive-latex-recommended texlive-fonts-recommended lmodern';
const ENGINE_PACKAGES = { xelatex: 'texlive-xetex texlive-lang-chinese', lualatex: 'texlive-luatex' };

const refusal = (message: string): ApiError => conflict('TEX_NOT_INSTALLED', message);

function folderOf(program: string): string | undefined {
  return process.env.PATH?.split(delimiter).find((folder) => isAbsolute(folder) && existsSync(join(folder, program)));
}

async function treesOf(kpsewhich: string): Promise<string[]> {
  // Without a home, so that only what is installed for the whole machine is found.
  const { stdout } = await promisify(execFile)(kpsewhich, ['-expand-braces', '$TEXMF'], { env: { HOME: '/dev/null' } });
  const trees = stdout.trim().replaceAll('!!', '').split(delimiter);
  return trees.filter((tree) => isAbsolute(tree) && existsSync(tree));
}

/** A search starts two programs. No refusal is kept, so that TeX can be installed while the server runs. */
const found = new LRUCache<string, Installation, TexEngine>({
  max: 10,
  ttl: 60_000,
  fetchMethod: (_key, _stale, { context }) => lookForTex(context),
});

/** Refuses by naming what to install. */
export const findTex = (engine: TexEngine = 'pdflatex'): Promise<Installation> =>
  found.forceFetch(`${engine} ${process.env.PATH}`, { context: engine });

async function lookForTex(engine: TexEngine): Promise<Installation> {
  const [texLive, latexmk, tectonic] = [engine, 'latexmk', 'tectonic'].map(folderOf);
  const fault = await bubblewrapFault();
  if (texLive && ((latexmk && !fault) || engine === 'pdflatex')) {
    const own = dirname(realpathSync(join(texLive, engine)));
    const bin = [own, texLive, latexmk ?? own];
    return { driver: latexmk && !fault ? 'latexmk' : 'pdflatex', bin, trees: await treesOf(join(own, 'kpsewhich')) };
  }
  if (tectonic && !fault && engine !== 'lualatex') {
    return { driver: 'tectonic', bin: [dirname(realpathSync(join(tectonic, 'tectonic')))], trees: [] };
  }
  if (fault && (texLive ?? tectonic)) {
    throw refusal(
      `${texLive ? engine : 'Tectonic'} runs only in a sandbox. Install bubblewrap on the server. ${fault}`,
    );
  }
  const more = engine === 'pdflatex' ? '' : ` ${ENGINE_PACKAGES[engine]}`;
  throw refusal(`The server has no ${engine}. Install TeX Live (on Debian: ${TEX_LIVE}${more}), or Tectonic.`);
}

export async function checkTex(): Promise<{ ok: boolean; message: string; fix?: string }> {
  try {
    const { driver } = await findTex();
    if (driver !== 'pdflatex') return { ok: true, message: `Manuscripts are compiled by ${driver}, in bubblewrap.` };
    const fix = 'Install latexmk and bubblewrap for a sandbox, and for XeLaTeX, LuaLaTeX and Biber.';
    return { ok: true, message: 'Manuscripts are compiled by pdflatex, limited to their folder.', fix };
  } catch (error) {
    return { ok: false, message: 'Manuscripts cannot be compiled.', fix: (error as Error).message };
  }
}
