import { isEqual } from 'es-toolkit';
import { z } from 'zod';
import { PaperSection } from '#contract';
import { type ActionContext, defineAction } from '#engine';
import { bullets } from '#ideas';
import { counted, fitText, LenientSources, paragraphs } from '#literature';
import { buildVersion } from '../manuscripts/build.ts';
import { furnish, gatherPapers } from '../manuscripts/facts.ts';
import type { Citable } from '../manuscripts/papers.ts';
import { manuscriptOfTopic } from '../manuscripts/read.ts';
import { loadCurrent, revise } from '../manuscripts/revise.ts';
import { findSections } from '../manuscripts/sections.ts';
import { HEADINGS } from '../manuscripts/templates.ts';
import { describeDiagnostic } from '../tex/diagnostics.ts';
import { searchPrompt, WRITING_STAGE } from './prompts.ts';
import { requestOf, subjectOf } from './request.ts';
import { writeSection, type Written, writtenKey } from './write.ts';

const HITS_A_QUERY = 4;
const SUMMARY_TOKENS = 1500;
const Searches = z.object({ queries: z.array(z.string().trim().min(1).max(200)).min(1).max(3) });

/** Once for each `key`: brings the pack's papers up to date, and gives the manuscript what a draft needs. */
async function prepare(
  ctx: ActionContext,
  key: string,
  search?: () => Promise<Parameters<typeof gatherPapers>[2]>,
): Promise<void> {
  if (await ctx.checkpoint.get(key)) return;
  const [subject, more] = [subjectOf(ctx), (await search?.()) ?? {}];
  await revise(
    ctx,
    subject,
    async (current) => {
      const facts = { ...current.facts, papers: await gatherPapers(ctx, { ...subject, ...current }, more) };
      const written = await furnish(ctx, current.source, facts);
      const by = { created_by: ctx.run.created_by, voyage_id: ctx.run.id };
      return { origin: 'facts', ...by, written, facts: isEqual(facts, current.facts) ? undefined : facts };
    },
    (tx) => tx.setCheckpoint(key, true),
  );
}

async function searchOutside(ctx: ActionContext, queries: string[]): Promise<Citable[]> {
  const { provider_id } = (await ctx.db.orm.Project.first({ id: ctx.run.project_id! }))!;
  if (provider_id) {
    ctx.log('This topic is pinned to one provider, so only its libraries are searched.');
    return [];
  }
  const sources = new LenientSources(ctx);
  const found: Citable[] = [];
  for (const query of queries) {
    for (const record of (await sources.search(query, HITS_A_QUERY)) ?? []) {
      const is_citable = record.title && record.abstract && (record.arxiv_id ?? record.doi) && !record.retracted;
      if (is_citable) found.push({ reference: { ...record, citation_key: null } });
    }
  }
  ctx.log(`Searches outside the libraries found ${counted(found.length, 'paper')}.`);
  return found;
}

export const section = defineAction({
  name: 'writing.section',
  description: 'Writes one section of a manuscript from its fact pack.',
  stages: [WRITING_STAGE],
  params: z.object({ section: PaperSection }),
  run: (ctx, params) => writeSection(ctx, params.section, () => prepare(ctx, 'prepared')),
});

export const relatedWork = defineAction({
  name: 'writing.related_work',
  description: 'Searches for the nearest papers, adds them to the bibliography, and writes the related work.',
  stages: [WRITING_STAGE],
  params: z.object({}),
  run: (ctx) =>
    writeSection(ctx, 'related_work', () =>
      prepare(ctx, 'searched', async () => {
        const { id, project_id } = subjectOf(ctx);
        const { title } = await manuscriptOfTopic(ctx.db, project_id, id);
        const { source, facts } = await loadCurrent(ctx, { id, project_id });
        const about = paragraphs(
          findSections(source).get('abstract')?.body ?? '',
          (facts.idea ?? facts.experiment)?.text ?? '',
        );
        const { queries } = await ctx.model.object(
          WRITING_STAGE,
          Searches,
          searchPrompt(title, fitText(about, SUMMARY_TOKENS), facts.papers),
        );
        return { queries, outside: await searchOutside(ctx, queries) };
      }),
    ),
});

/** What a person should know about each section that is not simply written. */
async function caveats(ctx: ActionContext): Promise<string[]> {
  const found: string[] = [];
  for (const name of requestOf(ctx).sections) {
    const written = await ctx.checkpoint.get<Written>(writtenKey(name));
    const heading = HEADINGS.en[name];
    if (!written) found.push(`${heading} was not written.`);
    else if (written.outcome === 'edited_meanwhile')
      found.push(`${heading} was edited meanwhile, and is left as it is.`);
    else found.push(...written.violations.map((violation) => `${heading} is saved with a fault: ${violation}`));
  }
  return found;
}

export const compile = defineAction({
  name: 'writing.compile',
  description: 'Compiles a manuscript. Only the final compile has to succeed.',
  params: z.object({ final: z.boolean() }),
  async run(ctx, { final }) {
    const { id, project_id } = subjectOf(ctx);
    const { version } = await manuscriptOfTopic(ctx.db, project_id, id);
    const { ok, pages, diagnostics } = await buildVersion(ctx, ctx, id, version);
    const messages = diagnostics.map(describeDiagnostic);
    for (const message of messages) ctx.log(message, 'warning');
    const outcome = ok
      ? `Version ${version} compiles to ${counted(pages ?? 0, 'page')}.`
      : `Version ${version} does not compile.`;
    ctx.log(outcome);
    if (!final) return { ok, pages, diagnostics: messages };

    const open = await caveats(ctx);
    ctx.checkpoint.set('artifacts.summary.md', paragraphs(outcome, bullets(open)));
    if (!ok) return { error: `${messages[0]} Mend the manuscript, then try this step again.` };
    return { ok, pages, version, diagnostics: messages, caveats: open };
  },
});
