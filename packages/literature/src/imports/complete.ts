import { z } from 'zod';
import { type Queries, type Sql, sql, type Tx } from '#db';
import { defineAction } from '#engine';
import { lockPool, poolPapers } from '../papers/pool.ts';
import { titleKey } from '../sources/identifiers.ts';
import type { PaperRecord } from '../sources/record.ts';
import { counted } from '../wiki/common.ts';
import { LenientSources } from '../wiki/lenient-sources.ts';
import { causes, changeEntries, hasTitle, type PendingEntry, pendingEntries } from './entries.ts';
import { lookUp, Records } from './look-up.ts';
import { otherWork } from './other-work.ts';

const COMPLETED_UNTIL = 'import_completed_until';

export const completeMetadata = defineAction({
  name: 'import.complete_metadata',
  params: z.object({}),
  async run(ctx) {
    const { id, library_id } = ctx.run;
    const sources = new LenientSources(ctx);
    let completed = 0;
    for await (const page of pendingEntries(ctx, await ctx.checkpoint.get<number>(COMPLETED_UNTIL))) {
      const wanting = page.filter(({ reference }) => canBeCompleted(reference));
      if (wanting.length === 0) continue;
      const references = wanting.map(({ reference }) => reference);
      const known = await knownRecords(ctx.db, references);
      const { found: fetched, arxivAnswered } = await lookUp(
        sources,
        references.filter((reference) => !known.of(reference)),
      );
      const recordOf = (reference: PaperRecord): PaperRecord | undefined =>
        known.of(reference) ?? fetched.of(reference);
      const confirmed = references.flatMap((reference) => {
        const record = fetched.of(reference);
        return record && !otherWork(reference, record) ? [record] : [];
      });
      const changes = wanting.flatMap((entry) => completion(entry, recordOf(entry.reference), arxivAnswered) ?? []);
      await ctx.commit(async (tx) => {
        await lockPool(tx);
        await poolPapers(tx, await newToOthers(tx, library_id, confirmed), { verified: true, library_id });
        await changeEntries(tx, id, changes);
        await tx.setCheckpoint(COMPLETED_UNTIL, page.at(-1)!.position);
      });
      completed += references.filter(recordOf).length;
    }
    ctx.log(`Found the details of ${counted(completed, 'entry', 'entries')} that lacked some.`);
    return { completed, warnings: sources.warnings };
  },
});

function canBeCompleted(reference: PaperRecord): boolean {
  const { arxiv_id, doi, authors, year, abstract } = reference;
  return Boolean(arxiv_id ?? doi) && !(hasTitle(reference) && authors.length > 0 && year && abstract);
}

const sharesId = (records: PaperRecord[]): Sql =>
  sql`arxiv_id = any (${records.map(({ arxiv_id }) => arxiv_id)}) or doi = any (${records.map(({ doi }) => doi)})`;

async function knownRecords(db: Queries, references: PaperRecord[]): Promise<Records> {
  return new Records().add(await db.rows(sql`select * from papers where verified and (${sharesId(references)})`));
}

/** A source's record would change a paper wherever it is shown, which an import may not do to other libraries. */
async function newToOthers(tx: Tx, library_id: string | null, records: PaperRecord[]): Promise<PaperRecord[]> {
  const shown = await tx.rows<{
    keys: (string | null)[];
  }>(sql`select array[arxiv_id, doi, title_key] as keys from papers
    where (${sharesId(records)} or title_key = any (${records.map(({ title }) => titleKey(title))}))
      and (verified or exists (select from library_papers where paper_id = papers.id and library_id <> ${library_id}))`);
  const taken = new Set(shown.flatMap(({ keys }) => keys));
  return records.filter(
    ({ arxiv_id, doi, title }) => ![arxiv_id, doi, titleKey(title)].some((key) => key && taken.has(key)),
  );
}

/** What the file says stands; a source only fills the gaps. */
function completion(
  entry: PendingEntry,
  record: PaperRecord | undefined,
  arxivAnswered: boolean,
): (PendingEntry & { outcome: 'unreadable' | null }) | undefined {
  const { reference } = entry;
  if (!record) {
    const isUnknown = reference.arxiv_id && !hasTitle(reference) && arxivAnswered;
    return isUnknown
      ? { ...entry, outcome: 'unreadable', cause: `arXiv has no paper ${reference.arxiv_id}.` }
      : undefined;
  }
  const doubt = otherWork(reference, record);
  if (doubt) return { ...entry, outcome: null, cause: causes(entry.cause, doubt) };
  const filled = {
    title: hasTitle(reference) ? reference.title : record.title,
    authors: reference.authors.length > 0 ? reference.authors : record.authors,
    abstract: reference.abstract ?? record.abstract,
    year: reference.year ?? record.year,
    venue: reference.venue ?? record.venue,
    arxiv_id: reference.arxiv_id ?? record.arxiv_id,
    doi: reference.doi ?? record.doi,
    categories: record.categories,
    retracted: record.retracted,
  };
  return { ...entry, outcome: null, reference: { ...reference, ...filled } };
}
