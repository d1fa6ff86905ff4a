import { median } from 'es-toolkit';
import { sql } from '#db';
import { type ProcessLab, startProcessLab } from '#testkit';
import type { Finding } from '../findings.ts';

const ROUNDS = 41;

type Calls = Record<string, () => Promise<unknown>>;

async function callsOn(lab: ProcessLab, papers: number): Promise<Calls> {
  await lab.spawnApi();
  const { api } = await lab.addUser();
  const { id } = await api('POST /libraries', { body: { name: 'Benchmark', definition: { statement: 'Anything' } } });
  await lab.db.execute(sql`with made as (
      insert into papers (id, title, title_key, abstract, authors, year, published_at)
      select gen_random_uuid(), 'Paper ' || n, 'paper' || n, repeat(md5(n::text) || ' ', 35), '[{"name": "Author A"}]',
        2015 + n % 10, make_date(2015 + n % 10, 1, 1) + n % 360
      from generate_series(1, ${papers}::int) n returning id, published_at
    )
    insert into library_papers (library_id, paper_id, status, rank, dated_at)
    select ${id}, id, (array['scored', 'excluded', 'compiled'])[1 + floor(random() * 3)], random(), published_at from made`);
  await lab.db.execute(sql`analyze`);

  const params = { id };
  const { items, next_cursor } = await api('GET /libraries/:id/papers', { params, query: { limit: 200 } });
  const list = (query: object) => () => api('GET /libraries/:id/papers', { params, query });
  return {
    libraries: () => api('GET /libraries'),
    library: () => api('GET /libraries/:id', { params }),
    papers: list({}),
    'a later page': list({ cursor: next_cursor }),
    'kept, newest': list({ status: 'kept', sort: 'newest' }),
    'a status that none has': list({ status: 'candidate' }),
    'one year': list({ year: 2020 }),
    'a year that none has': list({ year: 1990 }),
    paper: () => api('GET /libraries/:id/papers/:paper_id', { params: { id, paper_id: items[0]!.id } }),
  };
}

async function timed(call: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

export async function lists(): Promise<Finding> {
  await using smallLab = await startProcessLab();
  await using largeLab = await startProcessLab();
  const [small, large] = [await callsOn(smallLab, 1000), await callsOn(largeLab, 100_000)];
  let worst = 0;
  for (const name of Object.keys(small)) {
    const rounds: [number, number][] = [];
    while (rounds.length < ROUNDS) rounds.push([await timed(small[name]!), await timed(large[name]!)]);
    const [few, many] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
    console.log(`${name}: ${few.toFixed(1)} ms with 1,000 papers, ${many.toFixed(1)} ms with 100,000`);
    worst = Math.max(worst, many / few);
  }
  return {
    summary: `Lists and details with 100,000 papers: at worst ${worst.toFixed(2)} × (target 2 ×)`,
    holds: worst <= 2,
  };
}
