import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { arxivApi, arxivPdf } from './arxiv.ts';
import { quietArxivRss } from './arxiv-rss.ts';
import { generatedCorpus } from './generated-corpus.ts';
import { crossref, openAlex, semanticScholar } from './indexes.ts';
import type { SourceHandler, StandInPaper, StandInReply, StandInRequest } from './paper.ts';

const SOURCES = {
  arxiv_api: { variable: 'ARXIV_API_URL', handler: arxivApi },
  arxiv_rss: { variable: 'ARXIV_RSS_URL', handler: quietArxivRss },
  arxiv_pdf: { variable: 'ARXIV_PDF_URL', handler: arxivPdf },
  s2: { variable: 'S2_API_URL', handler: semanticScholar },
  openalex: { variable: 'OPENALEX_API_URL', handler: openAlex },
  crossref: { variable: 'CROSSREF_API_URL', handler: crossref },
} satisfies Record<string, { variable: string; handler: SourceHandler }>;

const envFor = (origin: string): Record<string, string> => ({
  ...Object.fromEntries(Object.entries(SOURCES).map(([source, { variable }]) => [variable, `${origin}/${source}`])),
  ASTROLABE_SOURCE_PACING: 'off',
});

/** For a process without a stand-in, since a worker asks arXiv as it starts. `fetch` never connects to port 9. */
export const NO_SOURCES = envFor('http://127.0.0.1:9');

export type StandInSource = keyof typeof SOURCES;

/** Changes how a source answers. With only `delay_ms` the usual answer comes late. */
export interface SourceRule {
  source: StandInSource;
  when?: (request: StandInRequest) => boolean;
  /** Unset means until `heal()`. */
  times?: number;
  delay_ms?: number;
  /** `drop` cuts the connection; `hang` never answers. */
  reply?: StandInReply | SourceHandler | 'drop' | 'hang';
}

export interface SourceStandIn extends AsyncDisposable {
  /** Points every source at the stand-in, without pacing. */
  env: Record<string, string>;
  /** What the sources know. It may be changed at any time. */
  papers: StandInPaper[];
  /** The wait before each answer. */
  latency_ms: number;
  requests: StandInRequest[];
  requestsTo(source: StandInSource): StandInRequest[];
  /** The earliest rule that fits a request applies. */
  rule(rule: SourceRule): void;
  /** Drops all rules. */
  heal(): void;
  close(): Promise<void>;
}

/** arXiv, Semantic Scholar, OpenAlex and Crossref on one loopback port, answering from one corpus. */
export async function startSourceStandIn({ papers = generatedCorpus(), port = 0 } = {}): Promise<SourceStandIn> {
  const requests: StandInRequest[] = [];
  let rules: SourceRule[] = [];

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? '', 'http://stand-in');
    const [, source = '', ...path] = url.pathname.split('/').map(decodeURIComponent);
    const [at, body] = [performance.now(), await text(incoming)];
    const request = { source, path: path.join('/'), query: url.searchParams, headers: incoming.headers, body, at };
    requests.push(request);

    const rule = rules.find((each) => each.source === source && each.times !== 0 && (each.when?.(request) ?? true));
    if (rule?.times) rule.times--;
    const delay_ms = rule?.delay_ms ?? standIn.latency_ms;
    if (delay_ms) await sleep(delay_ms);
    const way = rule?.reply ?? (source in SOURCES ? SOURCES[source as StandInSource].handler : { status: 404 });
    if (way === 'hang') return;
    if (way === 'drop') return void response.destroy();
    const reply: StandInReply = typeof way === 'function' ? await way(request, standIn.papers) : way;
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await once(server, 'close');
  }

  const standIn: SourceStandIn = {
    env: envFor(origin),
    papers,
    latency_ms: 0,
    requests,
    requestsTo: (source) => requests.filter((request) => request.source === source),
    rule: (rule) => void rules.push({ ...rule }),
    heal: () => void (rules = []),
    close,
    [Symbol.asyncDispose]: close,
  };
  return standIn;
}
