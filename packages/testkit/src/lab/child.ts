import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { EventEmitter, once } from 'node:events';

/** A real process, to be watched and mistreated. */
export class Child implements AsyncDisposable {
  /** Standard output and standard error so far. */
  output = '';
  stdout = '';
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #changes = new EventEmitter();
  #closed = false;

  constructor(program: string, args: string[], options?: SpawnOptionsWithoutStdio) {
    this.#process = spawn(program, args, options);
    this.#process.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    for (const stream of [this.#process.stdout, this.#process.stderr.setEncoding('utf8')]) {
      stream.on('data', (text: string) => {
        this.output += text;
        this.#changes.emit('change');
      });
    }
    this.exited = once(this.#process, 'close').then(([code]) => {
      this.#closed = true;
      this.#changes.emit('change');
      return code as number | null;
    });
  }

  get pid(): number {
    return this.#process.pid!;
  }

  get isRunning(): boolean {
    return !this.#closed;
  }

  /** Waits until it has printed something that matches, and fails if it ends first. */
  async prints(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.output);
      if (match) return match;
      if (this.#closed) throw new Error(`The process ended without printing ${pattern}:\n${this.output}`);
      await once(this.#changes, 'change');
    }
  }

  freeze(): void {
    this.#process.kill('SIGSTOP');
  }

  thaw(): void {
    this.#process.kill('SIGCONT');
  }

  kill(): Promise<number | null> {
    return this.stop('SIGKILL');
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#process.kill(signal);
    this.thaw();
    return this.exited;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
  }
}
