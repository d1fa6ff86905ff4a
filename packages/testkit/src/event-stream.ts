import { EventEmitter, once } from 'node:events';

export interface StreamEvent {
  id: number | undefined;
  type: string;
  data: Record<string, unknown>;
}

function parseFrame(frame: string): StreamEvent | undefined {
  const field = (name: string): string | undefined => new RegExp(`^${name}: (.*)$`, 'm').exec(frame)?.[1];
  const [id, type] = [field('id'), field('event')];
  if (!type) return undefined;
  const data = JSON.parse(frame.slice(frame.indexOf('\ndata: ') + '\ndata: '.length)) as StreamEvent['data'];
  return { id: id === undefined ? undefined : Number(id), type, data };
}

/** One connection to an event stream, which keeps all that it is sent. */
export class EventStream implements Disposable {
  readonly events: StreamEvent[] = [];
  readonly ended: Promise<void>;
  pings = 0;
  #isOpen = true;
  readonly #abort: AbortController;
  readonly #changes = new EventEmitter();

  static async open(url: string, token: string, last_event_id?: number): Promise<EventStream> {
    const abort = new AbortController();
    const headers = new Headers({ authorization: `Bearer ${token}` });
    if (last_event_id !== undefined) headers.set('last-event-id', String(last_event_id));
    const response = await fetch(url, { headers, signal: abort.signal });
    if (!response.ok) throw new Error(`The stream answered ${response.status}: ${await response.text()}`);
    return new EventStream(response, abort);
  }

  private constructor(response: Response, abort: AbortController) {
    this.#abort = abort;
    this.ended = this.#read(response)
      .catch(() => {})
      .then(() => {
        this.#isOpen = false;
        this.#changes.emit('change');
      });
  }

  async until(matches: (event: StreamEvent) => unknown): Promise<StreamEvent> {
    for (;;) {
      const found = this.events.find(matches);
      if (found) return found;
      if (!this.#isOpen) throw new Error('The stream ended first.');
      await once(this.#changes, 'change');
    }
  }

  [Symbol.dispose](): void {
    this.#abort.abort();
  }

  async #read({ body }: Response): Promise<void> {
    let rest = '';
    for await (const text of body!.pipeThrough(new TextDecoderStream())) {
      const frames = (rest + text).split('\n\n');
      rest = frames.pop()!;
      this.pings += frames.filter((frame) => frame === ': ping').length;
      for (const event of frames.map(parseFrame)) if (event) this.events.push(event);
      this.#changes.emit('change');
    }
  }
}
