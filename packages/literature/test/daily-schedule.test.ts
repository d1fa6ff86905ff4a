import { range } from 'es-toolkit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sql } from '#db';
import { matchPublicationsDaily, probeArxiv } from '#literature';
import { announcementDay, arxivRssReply, type StandInPaper, type StandInReply } from '#testkit';
import { arxivDay } from '../src/daily/calendar.ts';
import { builtLibrary, type ClockedLab, heldIds, settled, startClockedLab, submission } from './clocked-lab.ts';

const MINUTE = 60_000;
const OUTAGE = { status: 503 };

let lab: ClockedLab;
/** All that will ever be announced. */
let papers: StandInPaper[];
/** Answers in place of the feed that is due, where it gives a day or a reply. */
let mishap: (category: string) => string | StandInReply | undefined;

/** A time of August 2026, such as `10T04:00`. The 10th is a Monday, and arXiv's feeds turn over at 04:00. */
const at = (time: string): Date => new Date(`2026-08-${time}Z`);
const isBetween = (from: string, to: string): boolean => new Date() >= at(from) && new Date() < at(to);

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: at('09T12:00'), shouldAdvanceTime: true });
  lab = await startClockedLab();
  papers = [];
  mishap = () => undefined;
  lab.sources.papers.length = 0;
  lab.sources.rule({
    source: 'arxiv_rss',
    reply({ path }) {
      const served = mishap(path) ?? arxivDay(new Date());
      return typeof served === 'string' ? arxivRssReply(path, served, papers) : served;
    },
  });
  await lab.admin.api('PUT /daily/settings', { body: { categories: ['cs.AI', 'cs.CL'] } });
});

afterEach(async () => {
  await lab.stop();
  vi.useRealTimers();
});

/** Two workers run the checkpoints at once. */
async function tick(time: Date): Promise<void> {
  vi.setSystemTime(time);
  const announced = papers.filter((paper) => announcementDay(paper) <= arxivDay(time));
  lab.sources.papers.splice(0, Infinity, ...announced);
  const { signal } = new AbortController();
  for (const schedule of [probeArxiv, matchPublicationsDaily]) {
    await Promise.all([1, 2].map(() => schedule.run(lab.host, time, signal)));
    await settled(lab);
  }
}

async function live(from: string, to: string, minutes = 60): Promise<void> {
  for (const time of range(at(from).getTime(), at(to).getTime(), minutes * MINUTE)) await tick(new Date(time));
}

const runs = (kind: string) =>
  lab.db.rows<{ status: string; library_id: string; params: { day: string; categories: string[] } }>(
    sql`select status, library_id, params from voyage_runs where kind = ${kind} order by created_at`,
  );

async function feed(): Promise<Record<string, string>> {
  const { items } = await lab.admin.api('GET /daily/papers', { query: { limit: 200 } });
  return Object.fromEntries(items.map(({ arxiv_id, announced_on }) => [arxiv_id, announced_on]));
}

test('a fortnight of mishaps loses no paper and runs nothing twice', async () => {
  const [language, reasoning] = [await builtLibrary(lab, ['cs.CL']), await builtLibrary(lab, ['cs.AI'])];
  await lab.admin.api('PUT /me/author-profile', { body: { name_variants: ['Li, Bo'] } });
  papers = range(9, 24).flatMap((day) =>
    [['cs.CL'], ['cs.AI'], ['cs.AI', 'cs.CL']].map((categories) =>
      submission(at(`${String(day).padStart(2, '0')}T15:00`).toISOString(), { categories, pdf: null }),
    ),
  );
  let answersLeft = 2;
  mishap = (category) => {
    if (isBetween('11T04:00', '11T09:00')) return '2026-08-10';
    if (isBetween('12T04:00', '12T14:00') && category === 'cs.AI') return '2026-08-11';
    if (isBetween('13T04:00', '14T04:00') && category === 'cs.AI') return '2026-08-12';
    if (isBetween('17T01:00', '17T20:00')) return OUTAGE;
    // The probe gets its answers, and then the feeds are gone for the rest of the day.
    return isBetween('18T04:00', '19T04:00') && answersLeft-- <= 0 ? OUTAGE : undefined;
  };

  await live('09T13:00', '20T02:00');
  // The server is down for a day, starts just before midnight, and restarts just after.
  await tick(at('20T23:55'));
  await lab.restartWorker();
  await tick(at('21T00:15'));
  await live('21T01:00', '24T06:00');

  const announced = papers.filter((paper) => announcementDay(paper) <= '2026-08-24');
  const idsIn = (category: string) =>
    announced.filter(({ categories }) => categories.includes(category)).map(({ arxiv_id }) => arxiv_id);
  expect(await heldIds(lab, language)).toEqual(idsIn('cs.CL'));
  expect(await heldIds(lab, reasoning)).toEqual(idsIn('cs.AI'));
  const { items: mine } = await lab.admin.api('GET /me/publications', { query: { limit: 200 } });
  expect(mine.map(({ arxiv_id }) => arxiv_id)).toEqual(
    expect.arrayContaining(
      announced.filter((paper) => announcementDay(paper) < '2026-08-24').map(({ arxiv_id }) => arxiv_id),
    ),
  );

  const fetches = (await runs('daily_feed_sync')).map(
    ({ status, params }) => `${params.day.slice(8)} ${params.categories.join()} ${status}`,
  );
  expect(fetches).toEqual([
    '10 cs.AI,cs.CL done',
    '11 cs.AI,cs.CL done',
    '12 cs.CL done',
    '12 cs.AI done',
    '13 cs.CL done',
    '14 cs.AI,cs.CL done',
    '17 cs.AI,cs.CL done',
    '18 cs.AI,cs.CL cancelled',
    '19 cs.AI,cs.CL done',
    '20 cs.AI,cs.CL done',
    '21 cs.AI,cs.CL done',
    '24 cs.AI,cs.CL done',
  ]);
  const syncs = await runs('wiki_ingest');
  for (const id of [language, reasoning]) {
    expect(syncs.filter(({ library_id }) => library_id === id).map(({ status }) => status)).toEqual(
      Array(10).fill('done'),
    );
  }
  const lastWeek = announced.filter((paper) => announcementDay(paper) > '2026-08-18');
  expect(await feed()).toEqual(Object.fromEntries(lastWeek.map((paper) => [paper.arxiv_id, announcementDay(paper)])));
});

test("yesterday's batch with three unseen papers does not stand in for today's", async () => {
  const library = await builtLibrary(lab, ['cs.CL']);
  papers = [submission('2026-08-09T15:00Z', { pdf: null }), submission('2026-08-10T15:00Z', { pdf: null })];
  await tick(at('10T04:00'));
  papers.push(...range(3).map(() => submission('2026-08-09T16:00Z', { pdf: null })));
  await tick(at('11T02:00'));
  await tick(at('11T04:00'));
  expect(Object.values(await feed()).sort()).toEqual([...Array<string>(4).fill('2026-08-10'), '2026-08-11']);
  expect(await heldIds(lab, library)).toHaveLength(5);
  expect(await runs('wiki_ingest')).toHaveLength(2);
});

test('probes begin at the set time, slow down after ten, and end with the batch', async () => {
  await lab.admin.api('PUT /daily/settings', { body: { categories: ['cs.CL'], sync_time: '05:00' } });
  papers = [submission('2026-08-09T15:00Z'), submission('2026-08-10T15:00Z')];
  await tick(at('10T05:00'));
  const asked: string[] = [];
  mishap = () => {
    asked.push(new Date().toISOString().slice(11, 16));
    return isBetween('11T00:00', '11T09:00') ? '2026-08-10' : undefined;
  };
  await live('11T03:00', '11T12:00', 15);
  expect(asked.join(' ')).toBe('05:00 05:15 05:30 05:45 06:00 06:15 06:30 06:45 07:00 07:15 08:15 09:15 09:15');
  expect((await lab.admin.api('GET /daily/status')).last_probe?.finding).toBe('New: cs.CL.');
});

test('a run that paused today is retried once arXiv is back', async () => {
  papers = [submission('2026-08-09T15:00Z')];
  let answers = 0;
  mishap = () => (++answers > 2 && isBetween('10T04:00', '10T04:10') ? OUTAGE : undefined);
  await tick(at('10T04:00'));
  expect(await runs('daily_feed_sync')).toMatchObject([{ status: 'paused_error' }]);
  await tick(at('10T04:15'));
  expect(await runs('daily_feed_sync')).toMatchObject([{ status: 'done' }]);
  expect(Object.values(await feed())).toEqual(['2026-08-10']);
});

test('a refresh that finds every category empty is an error on a weekday, and none at the weekend', async () => {
  for (const time of ['09T12:00', '10T12:00']) {
    vi.setSystemTime(at(time));
    await lab.admin.api('POST /daily/refresh');
    await settled(lab);
  }
  expect(await runs('daily_feed_sync')).toMatchObject([{ status: 'done' }, { status: 'paused_error' }]);
});

test('workers that start after downtime fetch the batch once', async () => {
  papers = [submission('2026-08-09T15:00Z')];
  await lab.stopWorker();
  vi.setSystemTime(at('10T17:07'));
  await Promise.all([lab.startWorker(), lab.startWorker()]);
  await expect.poll(() => runs('daily_feed_sync')).toMatchObject([{ status: 'done' }]);
  expect(Object.values(await feed())).toEqual(['2026-08-10']);
});
