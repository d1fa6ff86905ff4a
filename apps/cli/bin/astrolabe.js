#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

if (Number.parseInt(process.versions.node) < 26) {
  console.error(`Astrolabe needs Node.js 26 or newer; this is ${process.version}.`);
  process.exit(1);
}
enableCompileCache();
await import('../../../dist/server/cli.js');
