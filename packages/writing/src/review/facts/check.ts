import { countBy } from 'es-toolkit';
import { z } from 'zod';
import type { FactCheck, FactFinding, FactPack } from '#contract';
import { sql, toJson } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { counted } from '#literature';
import { estimateTokens } from '#models';
import type { LatexDocument } from '../../latex/index.ts';
import { loadFacts } from '../../manuscripts/index.ts';
import { CLAIMS_STAGE, claimsPrompt } from '../prompts.ts';
import { Quotations } from '../quotations.ts';
import { roomFor, textToRead } from '../reading.ts';
import { NO_PARAMS, readPaper, type UnderReview, underReview } from '../subject.ts';
import { looseEnds } from './findings.ts';
import { checkNumbers } from './numbers.ts';

const MAX_NUMBERS = 20_000;

const Claims = z.object({
  claims: z.array(z.object({ quotation: z.string().trim().min(1), reason: z.string().trim().min(1) })).max(20),
});

async function unsupportedClaims(
  ctx: ActionContext,
  review: UnderReview,
  paper: LatexDocument,
  facts: FactPack,
): Promise<FactFinding[]> {
  const prompt = (text: string): ReturnType<typeof claimsPrompt> => claimsPrompt(ctx.run.language, facts, text);
  const room = (await roomFor(ctx, review, CLAIMS_STAGE)) - estimateTokens(prompt('').user);
  const { claims } = await ctx.model.object(CLAIMS_STAGE, Claims, prompt(textToRead(ctx, paper, room).text));
  const quotations = new Quotations(paper.passages);
  return claims.flatMap(({ quotation, reason }) => {
    const place = quotations.find(quotation);
    if (!place)
      ctx.log(`The model doubts words that the paper does not have, which is ignored: “${quotation}”`, 'warning');
    return place ? { kind: 'unsupported_claim' as const, ...place, text: quotation, reason } : [];
  });
}

export const factCheck = defineAction({
  name: 'review.fact_check',
  description: 'Compares numbers with the recorded results, and looks for missing figures, labels and evidence.',
  stages: [CLAIMS_STAGE],
  params: NO_PARAMS,
  async run(ctx) {
    const review = await underReview(ctx);
    const paper = await readPaper(ctx, review);
    if (paper.numbers.length > MAX_NUMBERS) {
      return {
        error: `The manuscript has ${counted(paper.numbers.length, 'number')}, and a review checks at most 20,000.`,
      };
    }
    const recorded = await loadFacts(ctx.db, review.manuscript_id);
    const claims = review.citations_only ? [] : await unsupportedClaims(ctx, review, paper, recorded);
    const facts: FactCheck = {
      has_metrics: recorded.results.length > 0,
      claims_checked: !review.citations_only,
      figures: paper.figures.length,
      refs: paper.refs.length,
      numbers: checkNumbers(paper.numbers, recorded),
      findings: [...looseEnds(paper), ...claims],
    };
    if (!facts.has_metrics)
      ctx.log('The manuscript has no recorded results, so its numbers are not checked.', 'warning');
    await ctx.commit((tx) =>
      tx.execute(sql`update paper_reviews set facts = ${toJson(facts)} where id = ${review.review_id}`),
    );
    return {
      numbers: countBy(facts.numbers, ({ status }) => status),
      findings: countBy(facts.findings, ({ kind }) => kind),
    };
  },
});
