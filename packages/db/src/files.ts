import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

/** Files named by the SHA-256 of their content. A file is whole and on disk before its name is known to anyone. */
export class FileStore {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'files');
  }

  async put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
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
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new Error('A stored file is named by its SHA-256.');
    return join(this.folder, hash.slice(0, 2), hash);
  }

  read(hash: string): Promise<Buffer> {
    return readFile(this.path(hash));
  }
}
