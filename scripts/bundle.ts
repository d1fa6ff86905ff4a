import { hash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { BuildOptions, Plugin } from 'rolldown';

const root = resolve(import.meta.dirname, '..');
const serverDir = join(root, 'dist/server');
const webDir = join(root, 'dist/web');

/** The compiler's helpers, and libraries that would otherwise load hundreds of files for the few that we use. */
const BUNDLED = /^(?:@oxc-project\/runtime|es-toolkit|openai)(?:\/|$)/;

/** Keeps `new URL('./path', import.meta.url)` true in the bundle; a `.ts` file (a thread's entry) becomes a chunk. */
const relativeUrls: Plugin = {
  name: 'relative-urls',
  transform(code, id) {
    const rewritten = code.replaceAll(/new URL\(\s*'(\.[^']*)',\s*import\.meta\.url/g, (match, path: string) => {
      const target = resolve(dirname(id), path);
      if (!path.endsWith('.ts')) {
        return match.replace(path, relative(serverDir, target).replaceAll('\\', '/') + (path.endsWith('/') ? '/' : ''));
      }
      const fileName = `${basename(path, '.ts')}.entry.js`;
      this.emitFile({ type: 'chunk', id: target, fileName });
      return match.replace(path, `./${fileName}`);
    });
    return rewritten === code ? null : { code: rewritten, map: null };
  },
};

export const serverBundle = {
  cwd: root,
  input: { cli: 'apps/cli/src/main.ts' },
  platform: 'node',
  external: (id, _importer, isResolved) => !isResolved && /^(?!apps\/)[@a-z]/.test(id) && !BUNDLED.test(id),
  plugins: [relativeUrls],
  output: { dir: serverDir, cleanDir: true, sourcemap: true, keepNames: true },
} satisfies BuildOptions;

export function buildServer(): Promise<void> {
  return ifStale(serverDir, ['apps/{api,cli,worker}/src/**', 'packages/*/src/**', 'prisma/generated/*'], async () => {
    const { build } = await import('rolldown');
    await build(serverBundle);
  });
}

export function buildWeb(): Promise<void> {
  return ifStale(webDir, ['apps/web/*.*', 'apps/web/{src,public}/**', 'packages/contract/src/**'], async () => {
    const { build } = await import('vite');
    // Vite would follow the test runner's NODE_ENV, and bundle React's development build.
    const { NODE_ENV = 'production' } = process.env;
    process.env.NODE_ENV = 'production';
    await build({ root: join(root, 'apps/web'), logLevel: 'warn', build: { outDir: webDir, emptyOutDir: true } });
    process.env.NODE_ENV = NODE_ENV;
    await Promise.all(globSync('**/*.{js,css,svg}', { cwd: webDir }).map((file) => precompress(join(webDir, file))));
  });
}

async function precompress(file: string): Promise<void> {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${file}.gz`, await promisify(gzip)(content));
}

async function ifStale(outDir: string, sources: string[], build: () => Promise<void>): Promise<void> {
  const files = globSync([...sources, 'pnpm-lock.yaml', 'tsconfig*.json', 'scripts/bundle.ts'], { cwd: root }).sort();
  const stamp = hash('sha256', files.map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`).join('\n'));
  const stampFile = join(outDir, '.stamp');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error(`Building ${relative(root, outDir)}`);
  await build();
  writeFileSync(stampFile, stamp);
}
