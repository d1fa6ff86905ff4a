import type { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError, invalid } from '#contract';

const MAX_UPLOAD_BYTES = 200 * 2 ** 20;
const FORM_OVERHEAD_BYTES = 2 ** 16;

export interface Upload {
  filename: string;
  /** Fails, rather than ends, if the file is too large or the upload breaks off. */
  stream: AsyncIterable<Uint8Array>;
}

const tooLarge = (): ApiError => new ApiError(413, 'UPLOAD_TOO_LARGE', 'An upload may have at most 200 MB.');
const badForm = (message: string): ApiError => invalid({ field: 'file', message });

export async function acceptUploads(server: FastifyInstance): Promise<void> {
  await server.register(multipart, { limits: { fileSize: MAX_UPLOAD_BYTES, parts: 20, fieldSize: 10_000 } });
}

async function* whole(file: Readable & { truncated: boolean }): AsyncIterable<Uint8Array> {
  file.once('limit', () => file.destroy());
  try {
    yield* file;
  } catch {
    if (!file.truncated) throw badForm('did not arrive whole; send it again');
  }
  if (file.truncated) throw tooLarge();
}

export async function receiveUpload(request: FastifyRequest): Promise<Upload> {
  if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES + FORM_OVERHEAD_BYTES) throw tooLarge();
  const part = await request.file().catch(() => undefined);
  if (!part) throw badForm('must be sent as a multipart form');
  return { filename: part.filename, stream: whole(part.file) };
}
