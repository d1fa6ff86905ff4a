import type { Config } from '#config';
import type { LogLevel, Progress } from '#contract';
import { type FileStore, type Queries, toJson } from '#db';
import type { Model } from '#models';
import type { Tasks } from '../api/tasks.ts';
import { type ActionContext, Hold, type OwnAnswer, type RunFacts, Sleep } from '../context.ts';
import type { StepRow } from '../core/records.ts';
import { readArtifacts, readCheckpoint, writeCheckpoint } from '../store/checkpoints.ts';
import { fence } from '../store/load.ts';
import { runBatch } from './batch.ts';
import { Calls, WHOLE_STEP } from './calls.ts';
import type { Drive } from './drive.ts';

const MAX_SLEEP_SECONDS = 30 * 24 * 3600;

/** What an action is given, and what the engine learns from its use. Its functions work when destructured. */
export class StepContext implements ActionContext {
  readonly drive: Drive;
  readonly row: StepRow;
  readonly run: RunFacts;
  readonly db: Queries;
  readonly config: Config;
  readonly files: FileStore;
  readonly tasks: Tasks;
  readonly step_id: string;
  readonly diagnosis: string | null;
  readonly gate_comment: string | null;
  readonly wakes: number;
  readonly answers: readonly OwnAnswer[];
  /** Checkpoint values as JSON, to be saved with the step's outcome. */
  readonly unsaved = new Map<string, string>();
  /** Items whose stored replies led to a failure. */
  readonly blamed = new Set<string>();
  /** How far each batch is, until all that overlap are through. */
  readonly batches = new Map<string, Progress>();
  hasFailedBatch = false;
  #calls: Calls | undefined;

  constructor(drive: Drive, row: StepRow) {
    this.drive = drive;
    this.row = row;
    this.run = drive.state.run;
    ({ db: this.db, config: this.config, files: this.files, tasks: this.tasks } = drive.engine);
    this.step_id = row.definition.id;
    this.diagnosis = row.state.diagnosis ?? null;
    this.gate_comment = row.state.approval?.comment ?? null;
    this.wakes = row.state.wakes ?? 0;
    this.answers = row.state.answers ?? [];
  }

  get calls(): Calls {
    return (this.#calls ??= new Calls(this.drive, this.row.definition.action, this.row));
  }

  get hasCalled(): boolean {
    return this.#calls !== undefined;
  }

  get model(): Model {
    return this.calls.model(WHOLE_STEP);
  }

  get signal(): AbortSignal {
    return this.drive.signal;
  }

  /** A fork needs each value as it was before a given step. */
  get position(): number {
    return this.drive.kind.forkable ? this.drive.state.run.cursor + 1 : 0;
  }

  readonly checkpoint: ActionContext['checkpoint'] = {
    get: (key) => readCheckpoint(this.db, this.run.id, key, this.unsaved),
    artifacts: (names) => readArtifacts(this.db, this.run.id, names),
    set: (key, value) => void this.unsaved.set(key, toJson(value)),
  };

  readonly commit: ActionContext['commit'] = async (work) => {
    const { engine, state } = this.drive;
    this.drive.throwIfInterrupted();
    return engine.db.transaction(async (tx) => {
      await fence(tx, state.run);
      const setCheckpoint = async (key: string, value: unknown): Promise<void> => {
        await writeCheckpoint(tx, state.run.id, key, this.position, value);
        tx.afterCommit(() => this.unsaved.delete(key));
      };
      return work({ ...tx, setCheckpoint });
    });
  };

  readonly log = (message: string, level: LogLevel = 'info'): void => {
    if (this.drive.signal.aborted) return;
    this.drive.state.log(level, message, this.row);
    this.drive.commitSoon();
  };

  readonly progress = (done: number, total: number): void => {
    this.drive.state.setProgress({ done, total });
    this.drive.commitSoon();
  };

  sleep(seconds: number, { quiet = false } = {}): Sleep {
    if (!(seconds >= 0 && seconds <= MAX_SLEEP_SECONDS)) throw new RangeError('A step may sleep for 0 s to 30 days.');
    return new Sleep(seconds, quiet);
  }

  readonly ask: ActionContext['ask'] = (text, ask_kind = 'question') => new Hold(text, ask_kind);
  readonly pause: ActionContext['pause'] = (reason) => new Hold(reason, null);
  readonly use: ActionContext['use'] = (create) => this.drive.engine.use(create);
  readonly each: ActionContext['each'] = (items, work, options) => runBatch(this, items, work, options);
  readonly embed: ActionContext['embed'] = (texts) => this.calls.embed(WHOLE_STEP, texts);
  readonly route: ActionContext['route'] = async (stage) => (await this.calls.routes()).chat(stage);
  readonly embeddingRoute: ActionContext['embeddingRoute'] = async () => (await this.calls.routes()).embedding;
  readonly promptRoom: ActionContext['promptRoom'] = (stage) => this.calls.promptRoom(stage);
  readonly skills: ActionContext['skills'] = () => this.calls.skills();
}
