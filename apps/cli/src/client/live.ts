import { styleText } from 'node:util';
import truncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import type { Voyage } from '#contract';
import { isIn } from '#contract/statuses';
import { statusOf } from './describe.ts';
import type { TaskEvent } from './events.ts';
import { api } from './server.ts';
import { counted, oneLine } from './text.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const REFRESH_MS = 1000;
const BAR = 20;
const KEPT_OUTPUT = 400;

function bar({ done, total }: { done: number; total: number }): string {
  const filled = Math.min(Math.floor((BAR * done) / Math.max(total, 1)), BAR);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${done}/${total}`;
}

/** Prints lines above a footer, which shows how far the task is and what a model is writing. */
export class LiveScreen implements Disposable {
  readonly #stream: NodeJS.WriteStream;
  readonly #footer: ReturnType<typeof createLogUpdate>;
  readonly #drawing = setInterval(() => this.#draw(), FRAME_MS);
  readonly #refreshing = setInterval(() => void this.#refresh(), REFRESH_MS);
  readonly #closed = new AbortController();
  #task: Voyage;
  #lines = '';
  #step = '';
  #writing?: { call_id: string; text: string };
  #frame = 0;
  #isRefreshing = false;

  constructor(stream: NodeJS.WriteStream, task: Voyage) {
    this.#stream = stream;
    this.#task = task;
    this.#footer = createLogUpdate(stream, { showCursor: true });
  }

  write(line: string): void {
    this.#lines += line;
  }

  see({ type, data }: TaskEvent): void {
    if (type === 'step') {
      this.#step = data.status === 'running' ? data.title : '';
      this.#writing = undefined;
      void this.#refresh();
    } else if (type === 'llm_end' && data.call_id === this.#writing?.call_id) this.#writing = undefined;
    else if (type === 'llm_delta') {
      // Of the calls that run at once, one is shown to its end.
      const writing = (this.#writing ??= { call_id: data.call_id, text: '' });
      if (writing.call_id === data.call_id) writing.text = (writing.text + data.delta).slice(-KEPT_OUTPUT);
    }
  }

  [Symbol.dispose](): void {
    clearInterval(this.#drawing);
    clearInterval(this.#refreshing);
    this.#closed.abort();
    this.#flush();
  }

  /** Items done and tokens spent are not on a task's stream. */
  async #refresh(): Promise<void> {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    const call = { query: { ids: this.#task.id }, signal: this.#closed.signal };
    this.#task = (await api('GET /voyages', call).catch(() => undefined))?.items[0] ?? this.#task;
    this.#isRefreshing = false;
  }

  #flush(): void {
    this.#footer.clear();
    this.#stream.write(this.#lines);
    this.#lines = '';
  }

  #draw(): void {
    if (this.#lines) this.#flush();
    const stream = this.#stream;
    const { status, cursor, step_count, progress, usage } = this.#task;
    const facts = [
      isIn('active', status) && step_count > 0
        ? `Step ${Math.min(cursor + 1, step_count)} of ${step_count}`
        : statusOf(this.#task),
      progress && bar(progress),
      usage.total_tokens > 0 && counted(usage.total_tokens, 'token'),
      oneLine(this.#step),
    ];
    const room = (stream.columns || 80) - 3;
    const spinner = styleText('cyan', SPINNER[this.#frame++ % SPINNER.length]!, { stream });
    const writing = this.#writing && truncate(oneLine(this.#writing.text), room, { position: 'start' });
    const second = writing ? `\n  ${styleText('dim', writing, { stream })}` : '';
    this.#footer(`${spinner} ${truncate(facts.filter(Boolean).join(' · '), room)}${second}`);
  }
}
