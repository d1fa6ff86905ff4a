import { isFinished, isIn, type VoyageDetail } from '#contract';
import { EventStream, generatedCorpus, type Member, type ProcessLab, type StandInPaper } from '#testkit';
import { generatePdf } from '../../packages/testkit/src/sources/arxiv.ts';

export interface Ref {
  id: string;
}

export interface Itinerary {
  lab: ProcessLab;
  member: Member;
  host_id: string;
  /** How many papers the library's build scores. The other kinds' sizes follow from it. */
  papers: number;
}

/** The corpus takes its fields in turn, and a library is about one. */
const FIELDS = 4;
const DAY_MS = 86_400_000;
let [tours, published] = [0, 0];

/** One person's way from a new library to a reviewed paper. Its papers are its own, so no earlier work is reused. */
export class Tour implements Disposable {
  /** A word that only this tour's papers have. */
  readonly keyword = `series${++tours}x`;
  readonly #papers = new Set<StandInPaper>();
  readonly plan: Itinerary;
  library!: Ref;
  topic!: Ref;
  /** What the earlier kinds made, by name. */
  readonly made: Record<string, Ref> = {};

  static async begin(plan: Itinerary): Promise<Tour> {
    const tour = new Tour(plan);
    const { api } = plan.member;
    const definition = { statement: 'Retrieval-augmented generation', categories: ['cs.CL'], keywords: [tour.keyword] };
    tour.library = await api('POST /libraries', { body: { name: tour.keyword, definition, daily_sync: false } });
    tour.topic = await api('POST /projects', { body: { name: tour.keyword } });
    await api('PUT /projects/:id/libraries/:library_id', {
      params: { id: tour.topic.id, library_id: tour.library.id },
    });
    return tour;
  }

  private constructor(plan: Itinerary) {
    this.plan = plan;
  }

  /** New papers that the sources know until the tour ends. */
  publish(count: number, fields: Partial<StandInPaper> = {}): StandInPaper[] {
    const corpus = generatedCorpus({ count: count * FIELDS, days: 90, until: new Date(Date.now() - 7 * DAY_MS) });
    const papers: StandInPaper[] = [];
    for (const paper of corpus.filter((_, index) => index % FIELDS === 0)) {
      const number = ++published;
      papers.push({
        ...paper,
        title: `${paper.title}, ${this.keyword} ${number}`,
        arxiv_id: `${2601 + Math.floor(number / 1e5)}.${`${number % 1e5}`.padStart(5, '0')}`,
        references: papers.slice(-2).map(({ arxiv_id }) => arxiv_id!),
        ...fields,
      });
    }
    for (const paper of papers) this.#papers.add(paper);
    this.plan.lab.sources.papers.push(...papers);
    return papers;
  }

  /** Prints their PDFs now, so that the stand-in's work is not timed as a task's. */
  async print(papers: StandInPaper[]): Promise<Buffer[]> {
    const pdfs = await Promise.all(papers.map(generatePdf));
    for (const [index, paper] of papers.entries()) paper.pdf = () => pdfs[index]!;
    return pdfs;
  }

  [Symbol.dispose](): void {
    const { sources } = this.plan.lab;
    sources.papers = sources.papers.filter((paper) => !this.#papers.has(paper));
  }
}

/** Watches a task to its end, and approves its gates. Any other wait is a fault. */
export async function follow({ url }: ProcessLab, { api, token }: Member, { id }: Ref): Promise<VoyageDetail> {
  using stream = await EventStream.open(`${url}/api/voyages/${id}/events`, token, 0);
  for (;;) {
    const task = await api('GET /voyages/:id', { params: { id } });
    if (isFinished(task.status)) return task;
    if (task.pending_gate) await api('POST /gates/:id/approve', { params: task.pending_gate, body: {} });
    else if (isIn('waiting', task.status)) throw new Error(describe(task));
    await stream.until(
      ({ id = 0, type, data }) =>
        type === 'status' && id > task.last_event_id && !isIn('active', data.status as VoyageDetail['status']),
    );
  }
}

export const describe = ({ kind, status, status_reason, open_ask }: VoyageDetail): string =>
  `A task of the kind ${kind} is ${status}: ${open_ask?.text ?? status_reason}`;

/** As `follow`, for a task that must do all its work. */
export async function complete(lab: ProcessLab, member: Member, started: Ref): Promise<VoyageDetail> {
  const task = await follow(lab, member, started);
  if (task.status !== 'done' || task.finish_reason !== 'stop') throw new Error(describe(task));
  return task;
}
