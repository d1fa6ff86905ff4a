import { sumBy } from 'es-toolkit';
import { truncate } from 'es-toolkit/compat';
import type { DeckPaper } from '#contract';
import { sql } from '#db';
import type { ActionContext } from '#engine';
import { Corpus } from '#ideas';
import { findDocument, fitText, paragraphs, tagged } from '#literature';
import { estimateTokens } from '#models';
import { shortCitation } from './credits.ts';
import type { DeckFigure } from './layout.ts';
import { paramsOf } from './params.ts';

export interface ReadPaper {
  paper: DeckPaper;
  figures: DeckFigure[];
  abstract: string;
  article: string;
  full_text: string;
}

const MAX_CAPTION_CHARACTERS = 240;
/** Of a paper's room, for the list of its figures. */
const FIGURE_SHARE = 0.3;

/** Each step reads anew, so that a library which the topic has lost is read no more. */
export async function readPapers(ctx: ActionContext): Promise<ReadPaper[]> {
  const { paper_ids } = paramsOf(ctx);
  const corpus = await Corpus.linkedTo(ctx.db, ctx.run.project_id, { for_model: true });
  const known = await corpus.papers(paper_ids);
  const lost = paper_ids.findIndex((id) => !known.some((paper) => paper.id === id));
  if (lost >= 0) {
    throw new Error(
      `Paper ${lost + 1} is no longer kept in a library of this topic. Keep it or link its library again, then retry.`,
    );
  }
  return Promise.all(
    known.map(async ({ id, library_id, title, authors, year, url, abstract, article }, place): Promise<ReadPaper> => {
      const key = `P${place + 1}`;
      // An upload may be in another of the topic's libraries than the one that describes the paper.
      const upload = await ctx.db.row<{ library_id: string }>(sql`select library_id from documents
        where paper_id = ${id} and library_id = any (${corpus.library_ids}::uuid[]) order by library_id limit 1`);
      const document = await findDocument(ctx.db, id!, upload?.library_id ?? null);
      const figures = await ctx.db.rows<DeckFigure>(sql`select ${key}::text as paper, ${key} || '-F' || number as key,
        number, label, caption, width, height, file_hash from figures where document_id = ${document?.id ?? null} order by number`);
      const basis = article ? 'article' : document ? 'full_text' : abstract ? 'abstract' : 'title';
      return {
        paper: { key, id: id!, library_id: library_id!, title, authors, year, url, basis },
        figures,
        abstract: abstract ?? '',
        article: article ?? '',
        full_text: document?.text ?? '',
      };
    }),
  );
}

/** Papers for a prompt of `tokens`, in equal shares. An article stands for the full text, unless there is room for both. */
export function showPapers(ctx: ActionContext, papers: ReadPaper[], tokens: number): string {
  const share = tokens / papers.length;
  const shown = papers.map(({ paper, figures, abstract, article, full_text }) => {
    const listed = figures.map(
      ({ key, label, caption }) => `${key} (${label}) ${truncate(caption, { length: MAX_CAPTION_CHARACTERS })}`,
    );
    while (sumBy(listed, estimateTokens) > share * FIGURE_SHARE) listed.pop();
    const head = paragraphs(
      `[${paper.key}] ${paper.title} (${shortCitation(paper)})`,
      tagged('figures', listed.join('\n')),
    );
    const room = share - estimateTokens(head);
    const summary = article || abstract;
    const fitted = fitText(summary, room);
    const left = room - estimateTokens(fitted);
    const text = !article || left > room / 2 ? fitText(full_text, left) : '';

    const parts = [
      fitted !== summary && `part of its ${article ? 'article' : 'abstract'}`,
      text && text !== full_text && `${Math.floor((100 * text.length) / full_text.length)}% of its full text`,
      listed.length < figures.length && `${listed.length} of its ${figures.length} captions`,
    ].filter(Boolean);
    if (parts.length > 0) ctx.log(`Of "${paper.title}" the model reads ${parts.join(' and ')}.`);
    return tagged('paper', paragraphs(head, tagged('summary', fitted), tagged('text', text)));
  });
  return paragraphs(...shown);
}
