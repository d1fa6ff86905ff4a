import { z } from 'zod';
import { sql } from '#db';
import { type ActionContext, defineAction, type WorkContext } from '#engine';
import { needsArticle, type NewArticle, saveArticle } from '../articles/store.ts';
import { writeArticle } from '../articles/write.ts';
import { linkConcepts } from '../concepts/link.ts';
import { findDocument } from '../documents/lookup.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { changeMemberships, HELD_PAPERS } from '../libraries/memberships.ts';
import { byTitle, counted, libraryOf } from './common.ts';
import { CHOSEN } from './fetch-extract.ts';
import { ARTICLE_STAGE } from './prompts/article.ts';

interface Paper {
  id: string;
  title: string;
  abstract: string | null;
  year: number | null;
  verified: boolean;
}

export const compile = defineAction({
  name: 'wiki.compile',
  description: 'Writes an article on each paper that was read.',
  stages: [ARTICLE_STAGE],
  params: z.object({}),
  async run(ctx) {
    const library = await libraryOf(ctx);
    const chosen = (await ctx.checkpoint.get<string[]>(CHOSEN)) ?? [];
    if (!(await ctx.route(ARTICLE_STAGE))) {
      ctx.log(
        'No model is set, so no articles are written. The first build or sync with a model will write them.',
        'warning',
      );
      return { done: 0, failed: 0, skipped: chosen.length };
    }
    const papers = await ctx.db.rows<Paper>(sql`select paper.id, paper.title, paper.abstract, paper.year, paper.verified
      from ${HELD_PAPERS} where held.library_id = ${library.id} and held.paper_id = any (${chosen}::uuid[])
      order by held.rank desc, held.seq desc`);
    ctx.log(`Writing ${counted(papers.length, 'article')}.`);

    return ctx.each(
      papers,
      async (paper, item) => {
        // Asked only now, since another task may have written it meanwhile.
        const isNeeded = await ctx.db.row(sql`select from library_papers held
          where library_id = ${library.id} and paper_id = ${paper.id} and ${needsArticle(library)}`);
        const article = isNeeded ? await articleOn(ctx, item, library, paper) : undefined;
        if (isNeeded && !article) {
          item.log(`"${paper.title}" has neither text nor abstract to write from. Import its PDF first.`, 'warning');
        }
        await item.commit(async (tx) => {
          if (article) await saveArticle(tx, article);
          const where = sql`held.paper_id = ${paper.id} and held.status in ('scored', 'fetched')`;
          // A paper with nothing to write from stays in the library, and no longer takes the place of one that has.
          await changeMemberships(tx, library.id, {
            where,
            set: sql`status = ${isNeeded && !article ? 'included' : 'compiled'}`,
          });
          await linkConcepts(tx, library, [paper.id]);
        });
        if (!isNeeded) item.log(`The lab has this article already: ${paper.title}`);
        if (!article) return 'skipped';
        const { unsupported_numbers: marked } = article;
        if (marked.length === 0) return item.log(`Written: ${paper.title}`);
        item.log(
          `Written, with numbers marked that the paper does not contain (${marked.join('; ')}): ${paper.title}`,
          'warning',
        );
      },
      byTitle,
    );
  },
});

async function articleOn(
  ctx: ActionContext,
  item: WorkContext,
  library: LibraryRow,
  paper: Paper,
): Promise<NewArticle | undefined> {
  const document = await findDocument(ctx.db, paper.id, library.id);
  if (!document && !paper.abstract) return undefined;
  const material = { ...paper, text: document?.text ?? '', figures: document?.figures ?? [] };
  const article = await writeArticle(item, material, {
    language: library.language,
    room: await ctx.promptRoom(ARTICLE_STAGE),
  });
  const isShared = paper.verified && !document?.library_id;
  return { ...article, paper_id: paper.id, library_id: isShared ? null : library.id };
}
