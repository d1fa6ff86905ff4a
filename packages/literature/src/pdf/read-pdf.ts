import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';

import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import type { PdfContent } from './content.ts';
import { PDF_LIMITS, PdfError } from './pdf-error.ts';
import type { PdfReply, PdfRequest } from './pdf-thread.ts';

const THREADS = Math.min(2, availableParallelism());

// Files wait here and not in the pool, so that waiting does not count against the time limit.
const takeTurn = pLimit(THREADS);
let pool: Promise<Piscina<PdfRequest, PdfReply>> | undefined;

export interface ReadPdfOptions {
  signal?: AbortSignal;
  /** Drawing the figures takes most of the time. Turn it off when only the text is wanted. */
  figures?: boolean;
  /** How many pages to draw whole. */
  page_images?: number;
}

/** Reads a PDF, given as bytes or a path, off the event loop. Throws `PdfError` for a file that cannot be read. */
export async function readPdf(source: Uint8Array | string, options: ReadPdfOptions = {}): Promise<PdfContent> {
  const { signal, figures = true, page_images = 0 } = options;
  const size = typeof source === 'string' ? (await stat(source)).size : source.byteLength;
  if (size > PDF_LIMITS.bytes) throw new PdfError('too_large');

  signal?.throwIfAborted();
  const cancelled = Promise.withResolvers<never>();
  const cancel = (): void => cancelled.reject(signal?.reason);
  signal?.addEventListener('abort', cancel);
  try {
    return await Promise.race([
      cancelled.promise,
      takeTurn(() => readInThread({ source, figures, page_images }, signal)),
    ]);
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

async function readInThread(request: PdfRequest, signal?: AbortSignal): Promise<PdfContent> {
  const threads = await (pool ??= startPool());
  const deadline = AbortSignal.timeout(PDF_LIMITS.seconds * 1000);
  const reply = await threads
    .run(request, { signal: AbortSignal.any(signal ? [signal, deadline] : [deadline]) })
    .catch((cause: NodeJS.ErrnoException) => {
      if (deadline.aborted) throw new PdfError('too_slow');
      throw cause.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new PdfError('too_complex', { cause }) : cause;
    });
  if ('refused' in reply) throw new PdfError(reply.refused);
  return reply;
}

async function startPool(): Promise<Piscina<PdfRequest, PdfReply>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./pdf-thread.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 5000,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: PDF_LIMITS.memory_bytes / 2 ** 20 },
  });
}
