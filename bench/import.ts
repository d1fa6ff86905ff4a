// `node bench/import.ts [ENTRIES...]`, after `pnpm build`: an import and its exports, then a week of the daily feed.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { type Client, ExportFormat, isIn, type Voyage } from '#contract';
import { announcementDay, arxivRssReply, type Child, generatedCorpus, startProcessLab } from '#testkit';

const PAPERS_A_DAY = 1000;
const READERS_LIBRARIES = 5;

/** Prints how long the process's event loop stood still, each time it did. */
const STALL_WATCH = `let last = performance.now();
  setInterval(() => {
    const gap = performance.now() - last;
    last += gap;
    if (gap > 50) console.log('stall', Math.round(gap));
  }, 20).unref();`;
const watched = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(STALL_WATCH)}` };

function longestStall({ stdout }: Child): string {
  return `${Math.max(50, ...stdout.matchAll(/^stall (\d+)/gm).map(([, ms]) => Number(ms)))} ms`;
}

async function timed<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`  ${label}: ${Math.round(performance.now() - start).toLocaleString('en')} ms`);
  return result;
}

async function finished(api: Client, starting: Promise<Voyage>): Promise<string> {
  const params = { id: (await starting).id };
  for (;;) {
    const { status, status_reason, steps } = await api('GET /voyages/:id', { params });
    if (status === 'done') {
      return steps
        .map((step) => `${step.action} ${Date.parse(step.finished_at!) - Date.parse(step.started_at!)} ms`)
        .join(', ');
    }
    if (!isIn('active', status)) throw new Error(`The task ended as ${status}: ${status_reason}`);
    await sleep(200);
  }
}

async function importAndExport(entries: number): Promise<void> {
  console.log(`${entries.toLocaleString('en')} BibTeX entries with abstracts`);
  await using lab = await startProcessLab({ model: false });
  const [server, worker] = await Promise.all([lab.spawnApi(watched), lab.spawnWorker(watched)]);
  const { api } = lab.admin;
  const corpus = generatedCorpus({ count: 1000 });
  const bibtex = range(entries).map((index) => {
    const { title, authors, abstract } = corpus[index % corpus.length]!;
    const fields = `title = {${title} ${index}}, author = {${authors.join(' and ')}}, abstract = {${abstract}}`;
    return `@article{${index % 2 ? `key${index}` : ''}, ${fields}, year = 2024, doi = {10.1000/${index}}}\n`;
  });
  const params = {
    id: (await api('POST /libraries', { body: { name: 'Import', definition: { statement: 'All' } } })).id,
  };
  const body = new File([bibtex.join('')], 'all.bib');
  // Loading the program is no stall.
  server.stdout = worker.stdout = '';
  const task = await timed(`upload of ${Math.round(body.size / 1e6)} MB`, () =>
    api('POST /libraries/:id/import', { params, body }),
  );
  console.log(`    ${await timed('import', () => finished(api, Promise.resolve(task)))}`);
  const { added } = await timed('result', () => api('GET /imports/:id', { params: { id: task.id } }));
  if (added !== entries) throw new Error(`Only ${added} entries were added.`);
  for (const format of ExportFormat.options) {
    await timed(`export as ${format}`, async () =>
      (await api('GET /libraries/:id/export', { params, query: { format } })).bytes(),
    );
  }
  await timed('saving an author profile', () =>
    api('PUT /me/author-profile', { body: { name_variants: ['No Body'] } }),
  );
  console.log(`  longest stall: API ${longestStall(server)}, worker ${longestStall(worker)}`);
}

async function feed(): Promise<void> {
  console.log(
    `Five days of ${PAPERS_A_DAY.toLocaleString('en')} announcements, read with ${READERS_LIBRARIES} libraries`,
  );
  await using lab = await startProcessLab({ model: false });
  await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const { api } = lab.admin;
  const corpus = generatedCorpus({ count: 5 * PAPERS_A_DAY });
  await api('PUT /daily/settings', { body: { categories: ['cs'] } });
  for (const day of range(5)) {
    const published_at = `2026-08-${String(9 + day).padStart(2, '0')}T15:00Z`;
    const papers = corpus
      .slice(day * PAPERS_A_DAY, (day + 1) * PAPERS_A_DAY)
      .map((paper) => ({ ...paper, published_at }));
    lab.sources.heal();
    lab.sources.rule({ source: 'arxiv_rss', reply: arxivRssReply('cs', announcementDay({ published_at }), papers) });
    await timed('refresh', () => finished(api, api('POST /daily/refresh')));
  }
  for (const { title } of corpus.slice(0, READERS_LIBRARIES)) {
    const { id } = await api('POST /libraries', { body: { name: 'Reader', definition: { statement: title } } });
    await finished(
      api,
      api('POST /libraries/:id/import', { params: { id }, body: new File([`Title\n"${title}"`], 'a.csv') }),
    );
  }
  const { next_cursor } = await timed('first page', () => api('GET /daily/papers'));
  await timed('next page', () => api('GET /daily/papers', { query: { cursor: next_cursor! } }));
  await timed('search of all days', () => api('GET /daily/papers', { query: { q: 'retrieval benchmark' } }));
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
for (const entries of sizes) await importAndExport(entries);
await feed();
