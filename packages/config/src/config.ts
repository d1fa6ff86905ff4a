import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { storedSecret } from './secret.ts';
import { PUBLIC_SOURCES, readVariables, type Variables } from './variables.ts';

export interface SourceConfig {
  /** Without a trailing slash. */
  url: string;
  api_key?: string;
  /** Whom the service can write to about our requests. */
  contact?: string;
  /** False only for a mirror: a public service is always paced. */
  paced: boolean;
}

export interface Config {
  host: string;
  port: number;
  /** The origin that people open, without a trailing slash. */
  public_url: string;
  /** Whose `X-Forwarded-For` is believed. */
  trusted_proxies: string[];
  /** Where SSH hosts may be. Empty leaves it to the default rule. */
  ssh_networks: string[];
  /** Metrics and readiness are served only with a port. */
  metrics: { host: string; port?: number };
  data_dir: string;
  /** With no more room than this, the data folder's disk counts as full. */
  min_free_bytes: number;
  /** Unset means the embedded database. */
  database_url?: string;
  redis_url?: string;
  secret: string;
  log_level: Variables['ASTROLABE_LOG_LEVEL'];
  worker: { concurrency: number };
  /** The default route. `base_url` is set whenever a model is named. */
  model: {
    base_url?: string;
    api_key?: string;
    name?: string;
    embedding_name?: string;
    context_tokens: number;
    max_output_tokens: number;
    vision: boolean;
    concurrency: number;
    idle_ms: number;
  };
  sources: Record<'arxiv_api' | 'arxiv_rss' | 'arxiv_pdf' | 's2' | 'openalex' | 'crossref', SourceConfig>;
}

/** What the API and the worker start with: by then the embedded database has an address too. */
export type ServerConfig = Config & { database_url: string };

export function loadConfig(environment: NodeJS.ProcessEnv = process.env): Config {
  const env = readVariables(environment);
  const data_dir = resolve(env.ASTROLABE_DATA_DIR ?? envPaths('astrolabe', { suffix: '' }).data);
  return {
    host: env.HOST,
    port: env.PORT,
    public_url: env.ASTROLABE_PUBLIC_URL ?? localUrl(env.HOST, env.PORT),
    trusted_proxies: env.ASTROLABE_TRUSTED_PROXIES,
    ssh_networks: env.ASTROLABE_SSH_NETWORKS,
    metrics: { host: env.ASTROLABE_METRICS_HOST, port: env.ASTROLABE_METRICS_PORT },
    data_dir,
    min_free_bytes: env.ASTROLABE_MIN_FREE_MB * 1e6,
    database_url: env.DATABASE_URL,
    redis_url: env.REDIS_URL,
    secret: env.ASTROLABE_SECRET ?? storedSecret(data_dir, 'secret'),
    log_level: env.ASTROLABE_LOG_LEVEL,
    worker: { concurrency: env.ASTROLABE_WORKER_CONCURRENCY },
    model: {
      base_url: env.OPENAI_BASE_URL ?? (env.OPENAI_API_KEY && 'https://api.openai.com/v1'),
      api_key: env.OPENAI_API_KEY,
      name: env.ASTROLABE_MODEL,
      embedding_name: env.ASTROLABE_EMBEDDING_MODEL,
      context_tokens: env.ASTROLABE_MODEL_CONTEXT,
      max_output_tokens: env.ASTROLABE_MODEL_MAX_OUTPUT ?? defaultOutput(env.ASTROLABE_MODEL_CONTEXT),
      vision: env.ASTROLABE_MODEL_VISION === 'on',
      concurrency: env.ASTROLABE_MODEL_CONCURRENCY,
      idle_ms: env.ASTROLABE_MODEL_IDLE_SECONDS * 1000,
    },
    sources: {
      arxiv_api: source(env, env.ARXIV_API_URL),
      arxiv_rss: source(env, env.ARXIV_RSS_URL),
      arxiv_pdf: source(env, env.ARXIV_PDF_URL),
      s2: source(env, env.S2_API_URL, env.S2_API_KEY),
      openalex: { ...source(env, env.OPENALEX_API_URL, env.OPENALEX_API_KEY), contact: env.ASTROLABE_CONTACT_EMAIL },
      crossref: { ...source(env, env.CROSSREF_API_URL), contact: env.ASTROLABE_CONTACT_EMAIL },
    },
  };
}

/** The address at which this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
}

const OUTPUT_TOKENS = 8000;

const defaultOutput = (context: number): number => (context > OUTPUT_TOKENS ? OUTPUT_TOKENS : Math.floor(context / 2));

const domainOf = (url: string): string => new URL(url).hostname.split('.').filter(Boolean).slice(-2).join('.');

function source(env: Variables, url: string, api_key?: string): SourceConfig {
  const isPublic = Object.values(PUBLIC_SOURCES).some((known) => domainOf(known) === domainOf(url));
  return { url, api_key, paced: env.ASTROLABE_SOURCE_PACING === 'on' || isPublic };
}
