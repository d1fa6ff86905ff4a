import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Child } from '#testkit';
import manifest from '../../../package.json' with { type: 'json' };

const chunks = globSync(join(import.meta.dirname, '../../../dist/server/*.js'));

test('the built server imports only what an installation gets', () => {
  const imports = /(?:^import (?:.* from )?|\bawait import\()"(@[^/]+\/[^/"]+|[a-z][^/"]*)/gm;
  const names = chunks.flatMap((file) => Array.from(readFileSync(file, 'utf8').matchAll(imports), ([, name]) => name!));
  expect(names).toContain('pg');
  expect(names.filter((name) => !name.startsWith('node:') && !(name in manifest.dependencies))).toEqual([]);
});

test('each part that loads on demand does load', async () => {
  const parts = chunks.filter((file) => !/(?:cli|\.entry)\.js$/.test(file));
  const script = parts.map((file) => `await import(${JSON.stringify(pathToFileURL(file))});`).join('');
  const node = new Child(process.execPath, ['--input-type=module', '--eval', script]);
  expect([await node.exited, node.output]).toEqual([0, '']);
});
