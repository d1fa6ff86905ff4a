// Gaps that are found by counting and quoting, with no model.
import { sortBy } from 'es-toolkit';
import type { Gap, Signal } from '#contract';
import { sql } from '#db';
import { findDocument, HELD_PAPERS } from '#literature';
import { literal } from '../markdown.ts';
import { cite, recite } from '../reading/citations.ts';
import type { KnownPaper } from '../reading/corpus.ts';
import type { Desk } from '../reading/desk.ts';

const GAPS_A_SIGNAL = 5;
const CONCEPTS_COMPARED = 60;
const EXAMPLES = 3;

type Found = Omit<Gap, 'source'>;

const examples = async (desk: Desk, ids: string[]): Promise<string> =>
  cite(desk.shelve(await desk.corpus.papers(ids.slice(0, EXAMPLES))));

async function holes(desk: Desk): Promise<Found[]> {
  const concepts = await desk.corpus.concepts(CONCEPTS_COMPARED);
  const { method: methods = [], problem: problems = [] } = Object.groupBy(concepts, ({ category }) => `${category}`);
  const apart = methods.flatMap((method) => {
    const papers = new Set(method.paper_ids);
    return problems.flatMap((problem) => (problem.paper_ids.some((id) => papers.has(id)) ? [] : { method, problem }));
  });
  // The more papers each has, the more it means that they share none.
  const telling = sortBy(apart, [({ method, problem }) => -method.paper_ids.length * problem.paper_ids.length]);
  const found: Found[] = [];
  for (const { method, problem } of telling.slice(0, GAPS_A_SIGNAL)) {
    const evidence: string[] = [];
    for (const { name, paper_ids } of [method, problem]) {
      evidence.push(desk.words.usage(literal(name), paper_ids.length, await examples(desk, paper_ids)));
    }
    found.push({
      statement: desk.words.hole(literal(method.name), literal(problem.name)),
      evidence: evidence.join(' '),
    });
  }
  return found;
}

async function trends(desk: Desk): Promise<Found[]> {
  const growing = await desk.ctx.db.rows<{ name: string; recent: string[]; earlier: number }>(sql`
    select * from (
      select min(concept.name) as name,
        array_agg(distinct held.paper_id::text) filter (where paper.published_at > now() - interval '90 days') as recent,
        count(distinct held.paper_id) filter (where paper.published_at <= now() - interval '90 days') as earlier
      from ${HELD_PAPERS} join concept_papers link on link.paper_id = held.paper_id
        join concepts concept on concept.id = link.concept_id and concept.library_id = held.library_id
      where ${desk.corpus.holds} and held.dated_at > now() - interval '180 days' group by concept.key) counted
    where cardinality(recent) >= 2 and cardinality(recent) > earlier
    order by cardinality(recent) - earlier desc, name limit ${GAPS_A_SIGNAL}`);
  const found: Found[] = [];
  for (const { name, recent, earlier } of growing) {
    const evidence = desk.words.growth(recent.length, earlier, await examples(desk, recent));
    found.push({ statement: desk.words.trend(literal(name)), evidence });
  }
  return found;
}

const LIMITATIONS = /^## [^\n]*(?:limitation|局限)[^\n]*\n+([^#].*)/im;
const DISCUSSION = /^## (?:Discussion|讨论)\n([^]*)/m;
const ADMISSION =
  /\b(?:limit(?:ed|ations?)|future work|open (?:question|problem)|cannot|fails?|only|do(?:es)? not (?!say))|局限|不足|未来工作|尚未|无法|仅/i;
const SENTENCES_QUOTED = 3;
const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

const sentencesOf = (text = ''): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment.trim());

/** From the paper's own section on them, or else from its article. */
async function limitationsOf({ ctx }: Desk, { id, library_id, article }: KnownPaper): Promise<string[]> {
  const own = sentencesOf((await findDocument(ctx.db, id!, library_id))?.text.match(LIMITATIONS)?.[1]);
  if (own.length > 0) return own.map(literal);
  const reported = sentencesOf(article?.match(DISCUSSION)?.[1]).filter((sentence) => ADMISSION.test(sentence));
  return recite(reported, (keys) => `(${keys.join(', ')})`);
}

async function limitations(desk: Desk, context: KnownPaper[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const paper of context) {
    if (found.length === GAPS_A_SIGNAL) break;
    const quoted = (await limitationsOf(desk, paper)).slice(0, SENTENCES_QUOTED).join(' ');
    const statement = desk.words.limitation(literal(paper.title));
    if (quoted) found.push({ statement, evidence: `> ${quoted} ${cite(desk.shelve([paper]))}` });
  }
  return found;
}

export const SIGNALS: Record<Signal, (desk: Desk, context: KnownPaper[]) => Promise<Found[]>> = {
  holes,
  trends,
  limitations,
};
