import { cloneDeepWith, difference, omit, uniq } from 'es-toolkit';
import type { z } from 'zod';
import { type CitedPaper, replaceCitations } from '#contract';
import type { Content } from '../records/store.ts';

const ADDRESS_OF_PAPER = /arxiv(?:\.org\/\w+\/|:\s*)\d{4}\.\d{4,5}|(?:doi\.org\/|doi:\s*)10\.\d{4}/i;

export const cite = (keys: string[]): string => `[${keys.join(', ')}]`;

/** Rewrites the citations in every text of a value. */
export const recite = <Value>(value: Value, write: (keys: string[]) => string): Value =>
  cloneDeepWith(value, (part) => (typeof part === 'string' ? replaceCitations(part, write) : undefined));

/** In the order of their first mention. */
export function citedKeys(value: unknown): string[] {
  const found: string[] = [];
  recite(value, (keys) => String(found.push(...keys)));
  return uniq(found);
}

export function keysOfContent({ title, summary, gap, proposal, sections, scores }: Omit<Content, 'papers'>): string[] {
  const grounding = proposal?.goal.grounding.map(({ paper }) => paper) ?? [];
  return uniq([...grounding, ...citedKeys([title, summary, gap, sections, proposal, scores])]);
}

/** Refuses a reply that cites any paper but these, so that the model is told to repair it. */
export const citingOnly = <Schema extends z.ZodType>(keys: string[], schema: Schema): Schema =>
  schema.superRefine((value, issues) => {
    const unknown = difference(citedKeys(value), keys);
    if (unknown.length > 0) issues.addIssue(`There is no paper ${cite(unknown)}. Cite only ${cite(keys)}.`);
    if (ADDRESS_OF_PAPER.test(JSON.stringify(value))) issues.addIssue('Cite by key, never by arXiv id or DOI.');
  });

/** Keeps the papers that are cited, and those in `also`, and numbers them from 1. */
export function withOwnPapers(content: Content, also: string[] = []): Content {
  const used = uniq([...keysOfContent(content), ...also]);
  const renamed = (key: string): string => `P${used.indexOf(key) + 1}`;
  const texts = recite(omit(content, ['papers']), (keys) => cite(keys.map(renamed)));
  for (const ground of texts.proposal?.goal.grounding ?? []) ground.paper = renamed(ground.paper);
  const papers = used.map((key) => ({ ...content.papers.find((paper) => paper.key === key)!, key: renamed(key) }));
  return { ...texts, papers };
}

export function byline({ authors, year }: Pick<CitedPaper, 'authors' | 'year'>): string {
  const parts = [authors.length > 2 ? `${authors[0]} et al.` : authors.join(' and '), year].filter(Boolean);
  return parts.length > 0 ? `(${parts.join(', ')})` : '';
}
