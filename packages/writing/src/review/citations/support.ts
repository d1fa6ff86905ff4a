import { chunk, sortBy, uniq } from 'es-toolkit';
import { z } from 'zod';
import { type CheckedCitation, Support } from '#contract';
import { type Queries, sql, toJson } from '#db';
import type { ActionContext, BatchResult } from '#engine';
import { findDocument, paragraphs, termsOf } from '#literature';
import { SUPPORT_STAGE, supportPrompt } from '../prompts.ts';
import type { UnderReview } from '../subject.ts';

const CLAIMS_A_CALL = 10;
const EXCERPTS = 2;
const MAX_EXCERPT_CHARS = 1500;

const Judgement = z.object({ reason: z.string().trim().min(1), support: Support.exclude(['not_checked']) });

interface Row {
  id: string;
  position: number;
  citation: CheckedCitation;
  abstract: string | null;
}

/** Of a library paper's full text, the paragraphs that share the most words with the claims. */
async function excerptsFor(db: Queries, { match }: CheckedCitation, claims: string[]): Promise<string> {
  const document = match?.paper_id ? await findDocument(db, match.paper_id, match.library_id) : undefined;
  const wanted = new Set(claims.flatMap(termsOf).filter((term) => term.length > 3 || /[^a-z]/.test(term)));
  const candidates = (document?.text.split('\n\n') ?? [])
    .filter((text) => text.length <= MAX_EXCERPT_CHARS)
    .map((text) => ({ text, rank: -wanted.intersection(new Set(termsOf(text))).size }));
  return paragraphs(
    ...sortBy(candidates, ['rank'])
      .slice(0, EXCERPTS)
      .map(({ text }) => text),
  );
}

/** A work of which only the title is known stays "not checked". */
export async function checkSupport(ctx: ActionContext, { review_id }: UnderReview): Promise<BatchResult> {
  const rows = await ctx.db.rows<Row>(sql`select citation ->> 'key' as id, position, citation, abstract
    from review_citations where review_id = ${review_id} and citation ->> 'status' in ('exact', 'minor') order by position`);
  return ctx.each(
    rows,
    async ({ id: key, position, citation, abstract }, item) => {
      const claims = uniq(citation.uses.map(({ sentence }) => sentence).filter(Boolean));
      const excerpts = await excerptsFor(ctx.db, citation, claims);
      if (claims.length === 0 || !(abstract || excerpts)) return 'skipped';

      const judged = new Map<string, z.infer<typeof Judgement>>();
      for (const batch of chunk(claims, CLAIMS_A_CALL)) {
        const prompt = supportPrompt(
          ctx.run.language,
          { key, title: citation.match!.title, abstract, excerpts },
          batch,
        );
        const reply = z.object({ judgements: z.array(Judgement).length(batch.length) });
        const { judgements } = await item.model.object(SUPPORT_STAGE, reply, prompt);
        batch.forEach((claim, index) => judged.set(claim, judgements[index]!));
      }
      const uses = citation.uses.map((use) => ({ ...use, ...judged.get(use.sentence) }));
      await item.commit((tx) =>
        tx.execute(sql`update review_citations set citation = ${toJson({ ...citation, uses })}
          where review_id = ${review_id} and position = ${position}`),
      );
      return undefined;
    },
    { name: 'support', label: ({ id }) => id },
  );
}
