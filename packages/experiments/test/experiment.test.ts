import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mean, range } from 'es-toolkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { formatSpread, formatValue, SANDBOX } from '#contract';
import { sql } from '#db';
import { sandboxFault } from '#experiments';
import { addFinishedExperiment, addHost, analysisFor, EXPERIMENT_PLAN, hasSshd, type Member } from '#testkit';
import { playExperimenter, processesWith, roundsIn, type SshServer, startSshServer, useLab } from '#testkit';
import { eventually, follow, newTopic } from './topic.ts';

const hasSandbox = !(await sandboxFault());
const lab = useLab();
let owner: Member;
let server: SshServer;
const hostIds = { ssh: '', sandbox: SANDBOX };

beforeAll(async () => {
  owner = await lab.addUser({ name: 'Owner' });
  if (hasSandbox) await lab.admin.api('PUT /admin/sandbox', { body: { enabled: true } });
  if (!hasSshd) return;
  server = await startSshServer();
  hostIds.ssh = (await addHost(owner, server)).id;
});
afterAll(() => server?.[Symbol.asyncDispose]());
beforeEach(() => lab.model.reset());

const callsOf = (stage: string) => lab.model.calls.filter(({ schema_name }) => schema_name === `experiment_${stage}`);
const metric = (value: string, name = 'accuracy', condition = 'hidden_layer') =>
  `echo 'ASTROLABE_METRIC {"name": "${name}", "condition": "${condition}", "step": 1, "value": ${value}}'\n`;
/** A script whose trial passes at once. */
const script = (body: string) => `[ "$1" = --smoke ] && exit\n${body}`;
const version = (files: Record<string, string>) => ({
  summary: 'Another version.',
  files: Object.entries({ 'requirements.txt': '', ...files }).map(([path, content]) => ({ path, content })),
});

/** Round N runs the Nth of these scripts. */
function playRounds(...bodies: string[]) {
  playExperimenter(lab.model, { rounds: bodies.length });
  lab.model.onSchema('experiment_code', (call) => version({ 'run.sh': script(bodies[roundsIn(call)]!) }));
}

describe.for([
  { place: 'ssh', isThere: hasSshd },
  { place: 'sandbox', isThere: hasSandbox },
] as const)('in the place $place', ({ place, isThere }) => {
  test.skipIf(!isThere)('a program is repaired, improved over three rounds, and reported as recorded', async () => {
    playExperimenter(lab.model);
    const topic = await newTopic(owner, hostIds[place]);
    const experiment = await topic.start({ notes: 'Keep it small.' });
    const { params } = experiment;
    const { pending_gate } = await experiment.settled();
    expect(pending_gate).toMatchObject({
      kind: 'compute_budget',
      payload: { plan: EXPERIMENT_PLAN, host: { name: expect.any(String) }, estimated_hours: 0.4 / 60 },
    });
    expect([callsOf('code'), (await experiment.show()).jobs]).toEqual([[], []]);

    await experiment.approve('No more than eight units.');
    const task = await experiment.settled();
    expect(task).toMatchObject({ status: 'done', finish_reason: 'stop' });
    expect(task.steps.map(({ action }) => action.replace('experiment.', '')).join(' ')).toBe(
      'plan setup smoke run analyze run analyze run analyze run figures report',
    );
    for (const { prompt } of callsOf('code')) expect(prompt).toMatch(/Keep it small.*No more than eight units/s);

    const { jobs, rounds, results, report, figures, ...shown } = await experiment.show();
    expect(jobs.map(({ name, exit_code }) => `${name} ${exit_code}`)).toEqual([
      'trial-1-1-install 0',
      'trial-1-1 1',
      'trial-1-2 0',
      ...['1', '2', '3', '2-seed-1', '2-seed-2', '2-seed-3'].map((name) => `round-${name} 0`),
    ]);
    expect(rounds).toMatchObject([
      { parent: null, repairs: ['Take the sine from the math module.'] },
      { parent: 1 },
      { parent: 2, analysis: { decision: 'stop' } },
    ]);
    expect(shown).toMatchObject({
      best_round: 2,
      stop_reason: 'decided',
      seeds_run: 3,
      hypotheses: [{ verdict: 'supported' }, {}],
    });
    const diff = await owner.api('GET /experiments/:id/rounds/:round/file', {
      params: { ...params, round: '2' },
      query: { path: 'train.py' },
    });
    expect(diff.diff!.match(/^[-+].*/gm)).toEqual(['-HIDDEN_UNITS = 2', '+HIDDEN_UNITS = 8']);

    const curves = await experiment.curves('accuracy');
    expect(curves.map(({ points }) => points.map(([step]) => step))).toEqual(range(12).map(() => range(1, 13)));
    const lastValues = (wanted: string) =>
      curves.filter(({ seed, condition }) => seed > 0 && condition === wanted).map(({ points }) => points.at(-1)![1]);
    const [linear, network] = results;
    expect([linear!.values, network!.values]).toEqual([lastValues('linear'), lastValues('hidden_layer')]);
    expect(network!.difference).toBeCloseTo(mean(network!.values) - mean(linear!.values));
    expect(network!.difference).toBeGreaterThan(0.2);
    expect(report).toContain(`accuracy is ${formatSpread(network!)}, against ${formatSpread(linear!)} for`);
    const recorded = [
      ...results.flatMap(({ values, difference }) => [...values, difference ?? 0]),
      ...rounds.map(({ score }) => score!),
    ];
    const spreads = results.flatMap((result) => formatSpread(result).split(' ± '));
    expect([...recorded.map(formatValue), ...spreads]).toEqual(expect.arrayContaining(report!.match(/-?\d+\.\d+/g)!));

    expect(figures.map(({ name }) => name)).toEqual(['comparison', 'rounds', 'curves_accuracy', 'curves_loss']);
    const zip = await experiment.download();
    expect(zip).toMatchObject({
      'report.md': report,
      'figures/rounds.pdf': expect.stringMatching(/^%PDF.*\/FontFile2/s),
      'figures/rounds.svg': expect.stringContaining('>hidden_layer<'),
      'code/round-3/train.py': expect.stringContaining('HIDDEN_UNITS = 8\nLEARNING_RATE = 10'),
      'logs/trial-1-1.log': expect.stringContaining('NameError'),
      'outputs/round-2/weights.json': expect.stringMatching(/^\[/),
    });
    expect(zip['metrics.csv']!.match(/^round-/gm)).toHaveLength(6 * 4 * 12);
    expect(await experiment.terminal()).toContain('epoch 12 of 12');
  });
});

describe.skipIf(!hasSandbox)('an experiment', () => {
  const start = async (request?: Parameters<Awaited<ReturnType<typeof newTopic>>['start']>[0]) =>
    (await newTopic(owner, SANDBOX)).start({ seeds: 1, ...request });

  test('keeps finite values only, bounds its output, and has invented numbers sent back', async () => {
    const flood = `python3 -c "
import os, sys
sys.stdout.buffer.write(os.urandom(300000) + b'\\n')
for step in range(5000): print('ASTROLABE_METRIC {\\"name\\": \\"loss\\", \\"step\\": %d, \\"value\\": %d}' % (step, step), '\\n' + 'x' * 400)
for name in range(300): print('ASTROLABE_METRIC {\\"name\\": \\"=m%d\\", \\"value\\": 1}' % name)
print('the end')"\n`;
    playRounds(
      `[ $ASTROLABE_SEED = 0 ] || exit 3\n${flood}${['0.5', 'NaN', '1e999', 'true'].map((value) => metric(value)).join('')}`,
    );
    lab.model.onSchema('experiment_report', () => ({ summary: 'It reached 0.99.', hypotheses: [], limits: [] }));
    const experiment = await start();
    expect(await experiment.run()).toMatchObject({ status: 'done', status_reason: null });

    const { rounds, report, seeds_run } = await experiment.show();
    expect([rounds[0]!.score, rounds[0]!.job!.dropped, seeds_run]).toEqual([0.5, 3 + 101, 0]);
    expect(callsOf('report')[1]!.prompt).toContain('Found: 0.99');
    expect(report).not.toContain('0.99');
    expect(report).toMatch(/No summary could be written.*rest on a single run/s);
    const [loss] = await experiment.curves('loss');
    expect(loss).toMatchObject({ count: 5000, points: [...range(0, 5000, 8), 4999].map((step) => [step, step]) });
    const points = await lab.db
      .execute(sql`select from experiment_points join experiment_series series on series.id = series_id
      where job_id = ${rounds[0]!.job!.id} and name = 'loss'`);
    expect(points).toBe(625);
    const zip = await experiment.download();
    expect(zip['logs/round-1.log']).toMatch(
      /characters are left out here.*the end\n.*"value": NaN.*"value": true}\n$/s,
    );
    expect(zip['logs/round-1.log']!.length).toBeLessThan(1_040_000);
    expect(zip['metrics.csv']).toContain(`"'=m0"`);
    expect(await experiment.terminal()).toContain('A metric line was dropped');
  });

  test("without the primary metric is never done without a person's word, and a model's edits keep to its actions", async () => {
    playRounds(metric('0.9', 'Accuracy') + metric('0.9', 'accuracy', 'linear'), metric('0.7'));
    const experiment = await start({ budget: { max_runs: 1 } });
    expect((await experiment.run()).open_ask).toMatchObject({
      ask_kind: 'done_criteria',
      text: expect.stringContaining('primary_metric is empty'),
    });
    const { rounds, results, stop_reason } = await experiment.show();
    expect([results, stop_reason]).toEqual([[], 'rounds']);
    expect(rounds[0]!.analysis!.diagnosis).toMatch(/Seen: .*Accuracy \[hidden_layer\]/);

    const edit = (...actions: string[]) => ({
      json: { reason: 'Once more.', decision: 'edit', add_nodes: actions.map((action) => ({ title: action, action })) },
    });
    lab.model.answerNext(edit('llm.complete'), edit('experiment.run', 'experiment.analyze'));
    expect(await experiment.answer('continue')).toMatchObject({ status: 'done', finish_reason: 'stop' });
    expect(lab.model.calls.some(({ prompt }) => /must be one of experiment\.plan.*report, sleep/.test(prompt))).toBe(
      true,
    );
    expect((await experiment.show()).report).toContain('| accuracy | hidden\\_layer | 0.7 |');
  });

  test('installs a repair that touches only its requirements, and refuses paths that leave its folder', async () => {
    playRounds(metric('0.5'));
    const versions = [
      version({ '../run.sh': script('') }),
      version({ 'run.sh': '[ "$1" = --smoke ] && grep -q mended requirements.txt' }),
      version({ 'requirements.txt': '# mended' }),
    ];
    lab.model.onSchema('experiment_code', () => versions.shift());
    const experiment = await start({ budget: { max_runs: 1 } });
    await experiment.run();
    expect(callsOf('code')[1]!.prompt).toContain("stays in the experiment's folder");
    expect((await experiment.show()).jobs.map(({ command, exit_code }) => `${command} ${exit_code}`)).toEqual([
      'install 0',
      'smoke 1',
      'install 0',
      'smoke 0',
      'run 1',
    ]);
    expect(await experiment.answer('accept')).toMatchObject({ status: 'done', finish_reason: 'accepted' });
  });

  test('changes strategy when an error returns, reads a suggestion in mid-loop, and asks after four', async () => {
    playRounds(metric('0.5'));
    const topic = await newTopic(owner, SANDBOX);
    const experiment = await topic.start({ seeds: 1 });
    lab.model.onSchema('experiment_code', async ({ prompt }) => {
      const pass = callsOf('code').length;
      if (pass === 2)
        await owner.api('POST /voyages/:id/messages', {
          params: experiment.params,
          body: { text: 'Mind the shapes.' },
        });
      if (prompt.includes('Transpose it.')) return version({ 'run.sh': script(metric('0.5')) });
      const error = pass === 3 ? 'KeyError: label' : `ValueError in /work/${pass}/train.py line ${pass * 17}`;
      return version({ 'run.sh': `# --smoke\necho "${error}"; exit 1` });
    });
    const { open_ask } = await experiment.run();
    expect(open_ask!.text).toMatch(/come 4 times.*ValueError/s);
    const having = (words: string) => callsOf('code').map(({ prompt }) => prompt.includes(words));
    expect(having('Mind the shapes.')).toEqual([false, false, true, true, true]);
    expect(having('Take another strategy')).toEqual([false, false, true, false, true]);
    expect((await experiment.answer('continue', 'Transpose it.')).status).toBe('done');
  });

  test('asks when its analysis does, branches from the best round, and stops for want of gain', async () => {
    playRounds(metric('0.8'), metric('0.6'), `${metric('0.95')}exit 1`, metric('0.8'), '');
    lab.model.onSchema('experiment_analysis', (call) => ({
      ...analysisFor(call, Infinity),
      ...(roundsIn(call) === 1 &&
        !call.prompt.includes('<answer>\nUse the small split.') && { decision: 'ask', next: 'Which split?' }),
    }));
    const experiment = await start();
    expect((await experiment.run()).open_ask).toMatchObject({ ask_kind: 'question', text: 'Which split?' });
    expect((await experiment.answer('continue', 'Use the small split.')).status).toBe('done');
    const { rounds, best_round, stop_reason } = await experiment.show();
    expect([rounds.map(({ parent }) => parent), best_round, stop_reason]).toEqual([[null, 1, 1, 1], 1, 'no_gain']);
  });

  test("installs its own package again for each version and for the seeds, and mends a trial's metrics", async () => {
    playRounds('', '');
    const own = (value: string) =>
      `# --smoke\n${metric(value)}${metric('0.5', 'val/损失')}${metric('0.4', 'val/损失')}`;
    const versions = [own('np.float32(0.9)'), own('0.9'), own('0.1')];
    lab.model.onSchema('experiment_code', () =>
      version({
        'run.sh': versions.shift()!,
        'requirements.txt': '--no-index\n--find-links .\n-c none.txt',
        'none.txt': '',
      }),
    );
    const experiment = await start();
    await experiment.run();
    expect(callsOf('code')[1]!.prompt).toMatch(/accuracy \[hidden_layer\] was not printed.*<output>.*np\.float32/s);
    const { jobs, rounds, results, figures } = await experiment.show();
    expect(jobs.map(({ name }) => name).join(' ')).toBe(
      'trial-1-1-install trial-1-1 trial-1-2-install trial-1-2 round-1 round-2-install round-2 round-1-seeds-install round-1-seed-1',
    );
    expect([rounds.map(({ score }) => score), results[0]!.mean]).toEqual([[0.9, 0.1], 0.9]);
    expect(figures.at(-1)).toEqual({ name: 'curves1_val', caption: 'val/损失 by step in round 1.' });
  });

  test('waits for its turn while the sandbox is full, and a round that hangs leaves time for the next', async () => {
    const allow = (max_jobs: number) => lab.admin.api('PUT /admin/sandbox', { body: { enabled: true, max_jobs } });
    playRounds('echo "limit $ASTROLABE_SECONDS"; sleep 600', metric('0.5'));
    const estimate = { ...EXPERIMENT_PLAN.estimate, minutes_per_round: 0.01 };
    lab.model.onSchema('experiment_plan', () => ({ ...EXPERIMENT_PLAN, estimate }));
    const [first, second] = [await start(), await start({ budget: { round_hours: 2 / 3600 } })];
    await allow(1);
    await first.approve();
    await eventually(first.terminal).toContain(`limit ${6 * 3600}\n`);
    await second.approve();
    await eventually(second.show).toMatchObject({ waiting_for: 'turn', jobs: [{ status: 'waiting' }] });
    await owner.api('POST /voyages/:id/cancel', first);
    await allow(2);
    await second.settled();
    expect(await second.show()).toMatchObject({ best_round: 2, rounds: [{ job: { status: 'timed_out' } }, {}] });
  });

  test('asks after four rounds with one error, and after ten repairs with different ones', async () => {
    playRounds(...range(9).map((line) => `echo "OSError at line ${line}"; exit 1`));
    const looping = await start();
    expect((await looping.run()).open_ask).toMatchObject({ text: expect.stringMatching(/4 times.*OSError/s) });
    expect((await looping.answer('finish')).open_ask!.ask_kind).toBe('done_criteria');
    expect(await looping.show()).toMatchObject({ round_count: 4, stop_reason: 'person' });

    lab.model.onSchema('experiment_code', () =>
      version({ 'run.sh': `# --smoke\necho ${'x'.repeat(callsOf('code').length)}Error; exit 1` }),
    );
    expect((await (await start()).run()).open_ask).toMatchObject({
      ask_kind: 'fatal_step',
      text: expect.stringContaining('after 10 repairs'),
    });
  });

  test('ends with a report when its hours are spent, and when its tokens are', async () => {
    playRounds('exit 1', `${metric('0.5')}sleep 600`, '');
    const timed = await start({ budget: { max_hours: 1 } });
    lab.model.onSchema('experiment_analysis', async (call) => {
      await lab.db.execute(sql`update experiment_jobs set seconds = case name when 'round-1' then 3596.5 else 0 end
        where experiment_id = ${timed.id} and round = 1`);
      return analysisFor(call);
    });
    expect((await timed.run()).status).toBe('done');
    expect(await timed.show()).toMatchObject({
      stop_reason: 'hours',
      rounds: [{}, { job: { status: 'timed_out' } }],
      report: expect.stringContaining('did not run to its end'),
    });

    playRounds(metric('0.5'), '');
    lab.model.script((call) =>
      call.schema_name === 'experiment_analysis'
        ? { json: analysisFor(call), usage: { prompt_tokens: 88_000 } }
        : undefined,
    );
    const spent = await start({ budget: { max_tokens: 100_000 } });
    expect(await spent.run()).toMatchObject({ status: 'done', finish_reason: 'budget' });
    expect(await spent.show()).toMatchObject({ stop_reason: 'cut_short', round_count: 1, has_report: true });
  });

  test("runs the lab's own code while its task sleeps, for members to watch, and stops when trashed", async () => {
    const topic = await newTopic(owner, SANDBOX);
    const member = await lab.addUser();
    await owner.api('POST /projects/:id/members', { params: topic.params, body: { email: member.email } });
    const code = await topic.upload({
      'ours/lib/go.sh': `\uFEFF${metric('0.25')}echo begun\nsleep 600\n`.replaceAll('\n', '\r\n'),
      'ours/big.py': '# filler\n'.repeat(50_000),
      'ours/weights.bin': Buffer.from([0, 255]),
      'ours/.env': 'SECRET=1',
      '__MACOSX/ours/._big.py': '',
    });
    expect(code.file_count).toBe(3);
    playRounds('bash lib/go.sh');
    lab.model.script(({ prompt }) =>
      prompt.includes('too large to show whole') ? { json: { read: ['lib/go.sh'] } } : undefined,
    );
    const experiment = await topic.start({ code_id: code.id });
    const watched = follow(member, experiment.id);
    await expect(watched.approve()).rejects.toMatchObject({ status: 403 });
    await experiment.approve();

    await eventually(() => watched.curves('accuracy')).toMatchObject([{ points: [[1, 0.25]] }]);
    await eventually(watched.terminal).toContain('begun');
    await eventually(async () => (await lab.admin.api('GET /admin/workers')).sleeping).toBe(1);
    expect(callsOf('code').at(-1)!.prompt).toMatch(/=== lib\/go.sh ===.*<other_files>\nbig.py/s);
    const { items } = await member.api('GET /experiments/:id/rounds/:round/files', {
      params: { ...experiment.params, round: '1' },
    });
    expect(items.map(({ path, change }) => `${path} ${change}`)).toEqual([
      'big.py null',
      'lib/go.sh null',
      'requirements.txt added',
      'run.sh added',
      'weights.bin null',
    ]);
    await expect(member.api('POST /voyages/:id/rerun', { params: experiment.params })).resolves.toMatchObject({
      creator: { id: member.id },
    });

    const processes = () => processesWith(`${experiment.id}/jobs/`);
    expect(await processes()).not.toEqual([]);
    await owner.api('DELETE /projects/:id', { params: topic.params });
    await eventually(processes).toEqual([]);
    await expect(experiment.show()).rejects.toMatchObject({ status: 404 });
    await owner.api('POST /projects/:id/restore', { params: topic.params });
    expect(await experiment.show()).toMatchObject({ status: 'cancelled', rounds: [{ job: { status: 'stopped' } }] });
  });

  test('is refused what it cannot start from, and pauses for a missing dataset', async () => {
    playExperimenter(lab.model);
    const [topic, other] = [await newTopic(owner, SANDBOX), await newTopic(owner, SANDBOX)];
    const idea = await owner.api('POST /projects/:id/ideas', {
      params: topic.params,
      body: { title: 'Rings', summary: 'Bend the boundary.' },
    });
    await expect(topic.start({ idea_id: idea.id })).rejects.toMatchObject({ status: 409, code: 'IDEA_NOT_PROMOTED' });
    await expect(other.start({ idea_id: idea.id })).rejects.toMatchObject({ status: 404 });
    await expect(topic.start({ idea_id: idea.id, goal: 'Both' })).rejects.toMatchObject({ status: 400 });
    await expect(topic.start({ host_id: idea.id })).rejects.toMatchObject({ status: 404 });
    await expect(topic.start({ code_id: (await other.upload({ 'a.py': '' })).id })).rejects.toMatchObject({
      status: 400,
    });
    await expect(topic.upload({ '.git/HEAD': '' })).rejects.toThrow('has no code');
    await expect(topic.upload({ 'data.bin': Buffer.alloc(51 * 2 ** 20) })).rejects.toMatchObject({
      code: 'CODE_TOO_LARGE',
    });

    await owner.api('POST /gates/:id/approve', {
      params: await owner.api('POST /ideas/:id/promote', { params: idea }),
    });
    const experiment = await topic.start({ idea_id: idea.id, datasets: ['/no/such/data'] });
    expect(await experiment.settled()).toMatchObject({
      goal: 'Rings',
      status: 'paused_error',
      status_reason: expect.stringContaining('/no/such/data'),
    });
    expect((await experiment.show()).goal).toContain('Bend the boundary.');
    const [latest] = (await owner.api('GET /projects/:id/activity', topic)).items;
    expect(latest).toMatchObject({ kind: 'experiment.started', details: { title: 'Rings' } });
    await expect(owner.api('DELETE /experiments/:id', experiment)).rejects.toMatchObject({ status: 409 });
    await owner.api('POST /voyages/:id/cancel', experiment);
    await owner.api('DELETE /voyages/:id', experiment);
    expect(await experiment.show()).toMatchObject({ voyage_id: null, status: 'cancelled', can_delete: true });
    await owner.api('DELETE /experiments/:id', experiment);
    expect((await owner.api('GET /projects/:id/experiments', topic)).items).toEqual([]);
  });
});

test.skipIf(!hasSshd)('a job waits for a free GPU among those allowed, and sees only that', async () => {
  const setUse = (used_mb: number) =>
    writeFile(
      join(server.home, 'bin', 'nvidia-smi'),
      `#!/bin/sh\nprintf '0, 81920, 4, 0, A100\\n1, 81920, 60000, 97, A100\\n2, 81920, ${used_mb}, 0, A100\\n'`,
      { mode: 0o755 },
    );
  await setUse(60_000);
  playRounds(metric("'$CUDA_VISIBLE_DEVICES'"));
  lab.model.onSchema('experiment_plan', () => ({
    ...EXPERIMENT_PLAN,
    estimate: { ...EXPERIMENT_PLAN.estimate, gpus: 1 },
  }));
  const host = await addHost(owner, server, { name: 'GPUs', allowed_gpus: [1, 2] });
  const experiment = await (await newTopic(owner, host.id)).start({ seeds: 1 });
  await experiment.approve();
  await eventually(experiment.show).toMatchObject({
    waiting_for: 'gpu',
    jobs: [{ status: 'exited' }, { status: 'waiting' }],
  });
  await setUse(4);
  expect((await experiment.settled()).status).toBe('done');
  expect(await experiment.show()).toMatchObject({ best_score: 2, waiting_for: null });
});

test('results are the mean and the sample deviation over seeds, against the baseline', async () => {
  const topic = await newTopic(owner, SANDBOX);
  const { report } = await follow(owner, await addFinishedExperiment(lab, topic.id)).show();
  expect(report).toContain('| accuracy | linear | 0.592 ± 0.010 |');
  expect(report).toContain('| accuracy | hidden\\_layer | 0.935 ± 0.015 | +0.3433 | 0.92, 0.935, 0.95 |');
});
