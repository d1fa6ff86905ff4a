// Our side of python/runner.py. A host's replies are not trusted: each is bounded and validated.
import type { Readable } from 'node:stream';
import { z } from 'zod';
import { pythonSource } from './commands.ts';
import { PlaceError } from './workspace.ts';

/** The one command line, which is the same in every shell. The runner and its request follow on standard input. */
export const BOOTSTRAP = 'import json,sys;exec(json.loads(sys.stdin.buffer.readline().decode()))';

export interface Output {
  code: number | null;
  stdout: Buffer;
  stderr: Buffer;
}

export interface Bounds {
  max_bytes: number;
  timeout_ms: number;
}

/** Runs `python3 -I -S -c BOOTSTRAP` at a place. */
export type Transport = (input: Uint8Array[], bounds: Bounds) => Promise<Output>;

export interface Request {
  root: string;
  operation: 'put' | 'list' | 'fetch' | 'launch' | 'read' | 'stop' | 'run';
  arguments: object;
  upload?: Uint8Array[];
  /** The most bytes that the reply carries. */
  download?: number;
}

const MARK = '\nASTROLABE_REPLY ';
/** For a listing, and for whatever a shell's start-up files print. */
const HEADER_BYTES = 4 * 2 ** 20;
const PATIENCE_MS = 120_000;
const SLOWEST_BYTES_PER_MS = 50;

const Header = z.object({ reply: z.looseObject({ error: z.string().optional() }), size: z.int() });

export const lastWords = (output: Buffer): string => output.subarray(-600).toString().trim();

/** Keeps the start of a stream, and lets the rest pass. */
export function collect(stream: Readable, max_bytes: number): () => Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    if (size < max_bytes) chunks.push(chunk);
    size += chunk.length;
  });
  return () => Buffer.concat(chunks);
}

export function parseReply<Reply>(schema: z.ZodType<Reply>, json: string): Reply {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw new PlaceError('failed', 'The machine gave an answer that could not be read.');
  }
}

export async function ask<Reply>(
  transport: Transport,
  { upload = [], download = 0, ...request }: Request,
  schema: z.ZodType<Reply>,
): Promise<{ reply: Reply; bytes: Buffer }> {
  const lines = Buffer.from(`${JSON.stringify(pythonSource('runner'))}\n${JSON.stringify(request)}\n`);
  const traffic = upload.reduce((sum, part) => sum + part.length, download);
  const { code, stdout, stderr } = await transport([lines, ...upload], {
    max_bytes: HEADER_BYTES + download,
    timeout_ms: PATIENCE_MS + Math.ceil(traffic / SLOWEST_BYTES_PER_MS),
  });

  const start = stdout.indexOf(MARK);
  if (start < 0 && code === 127) throw new PlaceError('no_python', 'There is no python3 on the machine. Install it.');
  if (start < 0) {
    throw new PlaceError('failed', `The machine did not run our command: ${lastWords(stderr) || lastWords(stdout)}`);
  }
  const end = stdout.indexOf('\n', start + 1);
  const { reply, size } = parseReply(Header, stdout.toString('utf8', start + MARK.length, end));
  if (reply.error) throw new PlaceError('failed', `The machine reported: ${reply.error.slice(0, 600)}`);
  const bytes = stdout.subarray(end + 1, end + 1 + Math.min(size, download));
  if (bytes.length < size) throw new PlaceError('unreachable', "The machine's answer was cut short.");
  return { reply: parseReply(schema, JSON.stringify(reply)), bytes };
}
