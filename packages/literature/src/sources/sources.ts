import type { Config, SourceConfig } from '#config';
import type { Queries } from '#db';
import { readArxivFeed } from './arxiv-feed.ts';
import { Arxiv } from './arxiv.ts';
import { Crossref } from './crossref.ts';
import { type Source, SourceHttp } from './http.ts';
import { OpenAlex } from './openalex.ts';
import { mirrorPace, sharedPace } from './pace.ts';
import { SemanticScholar } from './semantic-scholar.ts';

export interface Sources {
  arxiv: Arxiv;
  arxivRss: SourceHttp;
  semanticScholar: SemanticScholar;
  openAlex: OpenAlex;
  crossref: Crossref;
}

/** Milliseconds from one request to the next. arXiv counts its API, feeds and PDFs together. */
export const INTERVALS = { arXiv: 3000, 'Semantic Scholar': 1000, OpenAlex: 100, Crossref: 200 };
const MIRROR_BACKOFF_MS = 100;

export function createSources({ db, config }: { db: Queries; config: Pick<Config, 'sources'> }): Sources {
  const { arxiv_api, arxiv_pdf, arxiv_rss, s2, openalex, crossref } = config.sources;

  function http(
    name: keyof typeof INTERVALS,
    { url, paced, contact }: SourceConfig,
    habits: Partial<Source> = {},
  ): SourceHttp {
    const pace = paced ? sharedPace(db, name, INTERVALS[name]) : mirrorPace(db, url);
    const backoffMs = paced ? Math.max(1000, INTERVALS[name]) : MIRROR_BACKOFF_MS;
    return new SourceHttp({ name, url, contact, pace, backoffMs, ...habits });
  }

  return {
    arxiv: new Arxiv(
      http('arXiv', arxiv_api, { explain: (body) => readArxivFeed(body).error }),
      http('arXiv', arxiv_pdf),
    ),
    arxivRss: http('arXiv', arxiv_rss),
    semanticScholar: new SemanticScholar(
      http('Semantic Scholar', s2, {
        key: s2.api_key ? { header: 'x-api-key', value: s2.api_key } : undefined,
        explain: explainJson,
      }),
    ),
    openAlex: new OpenAlex(
      http('OpenAlex', openalex, {
        key: openalex.api_key ? { parameter: 'api_key', value: openalex.api_key } : undefined,
        slowDown: [403],
        explain: explainJson,
      }),
    ),
    crossref: new Crossref(http('Crossref', crossref, { explain: explainJson })),
  };
}

/** Crossref's `message` is a list of problems. */
function explainJson(body: string): string | undefined {
  const { message, error } = JSON.parse(body) as { message?: string | { message: string }[]; error?: string };
  return Array.isArray(message) ? message.map((problem) => problem.message).join('; ') : (message ?? error);
}
