import { z } from 'zod';
import { Id, Knobs } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { needsArticle } from '../articles/store.ts';
import { hasFullText } from '../documents/lookup.ts';
import { type ReadDocument, readDocument, saveDocument } from '../documents/store.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { changeMemberships, HELD_PAPERS } from '../libraries/memberships.ts';
import { PdfError } from '../pdf/index.ts';
import { SourceError } from '../sources/errors.ts';
import { createSources } from '../sources/sources.ts';
import { byTitle, callFrom, counted, libraryOf } from './common.ts';
import { ARTICLE_STAGE } from './prompts/article.ts';

/** The ids of the papers that this run reads and writes about. */
export const CHOSEN = 'chosen_papers';
/** Enough to keep the PDF threads fed, and few enough to hold in memory. */
const PDFS_AT_ONCE = 4;
const OUTAGES_TO_GIVE_UP = 3;

interface Paper {
  id: string;
  title: string;
  arxiv_id: string | null;
  has_full_text: boolean;
}

export const fetchExtract = defineAction({
  name: 'wiki.fetch_extract',
  description: 'Reads the PDFs of the best papers that are not done yet, or of the given ones.',
  params: z.union([z.strictObject({ paper_ids: z.array(Id) }), Knobs.pick({ compile_top_n: true })]),
  async run(ctx, params) {
    const library = await libraryOf(ctx);
    const chosen =
      (await ctx.checkpoint.get<string[]>(CHOSEN)) ??
      ('paper_ids' in params ? params.paper_ids : await bestUndone(ctx, library, params.compile_top_n));
    await ctx.commit((tx) => tx.setCheckpoint(CHOSEN, chosen));
    // The text will serve the whole lab, so the id is the pool's and never one that only this library's file gave.
    const papers = await ctx.db.rows<Paper>(sql`
      select paper.id, paper.title, pooled.arxiv_id, ${hasFullText(sql`paper.id`, library.id)} as has_full_text
      from ${HELD_PAPERS} where held.library_id = ${library.id} and held.paper_id = any (${chosen}::uuid[])
      order by held.rank desc, held.seq desc`);
    ctx.log(`Reading ${counted(papers.length, 'paper')}.`);

    const read = pdfReader(ctx);
    const batch = await ctx.each(
      papers,
      async ({ id, title, arxiv_id, has_full_text }, item) => {
        const result = has_full_text ? undefined : await read(arxiv_id);
        await item.commit(async (tx) => {
          if (typeof result === 'object') await saveDocument(tx, { paper_id: id, library_id: null }, result);
          const where = sql`held.paper_id = ${id} and held.status = 'scored'`;
          await changeMemberships(tx, library.id, { where, set: sql`status = 'fetched'` });
        });
        if (typeof result === 'string') item.log(`Only the abstract of "${title}" is available. ${result}`, 'warning');
        else if (result)
          item.log(`${counted(result.page_count, 'page')}, ${counted(result.figures.length, 'figure')}: ${title}`);
      },
      { ...byTitle, concurrency: PDFS_AT_ONCE },
    );
    const abstracts = await ctx.db.rows(sql`select from unnest(${chosen}::uuid[]) chosen (id)
      where not ${hasFullText(sql`chosen.id`, library.id)}`);
    return { ...batch, abstract_only: abstracts.length };
  },
});

/** Imported papers get an article only on request. Without a model, a paper is done once it is read. */
async function bestUndone(ctx: ActionContext, library: LibraryRow, count: number): Promise<string[]> {
  const hasMaterial = sql`(${hasFullText(sql`held.paper_id`, library.id)}
    or exists (select from papers where id = held.paper_id and coalesce(arxiv_id, abstract) is not null))`;
  const isUndone = (await ctx.route(ARTICLE_STAGE))
    ? sql`status in ('scored', 'fetched') or (status = 'included' and by_hand and origin <> 'import'
        and ${needsArticle(library)} and ${hasMaterial})`
    : sql`status = 'scored'`;
  const rows = await ctx.db.rows<{ paper_id: string }>(sql`select paper_id from library_papers held
    where library_id = ${library.id} and (${isUndone}) order by by_hand desc, rank desc, seq desc limit ${count}`);
  return rows.map(({ paper_id }) => paper_id);
}

/** Gives a paper's document, or in words why there is none. */
function pdfReader(ctx: ActionContext): (arxiv_id: string | null) => Promise<ReadDocument | string> {
  const { arxiv } = ctx.use(createSources);
  const retry = '"Write article" tries again.';
  let outagesInARow = 0;
  return async (arxiv_id) => {
    if (!arxiv_id) return 'It is not on arXiv; import its PDF for the full text.';
    if (outagesInARow >= OUTAGES_TO_GIVE_UP) return `arXiv is not serving PDFs just now. ${retry}`;
    try {
      const bytes = await arxiv.pdf(arxiv_id, { ...callFrom(ctx), attempts: 3 });
      outagesInARow = 0;
      return bytes ? await readDocument(ctx.files, { bytes }, ctx.signal) : 'arXiv has no PDF of it.';
    } catch (error) {
      if (error instanceof PdfError) return error.message;
      if (!(error instanceof SourceError)) throw error;
      if (error.isOutage) outagesInARow++;
      return `${error.summary}. ${retry}`;
    }
  };
}
