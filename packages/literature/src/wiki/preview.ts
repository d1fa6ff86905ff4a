import { meanBy, sum } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { ApiError, type Definition, invalid, type Knobs, type Preview, type PreviewRequest } from '#contract';
import type { Viewer } from '#db';
import type { Host } from '#engine';
import { costOf, estimatePromptTokens, loadRoutes, promptRoom, type Routes, toMessages } from '#models';
import { managedLibrary } from '../libraries/find.ts';
import { rankByKeywords } from '../papers/ranking.ts';
import type { ArxivFeed } from '../sources/arxiv-feed.ts';
import { SourceError } from '../sources/errors.ts';
import { createSources } from '../sources/sources.ts';
import { ARTICLE_STAGE } from './prompts/article.ts';
import { CONCEPT_STAGE } from './prompts/concept.ts';
import { RELEVANCE_STAGE, relevancePrompt } from './prompts/relevance.ts';
import { isSearchable, monthsBefore } from './search-candidates.ts';

const SAMPLE = 100;
const SHOWN = 10;
const PATIENCE_MS = 30_000;
/** Assumed, since neither the papers nor the replies exist yet. */
const TYPICAL_TOKENS = { verdict: 150, paper: 18_000, article: 1600, concept: 600, definition: 80 };

/** The preview is asked for again whenever a knob moves, and arXiv takes one request in three seconds. */
const createSampleCache = (): LRUCache<string, ArxivFeed> => new LRUCache({ max: 50, ttl: 600_000 });

export async function previewBuild(
  host: Host,
  viewer: Viewer & { id: string },
  request: PreviewRequest,
): Promise<Preview> {
  const { definition, knobs, library_id } = request;
  const library = library_id ? await managedLibrary(host.db, viewer, library_id) : undefined;
  if (!isSearchable(definition))
    throw invalid({ field: 'definition', message: 'needs an arXiv category or a keyword' });
  const sample = await sampleOf(host, definition, knobs);
  const best = rankByKeywords(sample.papers, definition).slice(0, SHOWN);
  const routes = await loadRoutes(host.db, host.config, { user_id: null, provider_id: library?.provider_id ?? null });
  return {
    matches: sample.total,
    papers: best.map(({ title, arxiv_id, year }) => ({ title, arxiv_id, year })),
    estimate: estimate(routes, request, sample),
  };
}

async function sampleOf(
  host: Host,
  { categories, keywords, exclude }: Definition,
  { months_back }: Knobs,
): Promise<ArxivFeed> {
  const cache = host.use(createSampleCache);
  const key = JSON.stringify([categories, keywords, exclude, months_back]);
  const to = new Date();
  const query = { categories, keywords, exclude, from: monthsBefore(to, months_back), to };
  const call = { attempts: 1, signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    const feed =
      cache.get(key) ??
      (await host.use(createSources).arxiv.search(query, { start: 0, size: SAMPLE, order: 'relevance' }, call));
    cache.set(key, feed, { noUpdateTTL: true });
    return feed;
  } catch (error) {
    if (error instanceof SourceError) throw new ApiError(502, 'SOURCE_UNAVAILABLE', error.message);
    if (call.signal.aborted)
      throw new ApiError(502, 'SOURCE_UNAVAILABLE', 'arXiv is slow to answer. Try again in a minute.');
    throw error;
  }
}

function estimate(routes: Routes, { definition, knobs }: PreviewRequest, sample: ArxivFeed): Preview['estimate'] {
  const [scorer, writer, definer] = [RELEVANCE_STAGE, ARTICLE_STAGE, CONCEPT_STAGE].map((stage) => routes.chat(stage));
  const found = Math.min(sample.total, knobs.max_papers);
  const cited = found > 0 && knobs.snowball_depth > 0 ? 2 * knobs.max_papers : 0;
  const papers_scored = scorer ? found + cited : 0;
  const articles = writer ? Math.min(found + cited, knobs.compile_top_n) : 0;
  const scoring = meanBy(sample.papers, (paper) =>
    estimatePromptTokens({ messages: toMessages(relevancePrompt({ definition, language: 'en' }, paper)) }),
  );
  const { verdict, paper, article, concept, definition: entry } = TYPICAL_TOKENS;
  const stages = [
    { route: scorer, calls: papers_scored, prompt: scoring, reply: verdict },
    { route: writer, calls: articles, prompt: writer ? Math.min(paper, promptRoom(writer)) : 0, reply: article },
    { route: definer, calls: articles, prompt: concept, reply: entry },
  ].flatMap(({ route, calls, prompt, reply }) => {
    if (!route || calls === 0) return [];
    const usage = { prompt_tokens: Math.round(calls * prompt), completion_tokens: calls * reply, estimated: true };
    return { tokens: usage.prompt_tokens + usage.completion_tokens, cost: costOf(route, usage) };
  });
  const costs = stages.flatMap(({ cost }) => cost ?? []);
  return {
    has_model: Boolean(scorer ?? writer),
    papers_scored,
    articles,
    tokens: sum(stages.map(({ tokens }) => tokens)),
    cost: costs.length > 0 && costs.length === stages.length ? sum(costs) : null,
  };
}
