// `pnpm bench ideas`: tournaments against a model of fixed latency, and the lists of a large topic.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from 'es-toolkit';
import { isIn, type Sent } from '#contract';
import { sql } from '#db';
import { playSupervisor, startProcessLab } from '#testkit';

const LATENCY_MS = 1000;
const MOST_OF_SERIAL_TIME = 1 / 3;

await using lab = await startProcessLab();
playSupervisor(lab.model);
lab.model.latency_ms = LATENCY_MS;
await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
const { api } = lab.admin;

async function topicOf(ideas: number): Promise<{ id: string }> {
  const { id } = await api('POST /projects', { body: { name: `${ideas} ideas` } });
  await lab.db.execute(sql`insert into ideas (id, project_id, title, summary, depth, origin, sections, papers, merit)
    select gen_random_uuid(), ${id}, 'Idea ' || number, repeat('A summary. ', 30), 'sketch', 'hand',
      json_build_object('method', repeat('A step of the method. ', 150)), '[]', number % 10
    from generate_series(1, ${ideas}::int) number`);
  await lab.db.execute(sql`analyze ideas`);
  return { id };
}

async function tournament(ideas: number): Promise<void> {
  const params = await topicOf(ideas);
  const before = lab.model.calls.length;
  let task = await api('POST /projects/:id/review/tournament', { params, body: {} });
  while (isIn('active', task.status))
    task = await sleep(250).then(() => api('GET /voyages/:id', { params: { id: task.id } }));
  const played = (await api('GET /projects/:id/leaderboard', { params })).tournament;
  if (task.status !== 'done' || played!.partial)
    throw new Error(`The tournament ended as ${task.status}: ${task.status_reason}`);

  const seconds = (Date.parse(task.finished_at!) - Date.parse(task.created_at)) / 1000;
  const calls = lab.model.calls.length - before;
  const share = seconds / ((calls * LATENCY_MS) / 1000);
  const holds = share <= MOST_OF_SERIAL_TIME;
  if (!holds) process.exitCode = 1;
  console.log(
    `${holds ? 'holds ' : 'MISSED'} ${ideas} ideas, ${played!.completed} matches, ${calls} calls of ${LATENCY_MS} ms: ` +
      `${seconds.toFixed(1)} s, ${share.toFixed(2)} of their time one after another (at most a third)`,
  );
}

async function lists(ideas: number): Promise<void> {
  const params = await topicOf(ideas);
  const list = (query: Sent<'GET /projects/:id/ideas', 'query'>) => () =>
    api('GET /projects/:id/ideas', { params, query });
  const requests = {
    newest: list({}),
    'by score': list({ sort: 'score' }),
    trash: list({ trashed: true }),
    promoted: list({ status: 'promoted' }),
    leaderboard: () => api('GET /projects/:id/leaderboard', { params }),
  };
  const figures: string[] = [];
  for (const [name, request] of Object.entries(requests)) {
    const times: number[] = [];
    for (const _ of range(21)) {
      const start = performance.now();
      await request();
      times.push(performance.now() - start);
    }
    figures.push(`${name} ${median(times).toFixed(0)} ms`);
  }
  console.log(`       ${ideas} ideas, median of a page: ${figures.join(', ')}`);
}

await tournament(8);
await tournament(80);
await lists(100);
await lists(100_000);
