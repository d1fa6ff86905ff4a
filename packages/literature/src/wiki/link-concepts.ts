import { z } from 'zod';
import { sql } from '#db';
import { type ActionContext, type BatchResult, defineAction, together } from '#engine';
import { ModelError } from '#models';
import { shownArticle } from '../articles/store.ts';
import { linkConcepts } from '../concepts/link.ts';
import { isShownIn } from '../concepts/list.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { IS_KEPT } from '../libraries/memberships.ts';
import { fillChunkVectors, fillPaperVectors } from '../search/fill-vectors.ts';
import { counted, libraryOf } from './common.ts';
import { CONCEPT_STAGE, ConceptEntry, conceptPrompt } from './prompts/concept.ts';

const PASSAGES = 3;

export const linkConceptsAction = defineAction({
  name: 'wiki.link_concepts',
  description: "Makes concepts of the links that a library's articles share, and fills in missing vectors.",
  stages: [CONCEPT_STAGE],
  params: z.object({}),
  async run(ctx) {
    const library = await libraryOf(ctx);
    await ctx.commit((tx) => linkConcepts(tx, library));
    const concepts = await ctx.db.rows<{ id: string; key: string; name: string }>(sql`
      select id, key, name from concepts concept where ${isShownIn(library.id)} and definition is null
      order by paper_count desc, id`);
    ctx.log(`Found ${counted(concepts.length, 'new concept')} that papers share.`);
    const canDefine = await ctx.route(CONCEPT_STAGE);
    const [defined, embed_error] = await together(
      canDefine && define(ctx, library, concepts),
      fillVectors(ctx, library),
    );
    if (embed_error)
      ctx.log(`Some vectors are missing, and the next sync will try them again. ${embed_error}`, 'warning');
    return { ...defined, embed_error };
  },
});

function define(
  ctx: ActionContext,
  library: LibraryRow,
  concepts: { id: string; key: string; name: string }[],
): Promise<BatchResult> {
  return ctx.each(
    concepts,
    async ({ id, key, name }, item) => {
      const articles = await ctx.db.rows<{ markdown: string; link: string }>(sql`
        select markdown, links[array_position(link_keys, ${key})] as link
        from concept_papers held, lateral (${shownArticle(library)}) article
        where held.concept_id = ${id} order by held.paper_id limit ${PASSAGES}`);
      const passages = articles.flatMap(
        ({ markdown, link }) => markdown.split('\n').find((line) => line.includes(`[[${link}`)) ?? [],
      );
      const entry = await item.model.object(
        CONCEPT_STAGE,
        ConceptEntry,
        conceptPrompt(name, passages, library.language),
      );
      await item.commit((tx) => tx.orm.Concept.where({ id }).updateFirst(entry));
    },
    { name: 'concepts', label: ({ name }) => name },
  );
}

/** Search works without vectors, so a failure is only reported. */
async function fillVectors(ctx: ActionContext, { id }: LibraryRow): Promise<string | undefined> {
  const kept = sql`select paper_id from library_papers held where library_id = ${id} and ${IS_KEPT}`;
  try {
    const batches = await together(fillPaperVectors(ctx, kept), fillChunkVectors(ctx, id));
    return batches.flatMap((batch) => batch?.failures ?? [])[0]?.error;
  } catch (error) {
    if (error instanceof ModelError) return error.message;
    throw error;
  }
}
