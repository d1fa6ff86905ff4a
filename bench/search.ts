// Times GET /search on a real API process. `node bench/search.ts [PAPERS...]`, after `pnpm build`.
import { range, sum } from 'es-toolkit';
import { startProcessLab } from '#testkit';
import { anyVector, anyWord, EMBEDDING_MODEL, fillLibrary, random, wordOfRank } from './search-corpus.ts';

const TARGET_P95_MS = 200;
const ROUNDS = 40;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 100_000];

const rankIn = (from: number, to: number): number => from + Math.floor(random() * (to - from));

const QUERIES: Record<string, (titles: string[]) => string> = {
  'one of the 10 commonest words': () => wordOfRank(rankIn(0, 10)),
  'a rare word': () => wordOfRank(rankIn(20_000, 50_000)),
  'two words': () => `${anyWord()} ${anyWord()}`,
  'three common words': () =>
    range(3)
      .map(() => wordOfRank(rankIn(0, 100)))
      .join(' '),
  'a phrase of common words': () => `"${wordOfRank(rankIn(0, 100))} ${wordOfRank(rankIn(0, 100))}"`,
  'a whole title': (titles) => titles[rankIn(0, titles.length)]!,
  'two Chinese words': () => `${anyWord('chinese')} ${anyWord('chinese')}`,
  'no match': () => `unheard${rankIn(0, 1000)}`,
};

function summary(times: number[]): { p50_ms: number; p95_ms: number } {
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1]!);
  return { p50_ms: percentile(0.5), p95_ms: percentile(0.95) };
}

for (const size of sizes) {
  await using lab = await startProcessLab({ env: { ASTROLABE_EMBEDDING_MODEL: EMBEDDING_MODEL } });
  lab.model.script(() => ({ status: 200, body: { data: [{ index: 0, embedding: [...anyVector()] }] } }));
  const { titles } = await fillLibrary(lab.db, lab.admin.id, size);
  await lab.spawnApi();
  const reader = await lab.addUser();

  const times = new Map<string, number[]>();
  const hits = new Map<string, number[]>();
  for (const round of range(-2, ROUNDS)) {
    for (const [kind, queryOf] of Object.entries(QUERIES)) {
      const query = { q: queryOf(titles), limit: 20 };
      const start = performance.now();
      const { items, vectors } = await reader.api('GET /search', { query });
      if (vectors === 'failed') throw new Error(`The query ${query.q} got no vector.`);
      if (round < 0) continue;
      times.getOrInsert(kind, []).push(performance.now() - start);
      hits.getOrInsert(kind, []).push(items.length);
    }
  }

  const all = summary([...times.values()].flat());
  const rows = times
    .entries()
    .map(([kind, each]) => [kind, { ...summary(each), hits: Math.round(sum(hits.get(kind)!) / ROUNDS) }]);
  console.log(`Search in ${size.toLocaleString('en')} papers, with vectors:`);
  console.table({ ...Object.fromEntries(rows), all });
  console.log(`p95 is ${all.p95_ms} ms; the target is ${TARGET_P95_MS} ms.\n`);
}
