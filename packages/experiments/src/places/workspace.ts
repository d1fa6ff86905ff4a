import type { Machine, PlaceProblem } from '#contract';

/** `install` reads `requirements.txt`; `smoke` is `bash run.sh --smoke`; `run` is `bash run.sh`. */
export type JobCommand = 'install' | 'smoke' | 'run';

export interface Job {
  /** Letters, digits, `-` and `_`. A name is launched once in a workspace, ever. */
  name: string;
  command: JobCommand;
  /** Where it runs, within the workspace. */
  folder: string;
  /** The place enforces this by itself. */
  seconds: number;
  /** Only names that start with `ASTROLABE_`. They travel as data, never on a command line. */
  env?: Record<string, string>;
  /** The GPUs that it sees: by default, all that the host's owner allows. */
  gpus?: number[];
}

export type JobState =
  | { status: 'absent' | 'running' }
  | { status: 'exited'; code: number; seconds: number }
  | { status: 'timed_out' | 'out_of_memory' | 'stopped'; seconds: number }
  /** The machine was restarted, or someone killed the job from outside. */
  | { status: 'lost' };

export interface LogPiece {
  /** May end within a line, or within a character. */
  bytes: Buffer;
  /** More has been written already. */
  more: boolean;
  /** Stays `running` until the piece that ends the log. */
  state: JobState;
}

export interface ReadOptions {
  /** 256 KB unless stated, and at most 4 MB. */
  max_bytes?: number;
  /** Waits this long for the job to end, so that a short one is noticed at once. */
  wait_seconds?: number;
}

export interface WorkspaceFile {
  path: string;
  content: string | Uint8Array;
}

export interface FileListing {
  /** Plain files only, without hidden ones, by their path within the workspace. */
  files: { path: string; size: number }[];
  truncated: boolean;
}

/** One task's folder, on an SSH host or in the sandbox. Any call may be repeated, and may throw a PlaceError. */
export interface Workspace {
  /** GPUs (the allowed ones), Python and its packages, and which of `paths` a job would not find. */
  probe(paths?: string[]): Promise<Machine>;
  put(files: WorkspaceFile[]): Promise<void>;
  /** Starts the job detached, unless its name was launched or stopped before. Resolves to a line for the task's log. */
  launch(job: Job): Promise<string>;
  /** The job's output and errors, from a byte offset. */
  read(name: string, offset: number, options?: ReadOptions): Promise<LogPiece>;
  /** Ends the job and all that it started. If this throws, the wish is kept, and carried out when the place is back. */
  stop(name: string): Promise<void>;
  list(folder: string): Promise<FileListing>;
  /** Null for what is missing, not a plain file, or over `max_bytes` (at most 64 MB). */
  fetch(path: string, max_bytes: number): Promise<Buffer | null>;
}

/** Only `unreachable` may pass by itself. The message tells a person what to do. */
export class PlaceError extends Error {
  override readonly name = 'PlaceError';
  readonly problem: PlaceProblem;

  constructor(problem: PlaceProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

/** Whether a path stays within a workspace. */
export const isInsidePath = (path: string): boolean =>
  path.length <= 1000 &&
  !/[\p{Cc}\\]/u.test(path) &&
  path.split('/').every((part) => !/^\.{0,2}$/.test(part) && Buffer.byteLength(part) <= 255);
