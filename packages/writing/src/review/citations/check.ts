import { countBy, pick, uniqBy } from 'es-toolkit';
import type { CheckedCitation } from '#contract';
import { sql, toJson } from '#db';
import { defineAction } from '#engine';
import { urlOf } from '#ideas';
import { counted, type PaperRecord } from '#literature';
import type { BibEntry, Citation, LatexDocument } from '../../latex/index.ts';
import { SUPPORT_STAGE } from '../prompts.ts';
import { loadCitations } from '../records.ts';
import { NO_PARAMS, readPaper, subjectOf, underReview } from '../subject.ts';
import { Indexes } from './indexes.ts';
import type { Claimed } from './likeness.ts';
import { checkSupport } from './support.ts';
import { type Verdict, verify } from './verify.ts';

const MAX_WORKS = 2000;
const AUTHORS_SHOWN = 3;
const LOOK_UPS_AT_ONCE = 6;

interface Cited {
  id: string;
  position: number;
  uses: Citation[];
  entry: BibEntry | undefined;
}

/** `\nocite{*}` and a written-out bibliography print entries that no sentence cites. */
function citedIn({ citations, entries }: LatexDocument): Cited[] {
  const uses = Map.groupBy(citations, ({ key }) => key);
  const printsAll = uses.delete('*');
  const unique = uniqBy(entries, ({ key }) => key);
  const printed = unique.filter(({ is_printed }) => printsAll || is_printed).map(({ key }) => key);
  const byKey = new Map(unique.map((entry) => [entry.key, entry]));
  // BibTeX ignores the case of keys.
  const byFoldedKey = new Map(unique.map((entry) => [entry.key.toLowerCase(), entry]));
  return [...new Set([...uses.keys(), ...printed])].map((id, position) => ({
    id,
    position,
    uses: uses.get(id) ?? [],
    entry: byKey.get(id) ?? byFoldedKey.get(id.toLowerCase()),
  }));
}

function workOf(
  record: PaperRecord & { url?: string },
): Pick<NonNullable<CheckedCitation['entry']>, 'title' | 'authors' | 'year' | 'url'> {
  const authors = record.authors.slice(0, AUTHORS_SHOWN).map(({ name }) => name);
  return { title: record.title, authors, year: record.year, url: urlOf(record) ?? record.url ?? null };
}

function describe(
  { id, uses, entry }: Cited,
  claimed: Claimed | undefined,
  verdict: Verdict,
): Omit<CheckedCitation, 'cause'> {
  const { status, notes, hit, can_vouch } = verdict;
  const { paper_id = null, library_id = null } = hit?.held ?? {};
  const work = claimed ? workOf(claimed) : { title: '', authors: [], year: null, url: null };
  return {
    key: id,
    status,
    notes,
    entry: entry ? { ...pick(entry, ['file', 'line']), ...work } : null,
    match: hit ? { ...workOf(hit.record), source: hit.source, paper_id, library_id } : null,
    uses: uses.map(({ file, line, sentence }) => ({ file, line, sentence, support: 'not_checked', reason: null })),
    subject: can_vouch ? subjectOf(work, claimed?.authors, claimed?.text) : null,
    vouch: null,
  };
}

export const citationCheck = defineAction({
  name: 'review.citation_check',
  description: 'Looks up each cited work, and judges whether it supports what it is cited for.',
  stages: [SUPPORT_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const review = await underReview(ctx);
    const cited = citedIn(await readPaper(ctx, review));
    if (cited.length > MAX_WORKS) {
      return { error: `The manuscript cites ${counted(cited.length, 'work')}, and a review checks at most 2,000.` };
    }
    const works = cited.map((work) => {
      const { reference, text, cause = null } = work.entry?.read() ?? {};
      return { ...work, cause, claimed: reference && { ...reference, text } };
    });
    const indexes = await Indexes.open(
      ctx,
      works.flatMap(({ claimed }) => claimed ?? []),
    );

    const lookedUp = await ctx.each(
      works,
      async (work, item) => {
        const { id, position, entry, claimed, cause } = work;
        const unread: Verdict = entry
          ? { status: 'not_checked', notes: ['unreadable_entry'] }
          : { status: 'not_found', notes: ['no_entry'] };
        const verdict = claimed ? await verify(indexes, claimed) : unread;
        const citation: CheckedCitation = { ...describe(work, claimed, verdict), cause };
        await item.commit((tx) =>
          tx.execute(sql`insert into review_citations (review_id, position, citation, abstract)
            values (${review.review_id}, ${position}, ${toJson(citation)}, ${verdict.hit?.record.abstract ?? null})`),
        );
        if (verdict.status !== 'exact')
          item.log(`${id}: ${[verdict.status, ...verdict.notes].join(', ').replaceAll('_', ' ')}.`, 'warning');
      },
      { name: 'look-up', concurrency: LOOK_UPS_AT_ONCE },
    );
    // A work without a row would pass unnoticed.
    if (lookedUp.failed > 0)
      return { ...lookedUp, error: lookedUp.error ?? `${lookedUp.failures[0]!.item}: ${lookedUp.failures[0]!.error}` };

    const support = review.citations_only ? undefined : await checkSupport(ctx, review);
    const citations = await loadCitations(ctx.db, review.review_id);
    return { ...lookedUp, ...countBy(citations, ({ status }) => status), support, error: support?.error };
  },
});
