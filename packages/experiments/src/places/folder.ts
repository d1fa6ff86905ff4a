import { z } from 'zod';
import { Machine } from '#contract';
import { COMMAND_LINES, commandFor, SETUP_FAILED, SLURM_LOGIN_NODE, SLURM_REFUSAL } from './commands.ts';
import { ask, lastWords, parseReply, type Request } from './runner.ts';
import type { Site } from './site.ts';
import {
  type FileListing,
  isInsidePath,
  type Job,
  type JobState,
  type LogPiece,
  PlaceError,
  type ReadOptions,
  type Workspace,
  type WorkspaceFile,
} from './workspace.ts';

const MB = 2 ** 20;
const LOG_BYTES = 100 * MB;
const PROBE_SECONDS = 60;

const Done = z.object({});
const State: z.ZodType<JobState> = z.union([
  z.object({ status: z.enum(['absent', 'running']) }),
  z.object({ status: z.literal('lost') }),
  z.object({ status: z.literal('exited'), code: z.int(), seconds: z.number() }),
  z.object({ status: z.enum(['timed_out', 'out_of_memory', 'stopped']), seconds: z.number() }),
]);
const Listing = z.object({ files: z.array(z.object({ path: z.string(), size: z.int() })), truncated: z.boolean() });

function inside(path: string): string {
  if (!isInsidePath(path)) throw new RangeError(`The path ${JSON.stringify(path)} leaves the experiment's folder.`);
  return path;
}

const insideOrTop = (folder: string): string => (folder === '' || folder === '.' ? '' : inside(folder));

function jobName(name: string): string {
  if (!/^[\w-]{1,100}$/.test(name)) throw new RangeError(`A job cannot be named ${JSON.stringify(name)}.`);
  return name;
}

/** A workspace as the machine has it, with no record on our side. */
export class Folder implements Workspace {
  readonly #site: Site;
  readonly #root: string;

  constructor(site: Site, name: string) {
    this.#site = site;
    this.#root = `${site.folder}/${name}`;
  }

  async probe(paths: string[] = []): Promise<Machine> {
    const { setup_line, allowed_gpus, limits } = this.#site;
    const { argv, env } = this.#site.confine(commandFor('probe', setup_line), this.#root);
    const command = { argv, env: { ...env, ASTROLABE_PATHS: JSON.stringify(paths) }, seconds: PROBE_SECONDS };
    const { reply, bytes } = await this.#ask(
      { operation: 'run', arguments: command, download: MB },
      z.object({ code: z.int() }),
    );
    if (reply.code === SLURM_LOGIN_NODE) throw new PlaceError('slurm_login_node', SLURM_REFUSAL);
    if (reply.code === SETUP_FAILED) throw new PlaceError('setup_failed', lastWords(bytes));
    const found = /^ASTROLABE_MACHINE (.*)$/m.exec(bytes.toString());
    if (!found) throw new PlaceError('failed', `Python did not run: ${lastWords(bytes) || 'it gave no answer.'}`);
    const machine = parseReply(Machine, found[1]!);
    return {
      ...machine,
      memory_mb: Math.min(machine.memory_mb, limits?.memory_mb ?? Infinity),
      gpus: machine.gpus.filter(({ index }) => allowed_gpus?.includes(index) ?? true),
    };
  }

  async put(given: WorkspaceFile[]): Promise<void> {
    const upload = given.map(({ content }) => (typeof content === 'string' ? Buffer.from(content) : content));
    const files = upload.map((bytes, at) => {
      const isScript = String.fromCharCode(...bytes.subarray(0, 2)) === '#!';
      return [inside(given[at]!.path), bytes.length, isScript];
    });
    await this.#ask({ operation: 'put', arguments: { files }, upload }, Done);
  }

  async launch(job: Job): Promise<string> {
    const { setup_line, allowed_gpus, limits } = this.#site;
    const foreign = Object.keys(job.env ?? {}).find((name) => !/^ASTROLABE_\w+$/.test(name));
    if (foreign) throw new RangeError(`A job cannot be given the variable ${foreign}.`);
    const gpus = job.gpus?.filter((index) => allowed_gpus?.includes(index) ?? true) ?? allowed_gpus;
    const folder = insideOrTop(job.folder);
    const seconds = Math.min(job.seconds, limits?.seconds ?? Infinity);
    const command = this.#site.confine(commandFor(job.command, setup_line), this.#root);
    const env = {
      ...job.env,
      ...command.env,
      ASTROLABE_FOLDER: folder,
      ASTROLABE_SECONDS: `${Math.ceil(seconds)}`,
      ...(gpus && { ASTROLABE_GPUS: gpus.join() }),
    };
    const launch = { name: jobName(job.name), argv: command.argv, env, seconds, log_bytes: LOG_BYTES, limits };
    await this.#ask({ operation: 'launch', arguments: launch }, Done);
    const onGpus = gpus?.length ? `, on GPU ${gpus.join(', ')}` : '';
    return `$ ${COMMAND_LINES[job.command]}  (in ${folder || '.'}${onGpus}, for at most ${Math.ceil(seconds)} s)`;
  }

  async read(name: string, offset: number, options: ReadOptions = {}): Promise<LogPiece> {
    const max_bytes = Math.min(options.max_bytes ?? MB / 4, 4 * MB);
    const wait_seconds = Math.min(options.wait_seconds ?? 0, 60);
    const { reply, bytes } = await this.#ask(
      { operation: 'read', arguments: { name: jobName(name), offset, max_bytes, wait_seconds }, download: max_bytes },
      z.object({ state: State, more: z.boolean() }),
    );
    return { ...reply, bytes };
  }

  async stop(name: string): Promise<void> {
    await this.#ask({ operation: 'stop', arguments: { name: jobName(name) } }, Done);
  }

  async list(folder: string): Promise<FileListing> {
    const { reply } = await this.#ask({ operation: 'list', arguments: { folder: insideOrTop(folder) } }, Listing);
    return { ...reply, files: reply.files.filter(({ path }) => isInsidePath(path) && path.isWellFormed()) };
  }

  async fetch(path: string, most: number): Promise<Buffer | null> {
    const max_bytes = Math.min(most, 64 * MB);
    const { reply, bytes } = await this.#ask(
      { operation: 'fetch', arguments: { path: inside(path), max_bytes }, download: max_bytes },
      z.object({ found: z.boolean() }),
    );
    return reply.found ? bytes : null;
  }

  #ask<Reply>(request: Omit<Request, 'root'>, schema: z.ZodType<Reply>): Promise<{ reply: Reply; bytes: Buffer }> {
    return ask(this.#site.transport, { ...request, root: this.#root }, schema);
  }
}
