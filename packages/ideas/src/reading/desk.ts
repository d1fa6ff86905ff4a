import { sumBy, uniq } from 'es-toolkit';
import { type Idea, replaceCitations } from '#contract';
import type { ActionContext } from '#engine';
import { counted, fitText, paragraphs, tagged } from '#literature';
import { estimateTokens } from '#models';
import { bullets } from '../markdown.ts';
import type { Voice } from '../prompts/common.ts';
import { commentsOn } from '../records/comments.ts';
import { WORDS, type Words } from '../words.ts';
import { byline, cite } from './citations.ts';
import { Corpus, type KnownPaper } from './corpus.ts';
import { Shelf, type ShelvedPaper } from './shelf.ts';

export const SHELF_KEY = 'papers';
const MAX_COMMENTS = 50;
/** Covers the instructions and the schema of any prompt here. */
const INSTRUCTION_TOKENS = 2000;
/** A shorter selection says too little to work from. */
const LEAST_TOKENS = 300;

/** What a step reads with: the topic's libraries, the papers that the task has met so far, and how to write. */
export class Desk {
  readonly ctx: ActionContext;
  readonly corpus: Corpus;
  readonly shelf: Shelf;
  readonly voice: Voice;
  readonly words: Words;

  private constructor(ctx: ActionContext, corpus: Corpus, shelf: Shelf, voice: Voice) {
    this.ctx = ctx;
    this.corpus = corpus;
    this.shelf = shelf;
    this.voice = voice;
    this.words = WORDS[voice.language];
  }

  static async open(ctx: ActionContext): Promise<Desk> {
    const personas = (await ctx.skills()).flatMap(({ kind, body }) => (kind === 'persona' && body) || []);
    const corpus = await Corpus.linkedTo(ctx.db, ctx.run.project_id, { for_model: true });
    const shelf = new Shelf(await ctx.checkpoint.get<ShelvedPaper[]>(SHELF_KEY));
    return new Desk(ctx, corpus, shelf, { language: ctx.run.language, persona: paragraphs(...personas) });
  }

  /** For one idea, whose papers have keys of their own. */
  withPapers(papers: ShelvedPaper[]): Desk {
    return new Desk(this.ctx, this.corpus, new Shelf(papers), this.voice);
  }

  /** Gives their keys, which are saved with the step's outcome. */
  shelve(papers: Parameters<Shelf['add']>[0]): string[] {
    const keys = this.shelf.add(papers);
    this.ctx.checkpoint.set(SHELF_KEY, this.shelf.papers);
    return keys;
  }

  /** The topic in its members' words. */
  async topic(): Promise<string> {
    const { name, description } = (await this.ctx.db.orm.Project.first({ id: this.ctx.run.project_id! }))!;
    return paragraphs(name, description);
  }

  warnOfWithheld(): void {
    for (const name of this.corpus.withheld) {
      this.ctx.log(`The library “${name}” is not read, since it is pinned to another model provider.`, 'warning');
    }
  }

  /** The tokens that a stage's prompt has left beside these texts, up to `most`. */
  async room(stage: string, most: number, ...beside: string[]): Promise<number> {
    const left = (await this.ctx.promptRoom(stage)) - INSTRUCTION_TOKENS - sumBy(beside, estimateTokens);
    return Math.max(0, Math.min(most, left));
  }

  /** The latest comments on an idea that fit, oldest first. */
  async comments({ id, title, comment_count }: Idea, tokens: number): Promise<string> {
    const { items } = await commentsOn(this.ctx.db, id, { limit: MAX_COMMENTS });
    const texts = items.map(({ text }) => text);
    while (sumBy(texts, estimateTokens) > tokens) texts.pop();
    if (texts.length < comment_count) {
      this.ctx.log(`The model reads the latest ${texts.length} of ${comment_count} comments on “${title}”.`);
    }
    return tagged('comments_by_researchers', bullets(texts.toReversed()));
  }

  /** The whole text where it fits, and otherwise the opening of each section. */
  fit(text: string, tokens: number, what: string): string {
    const fitted = fitText(text, tokens);
    if (fitted === text) return text;
    if (tokens < LEAST_TOKENS) {
      throw new Error(`${what} does not fit the model's context. Ask an admin for a model with a larger one.`);
    }
    this.ctx.log(`${what} is too long for the prompt, so the model reads the opening of each section.`);
    return fitted;
  }

  /**
   * The papers as a prompt shows them. Each has its title, and then, from the first on and as far as `tokens` allow,
   * its one-line summary, its abstract and its article.
   */
  async show(keys: string[], tokens: number, depth: 'abstract' | 'article' = 'article'): Promise<string> {
    const shelved = uniq(keys).map((key) => this.shelf.get(key)!);
    const held = await this.corpus.papers(shelved.map(({ id }) => id));
    const entries = shelved.map((paper) => {
      const source: Partial<KnownPaper> = held.find(({ id }) => id === paper.id) ?? paper;
      const heading = `${cite([paper.key])} ${paper.title} ${byline(paper)}${paper.id ? '' : ', outside the libraries'}`;
      return { heading, source, text: '', is_short: false };
    });
    let left = tokens - sumBy(entries, ({ heading }) => estimateTokens(tagged('paper', heading)));
    for (const level of ['tldr', 'abstract', ...(depth === 'article' ? [depth] : [])] as const) {
      for (const entry of entries) {
        const longer = entry.source[level];
        if (!longer) continue;
        const cost = estimateTokens(longer) - estimateTokens(entry.text);
        entry.is_short = cost > left;
        if (entry.is_short) continue;
        // A paper's own "[P1]" would be taken for one of ours.
        entry.text = replaceCitations(longer, (own) => `(${own.join(', ')})`);
        left -= cost;
      }
    }
    const short = entries.filter(({ is_short }) => is_short).length;
    if (short > 0)
      this.ctx.log(`To fit the prompt, ${short} of ${counted(entries.length, 'paper')} are given in brief.`);
    return entries.map(({ heading, text }) => tagged('paper', paragraphs(heading, text))).join('\n');
  }
}
