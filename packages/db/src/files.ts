import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { glob, mkdir, readFile, rename, rm, stat, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const HASH = /^[0-9a-f]{64}$/;

/**
 * Files named by the SHA-256 of their content. A file is whole and on disk before its name is known to anyone.
 * It is kept while a column or a task's parameter called `file_hash` names it, and for a week after it was stored.
 */
export class FileStore {
  readonly folder: string;
  readonly #min_free_bytes: number;

  /** It leaves `min_free_bytes` of its disk to the database, which stops altogether without room. */
  constructor(dataDir: string, min_free_bytes = 0) {
    this.folder = join(dataDir, 'files');
    this.#min_free_bytes = min_free_bytes;
  }

  async room(): Promise<{ free_bytes: number; is_full: boolean }> {
    // The folder may be a disk of its own, or not there yet.
    const { bavail, bsize } = await statfs(this.folder).catch(() => statfs(dirname(this.folder)));
    return { free_bytes: bavail * bsize, is_full: bavail * bsize <= this.#min_free_bytes };
  }

  async put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    if ((await this.room()).is_full) throw Object.assign(new Error('The disk is full.'), { code: 'ENOSPC' });
    const partial = join(this.folder, `${randomUUID()}.partial`);
    const digest = createHash('sha256');
    async function* hashed(): AsyncIterable<Uint8Array> {
      for await (const chunk of content instanceof Uint8Array ? [content] : content) {
        digest.update(chunk);
        yield chunk;
      }
    }
    try {
      await pipeline(hashed, createWriteStream(partial, { flush: true }));
      const hash = digest.digest('hex');
      await mkdir(dirname(this.path(hash)), { recursive: true });
      await rename(partial, this.path(hash));
      return hash;
    } finally {
      await rm(partial, { force: true });
    }
  }

  path(hash: string): string {
    if (!HASH.test(hash)) throw new Error('A stored file is named by its SHA-256.');
    return join(this.folder, hash.slice(0, 2), hash);
  }

  async *hashes(): AsyncIterable<string> {
    for await (const name of glob('??/*', { cwd: this.folder })) if (HASH.test(basename(name))) yield basename(name);
  }

  /** Deletes what was stored before `before` and is not among `kept`, half-written files too. */
  async prune(kept: ReadonlySet<string>, before: Date): Promise<void> {
    for await (const name of glob(['??/*', '*.partial'], { cwd: this.folder })) {
      if (kept.has(basename(name))) continue;
      const path = join(this.folder, name);
      const stats = await stat(path, { throwIfNoEntry: false });
      if (stats && stats.mtime < before) await rm(path, { force: true });
    }
  }

  read(hash: string): Promise<Buffer> {
    return readFile(this.path(hash));
  }
}
