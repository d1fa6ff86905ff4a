// Drives the pure core with random plans, outcomes, edits, answers, cancels and crashes, against a store in memory.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ASK_CHOICES, type AskKind, isFinished, isIn, type PlannedStep } from '#contract';
import type { Kind, PlanEdit } from '#engine';
import { advance, openGate, type Order } from '../src/core/advance.ts';
import { deadEnd, stop } from '../src/core/endings.ts';
import { conclude, replanByTable, review, spendBudget } from '../src/core/outcomes.ts';
import { answer, decideGate, resume } from '../src/core/people.ts';
import { applyEdit, editProblem } from '../src/core/plan.ts';
import type { Run, StepRow } from '../src/core/records.ts';
import { RunState } from '../src/core/state.ts';

const planned = fc
  .record({ gate: fc.nat(4), fatal: fc.nat(4), wrapup: fc.nat(3), tries: fc.option(fc.integer({ min: 1, max: 3 })) })
  .map(({ gate, fatal, wrapup, tries }): PlannedStep => ({
    title: 'Step',
    action: 'work',
    params: {},
    requires_gate: gate === 0 ? 'gate' : null,
    on_failure: fatal === 0 ? 'fail' : null,
    wrapup: wrapup === 0,
    budget: tries ? { max_attempts: tries } : null,
  }));
const seq = fc.nat(12);
const edits = fc.record({
  reason: fc.constant('Because'),
  add: fc.oneof(
    { weight: 9, arbitrary: fc.array(planned, { maxLength: 4 }) },
    { weight: 1, arbitrary: fc.array(planned, { minLength: 100, maxLength: 110 }) },
  ),
  after: fc.option(seq),
  update: fc.uniqueArray(seq, { maxLength: 1 }).map((seqs) => seqs.map((seq) => ({ seq, params: { changed: true } }))),
  obsolete: fc.uniqueArray(seq, { maxLength: 1 }),
});
const moves = fc.record({
  outcome: fc.constantFrom('pass', 'pass', 'pass', 'signal', 'error', 'refused', 'judged', 'budget', 'sleep'),
  mishap: fc.nat(30).map((roll) => (roll === 0 ? 'cancel' : roll < 5 ? 'crash' : undefined)),
  roll: fc.nat(20),
  edit: edits,
});
const scenarios = fc.record({
  mode: fc.constantFrom('pipeline', 'template', 'loop'),
  unattended: fc.boolean(),
  has_criteria: fc.boolean(),
  plan: fc.array(planned, { maxLength: 6 }),
  moves: fc.array(moves, { minLength: 20, maxLength: 60 }),
});
type Move = typeof moves extends fc.Arbitrary<infer Value> ? Value : never;

const actor = { id: 'someone', name: 'Someone' };
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const isOpen = ({ status }: StepRow) => status !== 'passed' && status !== 'obsolete';

/** Holds only what was committed, and checks each commit against what came before. */
class Store {
  run: Run;
  ask: AskKind | undefined;
  readonly steps = new Map<number, StepRow>();
  #ids = 0;

  constructor(run: Run) {
    this.run = run;
  }

  get ordered() {
    return [...this.steps.values()].toSorted((a, b) => a.rank - b.rank || a.seq - b.seq);
  }

  load() {
    const open = this.ordered.filter((step) => step.seq >= this.run.logbook!.open_from && isOpen(step));
    return new RunState(copy(this.run), copy(open), { now: () => 'now', newId: () => `${this.#ids++}` });
  }

  commit(state: RunState, by: 'engine' | 'person') {
    const change = state.takeChange();
    expect(isFinished(this.run.status), 'a finished run never changes').toBe(false);
    for (const step of change.steps) {
      const before = this.steps.get(step.seq);
      expect(before ? isOpen(before) : step.seq === this.steps.size, 'closed steps stay, and seq only grows').toBe(
        true,
      );
      this.steps.set(step.seq, copy(change.defined.has(step) ? step : { ...step, definition: before!.definition }));
    }
    this.run = copy(state.run);
    this.ask = change.messages.findLast(({ kind }) => kind === 'ask')?.ask_kind ?? this.ask;

    const { status, finish_reason, cursor, step_count, unattended } = this.run;
    const plan = this.ordered.filter((step) => step.status !== 'obsolete');
    expect(plan.map((step) => `${step.status} `).join('')).toMatch(/^(passed )*(running |failed )?(pending )*$/);
    expect(new Set(plan.map(({ rank }) => rank)).size).toBe(plan.length);
    expect([cursor, step_count]).toEqual([plan.filter((step) => step.status === 'passed').length, plan.length]);
    expect(JSON.stringify(this.load().steps), 'a crash loses nothing').toBe(JSON.stringify(state.steps));
    for (const { status, definition, state } of plan) {
      if (definition.requires_gate && status !== 'pending') expect(state.approval).toBeDefined();
      expect(state.attempt).toBeLessThanOrEqual(definition.budget?.max_attempts ?? 2);
    }
    expect(finish_reason !== null).toBe(status === 'done');
    if (status === 'done') expect(cursor).toBe(step_count);
    if (isIn('stopped', status)) expect(by).toBe('person');
    if (!isIn('active', status))
      expect([change.release, plan[cursor]?.status === 'running']).toEqual([{ wake_in: null }, false]);
    if (status === 'paused_ask') expect(unattended).toBe(false);
  }
}

function perform(state: RunState, kind: Kind, order: Order, { outcome, roll, edit }: Move) {
  const reason = ['Red', 'Green', 'Blue'][roll % 3]!;
  if (order.to === 'open_gate') return openGate(state, order.step, {});
  if (order.to === 'review') return review(state, roll % 2 ? reason : undefined);
  if (outcome === 'budget') return spendBudget(state, 'Spent');
  if (order.to === 'judge') return conclude(state, kind, { passed: roll % 2 === 0, reason });
  if (order.to !== 'act') {
    if (replanByTable(state, kind)) return;
    return editProblem(state, edit) ? deadEnd(state, 'no_progress', reason) : applyEdit(state, edit, 'navigator');
  }
  if (outcome === 'sleep') return state.sleep(1);
  order.step.state.observation =
    outcome === 'error' ? { error: reason } : outcome === 'signal' ? { plan_signal: edit } : {};
  if (outcome === 'judged') return state.touch(order.step);
  conclude(state, kind, { passed: outcome === 'pass' || outcome === 'signal', reason });
}

function respond(state: RunState, ask: AskKind, { roll }: Move) {
  if (state.run.status === 'paused_error') return resume(state, actor);
  if (state.run.status === 'paused_gate') return decideGate(state, actor, roll > 0, null);
  const choices = ASK_CHOICES[ask];
  answer(state, actor, ask, { choice: roll === 0 ? 'abort' : choices[roll % (choices.length - 1)]! }, roll % 5 > 0);
}

test('the invariants hold whatever happens, and a run that is left in peace ends', async () => {
  const seen = new Set<string>();
  const calm: Move = {
    outcome: 'pass',
    mishap: undefined,
    roll: 6,
    edit: { reason: 'Fine', add: [], after: null, update: [], obsolete: [] },
  };
  const property = fc.property(scenarios, ({ mode, unattended, has_criteria, plan, moves }) => {
    const kind: Kind = {
      name: 'random',
      mode,
      level: 'topic',
      params: z.unknown(),
      actions: [],
      plan: () => plan,
      onSignal: (edit) => edit as PlanEdit,
      replan: mode === 'template' ? () => ({ reason: 'Again', steps: plan }) : undefined,
      done_criteria: has_criteria ? [] : undefined,
    };
    const fresh = {
      status: 'planning',
      finish_reason: null,
      cursor: 0,
      step_count: 0,
      plan_iteration: 0,
      logbook: null,
      crashes: 0,
    };
    const store = new Store({ ...fresh, mode, unattended, progress: null, max_tokens: 100 } as Run);
    let state = store.load();
    for (let turn = 0; !isFinished(store.run.status); turn++) {
      expect(turn, 'it gets somewhere').toBeLessThan(3000);
      const move = moves[turn] ?? calm;
      if (move.mishap === 'cancel' || isIn('waiting', store.run.status)) {
        state = store.load();
        if (move.mishap === 'cancel') stop(state, 'cancelled', 'Cancelled');
        else respond(state, store.ask!, move);
        store.commit(state, 'person');
        state = store.load();
      } else {
        if (move.mishap === 'crash') state = store.load();
        const order = advance(state, kind);
        store.commit(state, 'engine');
        if (order.to === 'rest') state = store.load();
        else perform(state, kind, order, move);
      }
      seen.add(store.run.status).add(`${store.ask}`).add(`${store.run.finish_reason}`);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
  const states = ['verifying', 'replanning', 'paused_gate', 'paused_error', 'failed', 'cancelled', 'stop', 'accepted'];
  expect([...seen]).toEqual(
    expect.arrayContaining([...states, 'fatal_step', 'no_progress', 'done_criteria', 'budget']),
  );
});
