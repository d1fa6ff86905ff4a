import { setImmediate } from 'node:timers/promises';
import { maxBy, meanBy, sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { KEPT_STATUSES } from '#contract';
import { type Queries, sql } from '#db';
import type { LibraryRow } from '../libraries/find.ts';
import { HELD_PAPERS } from '../libraries/memberships.ts';
import { mentionsAny, rankByKeywords } from '../papers/ranking.ts';
import { type PaperText, WordIndex } from '../papers/word-index.ts';
import { dot, unit, vectorsOf } from '../search/index.ts';
import type { Day } from './calendar.ts';

/** So many of a library's latest papers stand for it. */
const EXAMPLES = 30;
const WEIGHTS = { definition: 2, titles: 1, vectors: 3 };

export type ReadersLibrary = Pick<LibraryRow, 'id' | 'name' | 'definition'>;

/** From 0 to 1 by paper id, relative to the day's best match. */
type Scores = Map<string, number>;

interface DayOfPapers {
  papers: (PaperText & { id: string })[];
  index: WordIndex;
  /** The embedding model that most of them have a vector of. */
  model: string | undefined;
  vectors: Map<string, Float32Array>;
}

/** How like a library each paper of a day is. Scores are kept for a while, so collecting does not reorder the page. */
export class Likeness {
  readonly #db: Queries;
  /** One entry for a day and a library, so that scores on an outdated `basis` do not pile up. */
  readonly #known = new LRUCache<string, { basis: string; scores: Scores }>({
    maxSize: 200_000,
    sizeCalculation: ({ scores }) => scores.size + 1,
    ttl: 3_600_000,
    ttlAutopurge: true,
  });
  /** A lab reads the same day at about the same time, and reading a day is most of the work. */
  readonly #days = new LRUCache<string, DayOfPapers, Day>({
    max: 2,
    ttl: 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => loadDay(this.#db, context),
  });

  constructor(db: Queries) {
    this.#db = db;
  }

  async of(day: Day, libraries: ReadersLibrary[]): Promise<Scores[]> {
    const state = await this.#db.row(sql`select count(distinct paper_id) as papers, count(stored.id) as vectors
      from daily_entries left join paper_vectors stored using (paper_id) where announced_on = ${day}`);
    const all: Scores[] = [];
    for (const library of libraries) {
      const [key, basis] = [`${day} ${library.id}`, JSON.stringify([state, library.definition])];
      let known = this.#known.get(key);
      if (known?.basis !== basis) {
        const papers = await this.#days.forceFetch(JSON.stringify([day, state]), { context: day });
        known = { basis, scores: await score(this.#db, papers, library) };
        this.#known.set(key, known);
      }
      all.push(known.scores);
    }
    return all;
  }
}

export const createLikeness = ({ db }: { db: Queries }): Likeness => new Likeness(db);

async function loadDay(db: Queries, day: Day): Promise<DayOfPapers> {
  const ofDay = sql`select paper_id from daily_entries where announced_on = ${day}`;
  const papers = await db.rows<PaperText & { id: string }>(
    sql`select id, title, abstract from papers where id in (${ofDay}) order by id`,
  );
  const usual = await db.row<{
    model: string;
  }>(sql`select model from paper_vectors where paper_id in (${ofDay}) and library_id is null
    group by model having count(*) * 2 > ${papers.length} order by count(*) desc, max(id::text) desc limit 1`);
  const ids = papers.map(({ id }) => id);
  // The words are indexed while the database looks for the vectors.
  const [vectors, index] = await Promise.all([
    usual ? vectorsOf(db, usual.model, ids) : new Map(),
    setImmediate().then(() => new WordIndex(papers)),
  ]);
  return { papers, index, model: usual?.model, vectors };
}

async function score(db: Queries, day: DayOfPapers, library: ReadersLibrary): Promise<Scores> {
  // Each status has its own stretch of the index.
  const examples = await db.rows<{ id: string; title: string }>(sql`select id, title
    from unnest(${[...KEPT_STATUSES]}::text[]) kept (status), lateral (
      select held.paper_id as id, paper.title, held.seq from ${HELD_PAPERS}
      where held.library_id = ${library.id} and held.status = kept.status order by held.seq desc limit ${EXAMPLES}
    ) latest order by seq desc limit ${EXAMPLES}`);
  const titles = { statement: '', keywords: examples.map(({ title }) => title) };
  const signals: [weight: number, scores: Scores][] = [
    [WEIGHTS.definition, await byWords(day, library.definition)],
    [WEIGHTS.titles, examples.length > 0 ? await byWords(day, titles) : new Map()],
    [
      WEIGHTS.vectors,
      await byVectors(
        db,
        day,
        library.id,
        examples.map(({ id }) => id),
      ),
    ],
  ];
  const isExcluded = mentionsAny(library.definition.exclude);
  return new Map(
    day.papers.map((paper) => {
      const heard = signals.filter(([, scores]) => scores.has(paper.id));
      const mean =
        sumBy(heard, ([weight, scores]) => weight * scores.get(paper.id)!) / sumBy(heard, ([weight]) => weight);
      return [paper.id, isExcluded(paper) ? 0 : mean];
    }),
  );
}

async function byWords(
  { papers, index }: DayOfPapers,
  words: { statement: string; keywords: string[] },
): Promise<Scores> {
  // Other requests get their turn between two rankings.
  await setImmediate();
  return new Map(rankByKeywords(papers, words, index).map(({ id, keyword_score }) => [id, keyword_score]));
}

/** Cosines mean something else in every model, so the day's average paper counts as 0 and its nearest as 1. */
async function byVectors(
  db: Queries,
  { model, vectors }: DayOfPapers,
  library_id: string,
  examples: string[],
): Promise<Scores> {
  const own = model ? [...(await vectorsOf(db, model, examples, [library_id])).values()] : [];
  if (!own[0]) return new Map();
  const centre = unit(own[0].map((_, dimension) => sumBy(own, (vector) => vector[dimension] ?? 0)));
  const cosines = [...vectors].map(([id, vector]) => ({ id, cosine: dot(centre, vector) }));
  const average = meanBy(cosines, ({ cosine }) => cosine);
  const range = maxBy(cosines, ({ cosine }) => cosine)!.cosine - average || 1;
  return new Map(cosines.map(({ id, cosine }) => [id, Math.max(0, (cosine - average) / range)]));
}
