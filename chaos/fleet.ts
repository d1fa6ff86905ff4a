import { setTimeout as sleep } from 'node:timers/promises';
import { withTimeout } from 'es-toolkit';
import { type Child, freePort, type ProcessLab } from '#testkit';

/** Generous, so that a busy machine passes and only a hang does not. */
const PATIENCE_MS = 90_000;

/** A time in which a process, or with no `key` the database, could not be relied on. */
export interface Harm {
  what: 'killed' | 'frozen' | 'cut off';
  /** The model key of the process. */
  key?: string;
  from: number;
  to: number;
}

/** One place in the lab, filled by one process after another. */
export interface Post {
  role: 'api' | 'worker';
  port: number;
  child: Child;
  key: string;
  /** It serves, and no fault has it in hand. */
  isFree: boolean;
}

/** Two APIs and three workers, and the record of what was done to them. */
export class Fleet {
  readonly posts: Post[] = [];
  readonly harms: Harm[] = [];
  readonly violations: string[] = [];
  started = 0;
  readonly #lab: ProcessLab;
  readonly #doomed = new WeakSet<Child>();

  constructor(lab: ProcessLab) {
    this.#lab = lab;
  }

  get urls(): string[] {
    return this.posts.flatMap(({ role, port }) => (role === 'api' ? `http://127.0.0.1:${port}` : []));
  }

  async launch(): Promise<void> {
    for (const role of ['api', 'api', 'worker', 'worker', 'worker'] as const) {
      this.posts.push({ role, port: await freePort(), isFree: false } as Post);
    }
    await Promise.all(this.posts.map((post) => this.fill(post)));
  }

  /** As a supervisor would. A start may fail only because the database is away. */
  async fill(post: Post): Promise<void> {
    for (;;) {
      const from = performance.now();
      post.key = `${post.role}-${++this.started}`;
      post.child = this.#lab.run([post.role], { PORT: `${post.port}`, OPENAI_API_KEY: post.key });
      const { key, child } = post;
      try {
        await withTimeout(() => child.prints(/is running/), PATIENCE_MS);
      } catch (cause) {
        const isExcused = this.harms.some(({ what, to }) => what === 'cut off' && to > from);
        if (!isExcused || child.isRunning) throw new Error(`${key} did not start:\n${child.output}`, { cause });
        await sleep(500);
        continue;
      }
      void child.exited.then((code) => {
        if (!this.#doomed.has(child)) this.violations.push(`${key} ended with ${code}: ${child.output.slice(-2000)}`);
      });
      post.isFree = true;
      return;
    }
  }

  async during(what: Harm['what'], key: string | undefined, fault: () => Promise<unknown>): Promise<void> {
    const harm = { what, key, from: performance.now(), to: Infinity };
    this.harms.push(harm);
    await fault();
    harm.to = performance.now();
  }

  kill({ child, key }: Post): Promise<void> {
    this.#doomed.add(child);
    return this.during('killed', key, () => child.kill());
  }

  async terminate({ child, key }: Post): Promise<void> {
    this.#doomed.add(child);
    const code = await withTimeout(() => child.stop(), PATIENCE_MS).catch(() => 'no exit');
    if (code !== 0) this.violations.push(`${key} answered SIGTERM with ${code}: ${child.output.slice(-2000)}`);
  }
}
