import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';

/** An event stream that is checked and not kept, so that a thousand fit beside the server on one machine. */
export class Viewer implements Disposable {
  /** The id of the last stored event. */
  position = 0;
  /** Stored events that came out of turn. */
  misplaced = 0;
  frames = 0;
  readonly #response: IncomingMessage;

  static async open(url: string, token: string): Promise<Viewer> {
    const request = get(url, { agent: false, headers: { authorization: `Bearer ${token}`, 'last-event-id': '0' } });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`A stream was answered with ${response.statusCode}.`);
    return new Viewer(response);
  }

  private constructor(response: IncomingMessage) {
    this.#response = response.setEncoding('utf8').on('error', () => {});
  }

  /** Until this is called, the viewer takes nothing from its connection. */
  read(onFrame?: (frame: string) => void): this {
    let rest = '';
    this.#response.on('data', (text: string) => {
      const frames = (rest + text).split('\n\n');
      rest = frames.pop()!;
      this.frames += frames.length;
      for (const frame of frames) {
        onFrame?.(frame);
        if (!frame.startsWith('id: ')) continue;
        const id = Number.parseInt(frame.slice('id: '.length));
        if (id !== this.position + 1) this.misplaced++;
        this.position = id;
      }
    });
    return this;
  }

  [Symbol.dispose](): void {
    this.#response.destroy();
  }
}
