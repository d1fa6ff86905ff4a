import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { create as contentDisposition } from 'content-disposition';

/** The reply of a `file` endpoint. With a `filename` a browser saves it; without one, it shows it. */
export function download(
  content: Uint8Array | AsyncIterable<Uint8Array | string>,
  { type, filename }: { type: string; filename?: string },
): StreamableFile {
  const options = { type, disposition: filename && contentDisposition(filename.toWellFormed().replace(/[/\\]/g, '-')) };
  if (content instanceof Uint8Array) return new StreamableFile(content, options);
  return new StreamableFile(Readable.from(content, { objectMode: false }), options);
}
