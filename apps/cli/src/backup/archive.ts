// A backup is a tar archive compressed with Zstandard, whose checksum covers every byte.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createZstdCompress, createZstdDecompress } from 'node:zlib';
import { extract, type Pack, pack } from 'tar-stream';

export interface Entry {
  name: string;
  size: number;
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export const entryOf = (name: string, bytes: Uint8Array): Entry => ({ name, size: bytes.length, content: [bytes] });

/** tar-stream's streams work with Node's, though their types are another library's. */
const asNodeStream = (stream: object): NodeJS.ReadWriteStream => stream as NodeJS.ReadWriteStream;

async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  for await (const { name, size, content } of entries) {
    await pipeline(content, asNodeStream(tar.entry({ name, size, mode: 0o600 })));
  }
  tar.finalize();
}

/** The file is private from its first byte, and gets its name only once it is whole and on disk. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>, signal: AbortSignal): Promise<void> {
  const draft = `${file}.${process.pid}.partial`;
  const tar = pack();
  try {
    fill(tar, entries).catch((error: Error) => tar.destroy(error));
    await pipeline(
      asNodeStream(tar),
      createZstdCompress({ params: { [constants.ZSTD_c_checksumFlag]: 1 } }),
      createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }),
      { signal },
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Each entry must be read before the next. Damage may show only after the last. */
export async function* readArchive(
  file: string,
  signal: AbortSignal,
): AsyncGenerator<Entry & { content: AsyncIterable<Uint8Array> }> {
  const tar = extract();
  const reading = pipeline(createReadStream(file), createZstdDecompress(), asNodeStream(tar), { signal });
  reading.catch(() => {}); // Its error reaches the loop too.
  for await (const source of tar) {
    yield { name: source.header.name, size: source.header.size, content: source as AsyncIterable<Uint8Array> };
  }
  await reading;
}
