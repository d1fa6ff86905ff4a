import { readFileSync } from 'node:fs';
import { mkdir, mkdtempDisposable, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Child } from './lab/child.ts';
import { findProgram } from './lab/programs.ts';

const root = resolve(import.meta.dirname, '../../..');

/** For `test.skipIf(!hasShellTools)`. */
export const hasShellTools: boolean = ['bash', 'curl', 'jq'].every((name) => findProgram(name));

/** The code blocks of one language on a page of the manual. */
export function examplesOf(page: string, language: string): string[] {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  const blocks = Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')), ([, code]) => code!);
  if (blocks.length === 0) throw new Error(`${page} has no ${language} example.`);
  return blocks;
}

export interface Reader extends AsyncDisposable {
  folder: string;
  /** Runs the blocks in one shell, or as one program. Resolves to their standard output, and fails if they do. */
  run(language: 'sh' | 'ts', blocks: string[]): Promise<string>;
}

/** Someone who follows the manual: an empty project with our libraries, `astrolabe` on the PATH, and a token. */
export async function startReader(url: string, token: string): Promise<Reader> {
  const temporary = await mkdtempDisposable(join(tmpdir(), 'astrolabe-reader-'));
  const folder = temporary.path;
  const bin = join(folder, 'bin');
  await mkdir(bin);
  const command = `#!/bin/sh\nexec "${process.execPath}" "${root}/apps/cli/bin/astrolabe.js" "$@"\n`;
  await writeFile(join(bin, 'astrolabe'), command, { mode: 0o755 });
  await writeFile(join(folder, 'package.json'), '{"type": "module"}');
  await symlink(join(root, 'node_modules'), join(folder, 'node_modules'));
  const env = {
    PATH: bin + delimiter + process.env.PATH,
    HOME: folder,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    ASTROLABE_URL: url,
    ASTROLABE_TOKEN: token,
  };

  async function run(language: 'sh' | 'ts', blocks: string[]): Promise<string> {
    const file = `example.${language}`;
    await writeFile(join(folder, file), blocks.join('\n'));
    const [program, ...flags] = language === 'sh' ? ['bash', '-eo', 'pipefail'] : [process.execPath];
    const child = new Child(program!, [...flags, file], { cwd: folder, env });
    if ((await child.exited) !== 0) throw new Error(`The example failed:\n${child.output}`);
    return child.stdout;
  }
  return { folder, run, [Symbol.asyncDispose]: () => temporary.remove() };
}
