import { hash } from 'node:crypto';
import { EMBEDDING_STAGE } from '#contract';
import { newId, prepared, sql } from '#db';
import type { ChatReply, ChatRequest, EmbedReply, Model, Route, Routes } from '#models';
import { estimateTokens, ModelError, modelOn, promptRoom } from '#models';
import type { ReplyKey } from '../budget/ledger.ts';
import { meterFor, type MeterOptions } from '../budget/meter.ts';
import { createGateway, routesOf } from '../budget/models-of.ts';
import type { SkillSnapshot, WorkContext } from '../context.ts';
import { isWrapUp } from '../core/plan.ts';
import type { StepRow } from '../core/records.ts';
import { clipLog } from '../core/state.ts';
import { describeError } from '../errors.ts';
import { readSkills } from '../store/checkpoints.ts';
import { NO_MODEL } from '../validate.ts';
import { readSuggestions, withBriefing, writeBriefing } from './briefing.ts';
import type { Drive } from './drive.ts';

/** The Navigator's calls belong to no step. */
export const NO_STEP = -1;
/** The item of the calls that an action makes outside any batch. */
export const WHOLE_STEP = '';

const BAD_REPLIES = new Set(['length', 'content-filter', 'empty', 'invalid_reply']);

/** The model could not be asked, so nothing is wrong with the replies that came before. */
export const isModelOutage = (error: unknown): error is ModelError =>
  error instanceof ModelError && !BAD_REPLIES.has(error.reason);

/** The model calls of one step, or of one decision: each is replayed if its reply is stored, and paid for if not. */
export class Calls {
  readonly #drive: Drive;
  readonly #step: StepRow | undefined;
  readonly #target: string;
  readonly #places = new Map<string, number>();
  #routes: Promise<Routes> | undefined;
  #skills: Promise<SkillSnapshot[]> | undefined;
  #suggestionsRead = 0;

  /** `target` is the name by which skills choose these calls. */
  constructor(drive: Drive, target: string, step?: StepRow) {
    this.#drive = drive;
    this.#target = target;
    this.#step = step;
  }

  routes(): Promise<Routes> {
    return (this.#routes ??= routesOf(this.#drive.engine, this.#drive.state.run));
  }

  async skills(): Promise<SkillSnapshot[]> {
    this.#skills ??= readSkills(this.#drive.engine.db, this.#drive.state.run.id);
    return (await this.#skills).filter(({ targets }) => targets.length === 0 || targets.includes(this.#target));
  }

  async promptRoom(stage: string): Promise<number> {
    return promptRoom(await this.#route(stage)) - estimateTokens(await this.#briefing(WHOLE_STEP));
  }

  model(item: string, label?: string): Model {
    return modelOn((stage, request) =>
      this.#once(item, [stage, request], (key) => this.#chat(stage, request, key, label)),
    );
  }

  async embed(item: string, texts: string[]): ReturnType<WorkContext['embed']> {
    const route = (await this.routes()).embedding;
    if (!route) throw new ModelError('not_configured', 'No embedding model is set.');
    const { engine, state, callSignal: signal } = this.#drive;
    const { vectors } = await this.#once(item, [route.model, texts], (key) => {
      const meter = meterFor<EmbedReply>(this.#metering(EMBEDDING_STAGE, route, key));
      return engine.use(createGateway).embed(route, texts, { signal, meter, queue: state.run.id });
    });
    return { model: route.model, vectors };
  }

  async #route(stage: string): Promise<Route> {
    const route = (await this.routes()).chat(stage);
    if (!route) throw new ModelError('not_configured', NO_MODEL);
    return route;
  }

  /** The hash leaves out the briefing, so that a suggestion made meanwhile does not void a stored reply. */
  async #once<Reply>(item: string, request: unknown, call: (key: ReplyKey) => Promise<Reply>): Promise<Reply> {
    const { engine, state } = this.#drive;
    const request_hash = hash('sha256', JSON.stringify(request), 'base64url');
    const place = this.#places.get(item + request_hash) ?? 0;
    this.#places.set(item + request_hash, place + 1);
    const stored = await engine.db.row<{ reply: Reply }>(
      prepared(sql`select reply from voyage_replies where run_id = ${state.run.id} and step_seq = ${this.#seq}
        and item = ${item} and place = ${place} and request_hash = ${request_hash}`),
    );
    this.#drive.throwIfInterrupted();
    return stored ? stored.reply : this.#drive.track(call({ item, place, request_hash }));
  }

  get #seq(): number {
    return this.#step?.seq ?? NO_STEP;
  }

  #metering(stage: string, route: Route, key: ReplyKey): MeterOptions {
    const { engine, state, signal, worker_id } = this.#drive;
    const { id, epoch, max_tokens, created_by, project_id, library_id } = state.run;
    const holds_back = state.steps.some(isWrapUp) && !isWrapUp(state.steps[0]!);
    const run = { id, epoch, max_tokens, worker_id, step_seq: this.#seq };
    const payer = { run, holds_back, created_by, project_id, library_id };
    const onCharged: MeterOptions['onCharged'] = (usage) => engine.pulse.emit('charge', route, usage);
    return { db: engine.db, payer, stage, route, signal, key, onCharged };
  }

  async #briefing(item: string): Promise<string> {
    const { engine, state } = this.#drive;
    const [skills, { texts, total }] = await Promise.all([this.skills(), readSuggestions(engine.db, state.run.id)]);
    if (total > this.#suggestionsRead) {
      this.#suggestionsRead = total;
      const read = texts.length < total ? `the latest ${texts.length} of ${total}` : total;
      state.log('info', `The model is given ${read} suggestion${total > 1 ? 's' : ''}.`, this.#step);
    }
    return writeBriefing(skills, (item === WHOLE_STEP && this.#step?.state.diagnosis) || null, texts);
  }

  async #chat(stage: string, request: ChatRequest, key: ReplyKey, label?: string): Promise<ChatReply> {
    const drive = this.#drive;
    const { engine, state, callSignal: signal } = drive;
    const route = await this.#route(stage);
    const briefed = withBriefing(request, await this.#briefing(key.item));
    const call = { call_id: newId(), stage, step_id: this.#step?.definition.id, label };
    let hasStarted = false;
    let stream = engine.notices.streamOf(state.run.id, call);

    async function onGranted(): Promise<void> {
      if (hasStarted) return;
      hasStarted = true;
      state.change.events.push({ type: 'llm_start', data: { ...call, at: state.clock.now() } });
      await drive.commit();
    }
    function end(level: 'info' | 'error', text: string): void {
      if (!hasStarted) return;
      const data = { ...call, level, message: clipLog(text), at: state.clock.now() };
      state.change.events.push({ type: 'llm_end', data });
      drive.commitSoon();
    }

    try {
      const reply = await engine.use(createGateway).chat(route, briefed, {
        signal,
        queue: state.run.id,
        meter: meterFor({ ...this.#metering(stage, route, key), onGranted }),
        onDelta: (delta) => stream(delta),
        onRetry: (reason) => {
          stream = engine.notices.streamOf(state.run.id, call);
          state.log('warning', `${reason} Trying again.`, this.#step);
          drive.commitSoon();
        },
      });
      end('info', [reply.text, ...reply.tool_calls.map((tool) => `${tool.name}(${tool.arguments})`)].join('\n'));
      return reply;
    } catch (error) {
      end('error', describeError(error));
      throw error;
    }
  }
}
