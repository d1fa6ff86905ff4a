import { describe, expect, test, vi } from 'vitest';
import { asking, failing, kinds, onBothTransports, statusesOf, step } from './rig.ts';

const edit = (fields: object) => ({ reason: 'A repair.', decision: 'edit', ...fields });

onBothTransports((rig) => {
  const { lab } = rig;

  describe('pipeline', () => {
    test('runs its steps in order, hands values on, and logs each', async () => {
      const task = await rig.run([
        step((ctx) => ctx.checkpoint.set('count', 3)),
        step(async (ctx) => ({ seen: await ctx.checkpoint.get('count') })),
      ]);
      expect(task).toMatchObject({ status: 'done', finish_reason: 'stop', cursor: 2, step_count: 2 });
      expect(task.steps[1]).toMatchObject({ rank: 100, observation: { seen: 3 }, attempts: [{ attempt: 1 }] });
      const logged = (await rig.logs(task.id)).map(({ step_id }) => step_id);
      expect(logged).toEqual(expect.arrayContaining(task.steps.map(({ id }) => id)));
    });

    test('pauses at an error, and a retry goes on from that step with its diagnosis', async () => {
      const first = vi.fn();
      const flaky = step(({ diagnosis }) => (diagnosis ? { diagnosis } : Promise.reject(new Error('No route.'))));
      const paused = await rig.run([step(first), flaky, step()]);
      expect(paused).toMatchObject({ status: 'paused_error', status_reason: '"Work" failed: No route.' });
      expect(statusesOf(paused)).toEqual(['passed', 'failed', 'pending']);

      const done = await rig.resume(paused);
      expect(done.steps[1]).toMatchObject({ attempt: 1, observation: { diagnosis: 'No route.' } });
      expect(done.steps[1]!.attempts.map(({ verdict }) => verdict!.passed)).toEqual([false, true]);
      expect(first).toHaveBeenCalledOnce();
    });

    test('retries a crash as often as the step allows, but never a verdict', async () => {
      const budget = { max_attempts: 3 };
      const crashed = await rig.run([failing('Broken.', { budget })]);
      const judged = await rig.run([step(() => ({ self_check: { passed: false, reason: 'Thin.' } }), { budget })]);
      expect([crashed, judged].map(({ steps }) => steps[0]!.attempts.length)).toEqual([3, 1]);
    });

    test('grows by a signal, also where the ranks have no gap left', async () => {
      const add = Array.from({ length: 120 }, (_, index) => step(undefined, { title: `Match ${index}` }));
      const task = await rig.run([
        step(() => ({ plan_signal: { reason: 'Paired.', add } })),
        step(undefined, { title: 'End' }),
      ]);
      expect(task.steps.map(({ title }) => title)).toEqual(['Work', ...add.map(({ title }) => title), 'End']);
      expect(task.plan_history).toMatchObject([{ iteration: 1, source: 'signal', trigger_step: 'Work' }]);
    });

    test('refuses a plan of over 10,000 steps by name', async () => {
      const task = await rig.run(Array<ReturnType<typeof step>>(10_001).fill(step()));
      expect(task).toMatchObject({ status: 'paused_error', status_reason: expect.stringContaining('10,000 steps') });
    });

    test('asks after a fatal step, or pauses when nobody is there', async () => {
      const fatal = step(({ diagnosis }) => (diagnosis ? {} : { error: 'Fatal.' }), { on_failure: 'fail' });
      const asked = await rig.run([fatal]);
      expect(asked.open_ask).toMatchObject({ ask_kind: 'fatal_step', choices: ['retry', 'replan', 'abort'] });
      expect(await rig.answer(asked, 'retry')).toMatchObject({ status: 'done' });
      expect(await rig.answer(await rig.run([fatal]), 'abort')).toMatchObject({ status: 'failed' });
      expect(await rig.run([fatal], { viewer: null })).toMatchObject({ status: 'paused_error', unattended: true });

      lab.model.onSchema('navigator', () => edit({ add_nodes: [step()] }));
      expect(statusesOf(await rig.answer(await rig.run([fatal]), 'replan'))).toEqual(['obsolete', 'passed']);
    });
  });

  describe('template', () => {
    test('replaces the tail from its branch table, without a model', async () => {
      const task = await rig.run([step(), failing('Duplicate.'), step()], { kind: kinds.template, tail: [step()] });
      expect(statusesOf(task)).toEqual(['passed', 'obsolete', 'passed', 'obsolete']);
      expect(task).toMatchObject({ status: 'done', step_count: 2, plan_history: [{ source: 'template' }] });
      expect(task.steps[1]!.attempts).toHaveLength(2);
      expect(lab.model.calls).toEqual([]);
      expect((await rig.owner.api('GET /voyages/:id', { params: task })).steps).toHaveLength(2);
    });

    test('asks after two replans for one error, whatever its numbers', async () => {
      let line = 0;
      const broken = step(() => ({ error: `Bad token at /tmp/${line}/a.py line ${line++}` }));
      const task = await rig.run([broken], { kind: kinds.template, tail: [broken] });
      expect(task).toMatchObject({ plan_iteration: 2, open_ask: { ask_kind: 'no_progress' } });
    });
  });

  describe('loop', () => {
    const loop = { kind: kinds.loop };
    const failWith = (errors: string[]) => {
      const next = () => (errors.length > 0 ? failing(errors.shift()!, { budget: { max_attempts: 1 } }) : step());
      lab.model.onSchema('navigator', () => edit({ add_nodes: [next()] }));
      return [next()];
    };

    test('is never cut off while each error is new', async () => {
      const task = await rig.run(failWith(['Red', 'Green', 'Blue', 'Pink', 'Grey']), loop);
      expect(task).toMatchObject({ status: 'done', plan_iteration: 5 });
    });

    test('counts A, B, A, B as no progress, and a person may go on or finish', async () => {
      const stalled = await rig.run(failWith(['Red', 'Green', 'Red', 'Green']), loop);
      expect(stalled).toMatchObject({ plan_iteration: 3, open_ask: { ask_kind: 'no_progress' } });
      expect(await rig.answer(stalled, 'continue', { text: 'Try blue.' })).toMatchObject({ finish_reason: 'stop' });
      expect(lab.model.calls.at(-1)!.prompt).toContain('Try blue.');

      const again = await rig.run(
        [...failWith(['Red', 'Red', 'Red']), step(), step(undefined, { wrapup: true })],
        loop,
      );
      const finished = await rig.answer(again, 'finish');
      expect(finished).toMatchObject({ status: 'done', finish_reason: 'accepted', step_count: 1, cursor: 1 });
    });

    test('sends an invalid edit back with its reason', async () => {
      const edits = [
        edit({
          add_nodes: [{ title: 'Elsewhere', action: 'wiki.compile' }, step(undefined, { requires_gate: 'made_up' })],
        }),
        edit({ add_nodes: [step()], obsolete_nodes: [0] }),
        edit({ update_nodes: [{ seq: 1, params: step().params }] }),
      ];
      lab.model.onSchema('navigator', () => edits.shift());
      const task = await rig.run([step(), failing('Broken.')], loop);
      expect(statusesOf(task)).toEqual(['passed', 'passed']);
      expect(lab.model.calls[1]!.prompt).toMatch(/must be one of test.work[^]*must be one of compute_budget/);
      expect(lab.model.calls[2]!.prompt).toContain('Step 0 is not an unfinished step');
    });

    test.each([
      ['gives up', { reason: 'Hopeless.', decision: 'finish' }],
      ['only drops the failed step', edit({ obsolete_nodes: [0] })],
      ['talks nonsense', ['no']],
    ])('asks when the model %s', async (_, reply) => {
      lab.model.onSchema('navigator', () => reply);
      const { open_ask } = await rig.run([failing('Broken.')], loop);
      expect(open_ask).toMatchObject({ ask_kind: 'no_progress', text: expect.stringContaining('Broken.') });
    });

    test('cannot edit its way around a gate', async () => {
      lab.model.onSchema('navigator', () => edit({ add_nodes: [step()], obsolete_nodes: [1] }));
      const task = await rig.run([failing('Broken.'), step(undefined, { requires_gate: 'release' })], loop);
      expect(task.pending_gate).toMatchObject({ kind: 'release' });
    });

    test('cannot drop the step that a gate is on', async () => {
      const update_nodes = [{ seq: 0, params: step().params }];
      const edits = [edit({ update_nodes, obsolete_nodes: [1] }), edit({ update_nodes })];
      lab.model.onSchema('navigator', () => edits.shift());
      const task = await rig.run([failing('Broken.'), step(undefined, { requires_gate: 'release' }), step()], loop);
      expect(task.pending_gate).toMatchObject({ kind: 'release' });
      expect(lab.model.calls[1]!.prompt).toContain('Step 1 needs approval');
    });

    test('holds the step that replaces a failed one to its checks', async () => {
      const acceptance = { checks: [{ kind: 'min_count' as const, field: 'found', value: 3 }] };
      const finding = (found: number, fields = {}) => step(() => ({ found }), fields);
      const edits = [
        edit({ update_nodes: [{ seq: 1, params: step().params }] }),
        edit({ add_nodes: [step(), finding(2, { acceptance: { checks: [{ kind: 'no_error' }] } })] }),
        edit({ add_nodes: [finding(3)] }),
      ];
      lab.model.onSchema('navigator', () => edits.shift());
      const task = await rig.run([finding(1, { acceptance }), step()], loop);
      expect(lab.model.calls[1]!.prompt).toContain('The failed step has checks');
      expect(task.status).toBe('done');
      expect(task.steps.filter((each) => each.acceptance).at(-1)).toMatchObject({
        acceptance,
        observation: { found: 3 },
      });
    });

    test('follows a plan that a model writes, and asks when it cannot', async () => {
      const stopNonsense = lab.model.onSchema('navigator', () => ({ steps: [] }));
      const asked = await rig.run([], { kind: kinds.unplanned });
      expect(asked.open_ask).toMatchObject({ ask_kind: 'planning_failed' });
      stopNonsense();
      lab.model.onSchema('navigator', () => ({ steps: [step(), step()] }));
      expect(statusesOf(await rig.answer(asked, 'continue'))).toEqual(['passed', 'passed']);
    });

    test('appends steps for unmet done criteria, even after a passed step, or takes a person’s word', async () => {
      const asked = await rig.run([step(), step()], { kind: kinds.reporting });
      expect(asked.open_ask).toMatchObject({ ask_kind: 'done_criteria', text: expect.stringContaining('report.md') });
      const report = step((ctx) => ctx.checkpoint.set('artifacts.report.md', 'Results'));
      lab.model.onSchema('navigator', () => edit({ add_nodes: [report], insert_after: 0 }));
      const done = await rig.answer(asked, 'continue');
      expect(done).toMatchObject({ finish_reason: 'stop', artifacts: { 'report.md': 'Results' } });
      expect(done.steps.map(({ seq }) => seq)).toEqual([0, 1, 2]);

      const accepted = await rig.answer(await rig.run([step()], { kind: kinds.reporting }), 'accept');
      expect(accepted).toMatchObject({ status: 'done', finish_reason: 'accepted' });
    });
  });

  describe('the Sextant', () => {
    const observation = { exit_code: 2, plan: { a: 1 }, metrics: { accuracy: 0.62, flag: true }, ideas: [1, 2] };
    const checked = (...checks: object[]) =>
      step((ctx) => (ctx.checkpoint.set('iterate', { reason: ' ', best: 0 }), observation), {
        acceptance: { checks } as never,
      });

    test.each([
      [{ kind: 'exit_code' }, 'The exit code is 2, not 0.'],
      [{ kind: 'artifact_exists', key: 'iterate.reason' }, 'iterate.reason is empty.'],
      [{ kind: 'artifact_exists', key: 'iterate.constructor' }, 'There is nothing at iterate.constructor.'],
      [{ kind: 'schema_valid', field: 'plan', required_keys: ['a', 'b'] }, 'plan lacks b; it has a.'],
      [{ kind: 'metric', name: 'accuracy', op: '>=', value: 0.8 }, 'accuracy is 0.62, which is not >= 0.8.'],
      [{ kind: 'metric', name: 'flag', op: '>=', value: 1 }, 'flag is true'],
      [{ kind: 'metric', name: 'loss', op: '<', value: 1 }, 'the step reported accuracy, flag.'],
      [{ kind: 'min_count', field: 'ideas', value: 3 }, 'ideas counts 2, fewer than 3.'],
    ])('says why %j fails, and asks no model', async (check, reason) => {
      const task = await rig.run([checked({ kind: 'llm_rubric', rubric: 'Good' }, check)]);
      expect(task.steps[0]!.verdict).toEqual({ passed: false, reason: expect.stringContaining(reason) });
      expect(lab.model.calls).toEqual([]);
    });

    test('passes what meets every check, and is `verifying` only while a model judges', async () => {
      lab.model.onSchema('sextant', () => ({ passed: true, reason: 'It is good.' }));
      const task = await rig.run([
        checked(
          { kind: 'no_error' },
          { kind: 'exit_code', value: 2 },
          { kind: 'artifact_exists', key: 'iterate.best' },
          { kind: 'schema_valid', field: 'plan', required_keys: ['a'] },
          { kind: 'metric', name: 'accuracy', op: '<', value: 0.8 },
          { kind: 'min_count', field: 'ideas', value: 2 },
        ),
        checked({ kind: 'llm_rubric', rubric: 'Good' }),
      ]);
      using stream = await rig.watch(`/voyages/${task.id}/events`, 0);
      await stream.ended;
      const statuses = stream.events
        .filter(({ type }) => type === 'status')
        .map(({ data }) => [data.status, data.cursor]);
      expect(statuses).toEqual([
        ['executing', 0],
        ['verifying', 1],
        ['done', 2],
      ]);
      expect(task.steps[1]!.tokens).toBe(task.usage.total_tokens);
    });

    test('judges a criterion in words, and never passes what it could not judge', async () => {
      const essay = asking('Write', { acceptance: { text: 'It cites a paper.' } });
      const stop = lab.model.onSchema('sextant', () => ({ passed: false, reason: 'No citation.' }));
      expect((await rig.run([essay])).steps[0]!.verdict!.reason).toBe('[llm_rubric] No citation.');
      stop();
      lab.model.onSchema('sextant', () => 'yes');
      expect((await rig.run([essay])).steps[0]!.verdict!.reason).toContain('Not checked');
    });

    test('keeps a result whose judge was unreachable, and only judges it again', async () => {
      const stop = lab.model.script(({ schema_name }) => (schema_name ? { status: 401 } : undefined));
      const paused = await rig.run([asking('Write', { acceptance: { text: 'Good' } })]);
      expect(paused.status_reason).toContain('could not be judged');
      stop();
      lab.model.onSchema('sextant', () => ({ passed: true, reason: 'Good.' }));
      expect(await rig.resume(paused)).toMatchObject({ status: 'done' });
      expect(lab.model.calls.filter(({ schema_name }) => !schema_name)).toHaveLength(1);
    });
  });
});
