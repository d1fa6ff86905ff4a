import { sumBy, uniqBy } from 'es-toolkit';
import { DEFAULT_STAGE } from '#contract';
import { prepared, sql } from '#db';
import type { BatchOptions, BatchResult, WorkContext } from '../context.ts';
import { clipReason } from '../core/state.ts';
import { BudgetSpent, describeError } from '../errors.ts';
import { isModelOutage } from './calls.ts';
import type { StepContext } from './step-context.ts';

const FAILURES_LISTED = 20;
const TOLERATED_SHARE = 1 / 5;
/** Items spend part of their time outside the model's slots. */
const ITEMS_PER_SLOT = 1.5;
/** Every other item would meet the same. */
const HOPELESS = new Set(['not_configured', 'auth', 'quota', 'unknown_model', 'unreachable']);

function itemContext(step: StepContext, item: string, label?: string): WorkContext {
  const { drive, calls, row } = step;
  const { run } = drive.state;
  const markDone = prepared(sql`with replayed_no_more as (
      delete from voyage_replies where run_id = ${run.id} and step_seq = ${row.seq} and item = ${item})
    insert into voyage_items (run_id, step_seq, item) values (${run.id}, ${row.seq}, ${item})`);
  let isDone = false;
  return {
    model: calls.model(item, label),
    embed: (texts) => calls.embed(item, texts),
    log: step.log,
    signal: step.signal,
    async commit(work) {
      if (isDone) throw new Error('An item commits once. Use the context of the step for what comes before.');
      const result = await step.commit(async (tx) => {
        await tx.execute(markDone);
        return work(tx);
      });
      isDone = true;
      run.crashes = 0;
      return result;
    },
  };
}

export async function runBatch<Item extends { id: string }>(
  step: StepContext,
  items: readonly Item[],
  work: (item: Item, context: WorkContext) => Promise<void | 'skipped'>,
  { name = '', label, concurrency }: BatchOptions<Item> = {},
): Promise<BatchResult> {
  const { drive, row } = step;
  const keyOf = ({ id }: Item): string => `${name}/${id}`;
  const earlier = await step.db.rows<{ item: string }>(sql`select item from voyage_items
    where run_id = ${step.run.id} and step_seq = ${row.seq} and starts_with(item, ${`${name}/`})`);
  const doneKeys = new Set(earlier.map(({ item }) => item));
  const todo = uniqBy(items, keyOf).filter((item) => !doneKeys.has(keyOf(item)));
  const total = doneKeys.size + todo.length;
  const result: BatchResult = { done: doneKeys.size, failed: 0, skipped: 0, failures: [] };
  let halt: unknown;

  async function fail(item: Item, error: unknown): Promise<void> {
    await drive.ruleOutOutage(error);
    if (error instanceof BudgetSpent || (isModelOutage(error) && HOPELESS.has(error.reason))) throw error;
    if (!isModelOutage(error)) step.blamed.add(keyOf(item));
    const failure = { item: label?.(item) ?? item.id, error: clipReason(describeError(error)) };
    if (result.failed++ < FAILURES_LISTED) result.failures.push(failure);
    step.log(`${failure.item}: ${failure.error}`, 'warning');
  }

  /** Batches that run at once show their sum. */
  function showProgress(): void {
    const all = [...step.batches.set(name, { done: result.done + result.failed + result.skipped, total }).values()];
    step.progress(
      sumBy(all, (batch) => batch.done),
      sumBy(all, (batch) => batch.total),
    );
  }

  const queue = todo.values();
  async function lane(): Promise<void> {
    for (const item of queue) {
      if (halt) return;
      try {
        drive.throwIfInterrupted();
        const outcome = await work(item, itemContext(step, keyOf(item), label?.(item)));
        result[outcome === 'skipped' ? 'skipped' : 'done']++;
      } catch (error) {
        await fail(item, error).catch((reason: unknown) => (halt ??= reason));
      }
      showProgress();
    }
  }

  showProgress();
  const slots = (await step.route(DEFAULT_STAGE))?.provider.concurrency ?? step.config.model.concurrency;
  const lanes = Math.min(concurrency ?? Math.ceil(slots * ITEMS_PER_SLOT), todo.length);
  await Promise.all(Array.from({ length: lanes }, lane));
  if (step.batches.values().every((batch) => batch.done === batch.total)) step.batches.clear();
  if (halt) throw halt;
  if (result.failed > total * TOLERATED_SHARE) {
    const [first] = result.failures;
    step.hasFailedBatch = true;
    result.error = `${result.failed} of ${total} items failed. The first was ${first!.item}: ${first!.error}`;
  }
  return result;
}
