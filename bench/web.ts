// The web app in Chromium: the first page's script, a list over 100,000 tasks and a terminal of 100,000 lines.

import { range, sum } from 'es-toolkit';
import type { Page } from 'playwright-core';
import { MAX_STEPS_IN_RUN } from '#contract';
import { newId, sql } from '#db';
import { launchChromium, openPage, scriptKilobytes, startProcessLab } from '#testkit';
import { buildServer, buildWeb } from '../scripts/bundle.ts';

const TASKS = 100_000;
const LINES = 100_000;
const ROWS_TO_LOAD = 10_000;
const FRAMES = 300;
const SCRIPT_LIMIT_KB = 250;
const FRAME_MS = 1000 / 60;
const SCREEN = `document.querySelector('[role=log]')`;

await Promise.all([buildServer(), buildWeb()]);
await using lab = await startProcessLab();
await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
await using browser = await launchChromium();
const { api } = lab.admin;
const { id: project_id } = await api('POST /projects', { body: { name: 'Benchmark' } });

const open = (): Promise<Page> => openPage(browser, lab.url, { as: lab.admin, viewport: { width: 1440, height: 900 } });

function report(what: string, figure: string, holds = true): void {
  console.log(`${what.padEnd(52)}${figure}${holds ? '' : '  (over the limit)'}`);
  if (!holds) process.exitCode = 1;
}

async function time(what: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  report(what, `${Math.round(performance.now() - start)} ms`);
}

/** Reads the page's own CPU time, which other work on the machine does not change. */
async function cpuOf(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

async function frames(what: string, page: Page, eachFrame = ''): Promise<void> {
  const busyMs = await cpuOf(page);
  const before = await busyMs();
  const gaps = await page.evaluate<number[]>(`(async () => {
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    while (gaps.length < ${FRAMES}) {
      ${eachFrame};
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps.sort((a, b) => a - b);
  })()`);
  const cpu = ((await busyMs()) - before) / FRAMES;
  const [rate, slow] = [(1000 * FRAMES) / sum(gaps), gaps[Math.floor(FRAMES * 0.95)]!];
  report(
    what,
    `${rate.toFixed(0)} frames/s, p95 ${slow.toFixed(0)} ms, ${cpu.toFixed(1)} ms of CPU a frame`,
    cpu < FRAME_MS,
  );
}

async function firstPage(): Promise<void> {
  await using page = await open();
  await time('Lab workspace: first rows', async () => {
    await page.goto('/lab');
    await page.getByText(`Task ${TASKS}`).waitFor();
  });
  await page.getByText('Set up your lab').waitFor();
  const kilobytes = await scriptKilobytes(page);
  report('Lab workspace: script, gzipped', `${kilobytes.toFixed(0)} KB`, kilobytes <= SCRIPT_LIMIT_KB);
}

async function list(): Promise<void> {
  await using page = await open();
  await page.goto('/lab?order=newest');
  await page.getByText(`Task ${TASKS}`).waitFor();
  await frames('List: scrolling, while pages load', page, 'scrollBy(0, 100)');
  await time('List: scrolling to the 10,000th row', () =>
    page.evaluate(`(async () => {
    while (document.querySelector('li[data-index]').dataset.index < ${ROWS_TO_LOAD}) {
      scrollTo(0, document.body.scrollHeight);
      await new Promise(requestAnimationFrame);
    }
  })()`),
  );
  await frames('List: scrolling, with 10,000 rows loaded', page, 'scrollBy(0, -100)');
}

async function terminal(): Promise<void> {
  const steps = range(200).map((place) => ({
    title: `Part ${place}`,
    action: 'llm.complete',
    params: { prompt: 'Go on.' },
    requires_gate: place === 0 ? 'compute_budget' : null,
  }));
  const skill = await api('POST /skills', { body: { name: 'Long', kind: 'workflow', steps } });
  const { id } = await api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id } });
  await using page = await open();
  await page.goto(`/tasks/${id}`);
  await page.getByRole('button', { name: 'Approve' }).waitFor();
  await lab.db.execute(sql`
    with run as (update voyage_runs set last_event_id = last_event_id + ${LINES} where id = ${id} returning *)
    insert into voyage_events (run_id, seq, type, data)
    select id, last_event_id - ${LINES} + n, 'log', json_build_object('level', 'info', 'at', ${new Date().toISOString()}::text,
      'message', 'Line ' || n || '. ' || repeat('Scored a paper. ', 1 + n % 11))
    from run, generate_series(1, ${LINES}) n`);

  const line = (number: number): Promise<void> => page.getByText(`Line ${number}.`).waitFor();
  await time('Terminal: page load to its last line', () => page.reload().then(() => line(LINES)));
  await frames('Terminal: scrolling', page, `${SCREEN}.scrollBy(0, -100)`);
  await frames(
    'Terminal: dragging from end to start',
    page,
    `${SCREEN}.scrollBy(0, -${SCREEN}.scrollHeight / ${FRAMES})`,
  );
  const search = page.getByRole('searchbox');
  await time('Terminal: search, with the 250 ms typing pause', () =>
    search.fill('Line 54321.').then(() => line(54_321)),
  );
  await search.clear();
  await page.getByRole('button', { name: 'Follow' }).click();
  await line(LINES);

  lab.model.script(() => ({ text: 'A sentence of streamed output. '.repeat(12), piece_delay_ms: 10 }));
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByText('A sentence of streamed output').first().waitFor();
  await frames('Terminal: following streamed output', page);
}

async function longTask(): Promise<void> {
  const steps = range(MAX_STEPS_IN_RUN).map((place) => ({
    title: `Part ${place + 1}`,
    action: 'sleep',
    params: { seconds: 0 },
  }));
  const skill = await api('POST /skills', { body: { name: 'Longest', kind: 'workflow', steps } });
  const { id } = await api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id } });
  await (await api('GET /voyages/:id/events', { params: { id } })).text();
  await time('Task of 10,000 steps: the call that shows it', () => api('GET /voyages/:id', { params: { id } }));
  await using page = await open();
  const busyMs = await cpuOf(page);
  await time('Task of 10,000 steps: page load to its last line', async () => {
    await page.goto(`/tasks/${id}`);
    await page.getByText(`Step ${MAX_STEPS_IN_RUN} of`).waitFor();
  });
  report('Task of 10,000 steps: CPU time of that page', `${Math.round(await busyMs())} ms`);
}

await lab.db.execute(sql`
  insert into voyage_runs (id, kind, mode, goal, params, status, finish_reason, cursor, step_count, project_id,
    created_by, unattended, created_at, started_at, finished_at)
  select id, 'demo', 'loop', 'Task ' || n, '{}', 'done', 'stop', 3, 3, ${project_id}, ${lab.admin.id}, false, at, at, at + interval '42 s'
  from unnest(${range(TASKS).map(newId).sort()}::uuid[]) with ordinality task(id, n),
    lateral (select now() - (${TASKS} + 1 - n) * interval '1 minute' as at) time`);
await lab.db.execute(sql`analyze`);
await firstPage();
await list();
await terminal();
await longTask();
