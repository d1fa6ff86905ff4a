// The lab's members. They know only the HTTP API, and try again elsewhere when a server fails them.
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type AskChoice, type Client, createClient, type InboxItem, isFinished } from '#contract';
import { EventStream, type Member, type StreamEvent } from '#testkit';
import type { Dice } from './dice.ts';
import type { Scene } from './faults.ts';
import { goalOf, type Workflow, WORKFLOWS } from './workflows.ts';

/** Tasks are started, and faults strike, within this long of the start of their round. */
export const ROUND_MS = 2000;
/** About half of what their tasks would spend. */
const THRIFTY_TOKENS_A_TASK = 50;
const THRIFTY_SHARE = 0.1;

interface Person extends Member {
  project_id: string;
  /** Has a monthly budget that runs out, and then gives up. */
  is_thrifty: boolean;
}

/** What a person asked for, and was told. */
export interface Errand {
  goal: string;
  workflow: Workflow;
  is_thrifty: boolean;
  /** From each reply to its start. */
  ids: string[];
  cancel?: 'sent' | 'confirmed';
  /** The stored events that its viewer got, over so many connections. */
  view?: { events: StreamEvent[]; connections: number };
}

function unlessLate(error: unknown): undefined {
  if (!(error instanceof ApiError && error.status === 409)) throw error;
}

export class People {
  readonly errands: Errand[] = [];
  /** Gates, and the kinds of asks, as they were met. */
  readonly met = new Map<string, string>();
  retries = 0;
  readonly #scene: Scene;
  readonly #everyone: Person[] = [];
  readonly #skills = new Map<string, string>();
  #turn = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  async moveIn(tasks: number): Promise<void> {
    const { lab } = this.#scene;
    const admin = this.#clientOf(lab.admin);
    for (const [name, steps] of Object.entries(WORKFLOWS)) {
      const skill = await admin('POST /skills', { body: { name, kind: 'workflow', visibility: 'public', steps } });
      this.#skills.set(name, skill.id);
    }
    for (const is_thrifty of [true, false, false]) {
      const member = await lab.addUser();
      const { id: project_id } = await this.#clientOf(member)('POST /projects', { body: { name: 'Chaos' } });
      const body = { monthly_budget: is_thrifty ? THRIFTY_TOKENS_A_TASK * tasks : 1e9 };
      await admin('PATCH /admin/users/:id', { params: { id: member.id }, body });
      this.#everyone.push({ ...member, project_id, is_thrifty });
    }
  }

  /** Starts a task, and perhaps watches it, makes a suggestion or cancels it. */
  async runErrand(number: number, dice: Dice): Promise<void> {
    const person = this.#everyone[dice.chance('thrifty', THRIFTY_SHARE) ? 0 : dice.pick('person', [1, 2])]!;
    const { project_id, is_thrifty } = person;
    const workflow = dice.pick('workflow', Object.keys(WORKFLOWS) as Workflow[]);
    const goal = goalOf(number);
    const errand: Errand = { goal, workflow, is_thrifty, ids: [] };
    this.errands.push(errand);

    const budget = dice.chance('budget', 0.25) ? { max_tokens: Math.round(dice.between('cap', 80, 1200)) } : undefined;
    const call = {
      params: { id: this.#skills.get(workflow)! },
      body: { project_id, goal, budget },
      headers: { 'idempotency-key': goal },
    };
    const start = async (): Promise<unknown> =>
      errand.ids.push((await this.#insist(person, (api) => api('POST /skills/:id/run', call))).id);
    const after = (name: string, most_ms: number): Promise<void> => sleep(dice.between(name, 0, most_ms));
    await after('start', ROUND_MS);
    await Promise.all([start(), dice.chance('starts twice', 0.2) && start()]);

    const params = { id: errand.ids[0]! };
    const suggest = async (): Promise<void> => {
      await after('suggestion', 2000);
      const body = { text: 'Be brief.' };
      await this.#insist(person, (api) => api('POST /voyages/:id/messages', { params, body })).catch(unlessLate);
    };
    const cancel = async (): Promise<void> => {
      await after('cancel', 4000);
      errand.cancel = 'sent';
      const reply = await this.#insist(person, (api) => api('POST /voyages/:id/cancel', { params })).catch(unlessLate);
      if (reply) errand.cancel = 'confirmed';
    };
    await Promise.all([
      dice.chance('watches', 0.15) && this.#watch(person, errand, dice),
      dice.chance('suggests', 0.15) && suggest(),
      dice.chance('cancels', 0.08) && cancel(),
    ]);
  }

  /** Deals with whatever waits for a person, until the run ends. */
  async attend(): Promise<void> {
    for (;;) {
      for (const person of this.#everyone) {
        const { items } = await this.#insist(person, (api) => api('GET /inbox', { query: { limit: 50 } }));
        await Promise.all(items.map((item) => this.#answer(person, item).catch(unlessLate)));
      }
      await sleep(400, null, { signal: this.#scene.signal });
    }
  }

  async #answer(person: Person, { id, voyage, ask }: InboxItem): Promise<void> {
    this.met.set(id, ask ? `${ask.ask_kind} asks` : 'gates');
    if (!ask) {
      await this.#insist(person, (api) => api('POST /gates/:id/approve', { params: { id }, body: {} }));
      return;
    }
    const choices: Partial<Record<string, AskChoice>> = {
      fatal_step: 'retry',
      budget: person.is_thrifty ? 'abort' : 'add_budget',
    };
    const call = { params: { id: voyage!.id, message_id: id }, body: { choice: choices[ask.ask_kind] ?? 'abort' } };
    await this.#insist(person, (api) => api('POST /voyages/:id/asks/:message_id/answer', call));
  }

  async #watch({ token }: Person, errand: Errand, dice: Dice): Promise<void> {
    const view = (errand.view = { events: [] as StreamEvent[], connections: 0 });
    while (!view.events.some(({ type, data }) => type === 'status' && isFinished(data.status as never))) {
      await sleep(100, null, { signal: this.#scene.signal });
      const url = `${this.#nextUrl()}/api/voyages/${errand.ids[0]}/events`;
      using stream = await EventStream.open(url, token, view.events.at(-1)?.id ?? 0).catch(() => undefined);
      if (!stream) continue;
      await Promise.race([stream.ended, sleep(dice.between(`stay ${view.connections++}`, 50, 2500))]);
      view.events.push(...stream.events.filter(({ id }) => id !== undefined));
    }
  }

  #nextUrl(): string {
    const { urls } = this.#scene.fleet;
    return urls[this.#turn++ % urls.length]!;
  }

  #clientOf({ token }: Member): Client {
    return createClient({ url: this.#nextUrl(), token });
  }

  async #insist<Reply>(person: Person, send: (api: Client) => Promise<Reply>): Promise<Reply> {
    for (;;) {
      try {
        return await send(this.#clientOf(person));
      } catch (error) {
        if (error instanceof ApiError && error.status < 500) throw error;
        this.retries++;
        await sleep(200, null, { signal: this.#scene.signal });
      }
    }
  }
}
