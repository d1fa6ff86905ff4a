import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Client, PaperQuery } from '#contract';
import { arxivRssReply, type Member } from '#testkit';
import { addDays, arxivDay, latestPublishingDay } from '../../packages/literature/src/daily/calendar.ts';
import { addWorkflow, MODEL_CALL } from '../load/work.ts';
import type { Ref, Tour } from './tour.ts';

/** A task that is ready to be started, and to be started again if it is cancelled. */
export interface Leg {
  start(): Promise<Ref>;
  /** Downloads what it made. */
  download?(task: Ref): Promise<Response>;
  /** Who starts it, if the tour's member may not. */
  by?: Member;
}

const share = ({ plan }: Tour, part: number): number => Math.ceil(plan.papers * part);

async function paperIds(tour: Tour, status: PaperQuery['status'], limit: number): Promise<string[]> {
  const query = { status, limit };
  const { items } = await tour.plan.member.api('GET /libraries/:id/papers', { params: tour.library, query });
  return items.map(({ id }) => id);
}

/** Each kind, in an order in which each finds what it needs. Knobs other than sizes keep their defaults. */
export const LEGS = {
  demo: ({ topic }, api) => ({
    start: () => api('POST /voyages', { body: { kind: 'demo', project_id: topic.id, goal: 'Faithful answers' } }),
    download: (params) => api('GET /voyages/:id/logs/download', { params }),
  }),

  custom: ({ plan }) => addWorkflow(plan.member, [MODEL_CALL, MODEL_CALL, MODEL_CALL]),

  async wiki_bootstrap(tour, api) {
    await tour.print(tour.publish(tour.plan.papers));
    const [params, knobs] = [tour.library, { max_papers: tour.plan.papers, compile_top_n: share(tour, 1 / 3) }];
    return {
      start: () => api('POST /libraries/:id/ingest/run', { params, body: { mode: 'bootstrap', knobs } }),
      download: () => api('GET /libraries/:id/export', { params }),
    };
  },

  async wiki_ingest(tour, api) {
    await tour.print(tour.publish(share(tour, 1 / 3), { published_at: new Date().toISOString() }));
    const body = { mode: 'incremental' as const, knobs: { compile_top_n: share(tour, 1 / 10), snowball_depth: 0 } };
    return { start: () => api('POST /libraries/:id/ingest/run', { params: tour.library, body }) };
  },

  async wiki_compile(tour, api) {
    const paper_ids = await paperIds(tour, 'scored', share(tour, 1 / 10));
    return {
      start: () => api('POST /libraries/:id/articles', { params: tour.library, body: { paper_ids } }),
      async download() {
        const { id } = await api('GET /papers/:id/document', { params: { id: paper_ids[0]! } });
        return api('GET /documents/:id/figures/:number', { params: { id, number: '1' } });
      },
    };
  },

  async library_import(tour, api) {
    const zip = new ZipFile();
    const papers = tour.publish(share(tour, 1 / 3));
    const entries = papers.map(({ title, arxiv_id }, at) => `@article{p${at}, title={${title}}, eprint={${arxiv_id}}}`);
    zip.addBuffer(Buffer.from(entries.join('\n')), 'references.bib');
    const pdfs = await tour.print(tour.publish(share(tour, 1 / 10)));
    for (const [at, pdf] of pdfs.entries()) zip.addBuffer(pdf, `paper-${at}.pdf`);
    zip.end();
    const body = new File([await buffer(zip.outputStream)], 'papers.zip');
    return { start: () => api('POST /libraries/:id/import', { params: tour.library, body }) };
  },

  async daily_feed_sync(tour) {
    const { admin, sources } = tour.plan.lab;
    const day = latestPublishingDay(arxivDay(new Date()));
    const fields = { categories: ['cs.AI'], published_at: `${addDays(day, -1)}T15:00:00Z` };
    const batch = tour.publish(tour.plan.papers, fields);
    await admin.api('PUT /daily/settings', { body: { categories: ['cs.AI'], embed_enabled: true } });
    sources.heal();
    sources.rule({ source: 'arxiv_rss', reply: ({ path }) => arxivRssReply(path, day, batch) });
    return { by: admin, start: () => admin.api('POST /daily/refresh') };
  },

  idea_forge: ({ topic }, api) => ({ start: () => api('POST /projects/:id/forge', { params: topic, body: {} }) }),

  idea_review: ({ topic }, api) => ({
    start: () => api('POST /projects/:id/review/tournament', { params: topic, body: {} }),
  }),

  idea_proposal({ topic }, api) {
    const seed = { type: 'text' as const, value: 'retrieval for multi-hop question answering' };
    return { start: () => api('POST /projects/:id/ideas/deep', { params: topic, body: { seed } }) };
  },

  experiment({ topic, plan: { host_id }, made }, api) {
    const body = { host_id, goal: 'Does a hidden layer help retrieval?' };
    return {
      start: async () => (made.experiment = await api('POST /projects/:id/experiments', { params: topic, body })),
      download: (params) => api('GET /experiments/:id/download', { params }),
    };
  },

  async paper_writing({ topic, made }, api) {
    const body = { title: 'Retrieval-augmented generation with a hidden layer', experiment_id: made.experiment!.id };
    const params = (made.manuscript = await api('POST /projects/:id/manuscripts', { params: topic, body }));
    return {
      start: () => api('POST /manuscripts/:id/draft', { params, body: {} }),
      download: () => api('GET /manuscripts/:id/pdf', { params }),
    };
  },

  paper_review: ({ made }, api) => ({
    start: () => api('POST /manuscripts/:id/review', { params: made.manuscript!, body: {} }),
    download: () => api('GET /manuscripts/:id/export', { params: made.manuscript! }),
  }),

  async presentation(tour, api) {
    const body = { paper_ids: await paperIds(tour, 'compiled', 5) };
    return {
      start: () => api('POST /projects/:id/presentations', { params: tour.topic, body }),
      download: (params) => api('GET /presentations/:id/file', { params }),
    };
  },

  agent: ({ topic }, api) => ({
    start: () => api('POST /projects/:id/agent-tasks', { params: topic, body: { prompt: 'Survey the papers.' } }),
    download: (params) => api('GET /agent-tasks/:id/file', { params, query: { path: 'survey.md' } }),
  }),
} satisfies Record<string, (tour: Tour, api: Client) => Leg | Promise<Leg>>;

export type KindName = keyof typeof LEGS;
export const KINDS = Object.keys(LEGS) as KindName[];

export const prepare = async (tour: Tour, kind: KindName): Promise<Leg> => LEGS[kind](tour, tour.plan.member.api);
