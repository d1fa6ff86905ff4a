import { isIPv6 } from 'node:net';
import { z } from 'zod';
import { StartupError } from './startup-error.ts';

export const PUBLIC_SOURCES = {
  ARXIV_API_URL: 'https://export.arxiv.org/api/query',
  ARXIV_RSS_URL: 'https://rss.arxiv.org/rss',
  ARXIV_PDF_URL: 'https://export.arxiv.org/pdf',
  S2_API_URL: 'https://api.semanticscholar.org/graph/v1',
  OPENALEX_API_URL: 'https://api.openalex.org',
  CROSSREF_API_URL: 'https://api.crossref.org',
};

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

function urlOf(protocol: RegExp, example: string): z.ZodType<string, string> {
  return z
    .string()
    .refine((value) => protocol.test(value) && URL.canParse(value), `must be an address such as ${example}`);
}

const isHost = (host: string): boolean => isIPv6(host) || (/^[\w.-]+$/.test(host) && URL.canParse(`http://${host}`));
const host = z.string().refine(isHost, 'must be a host name or an IP address, such as 0.0.0.0').default('127.0.0.1');
const Network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'uniquelocal'])]);
const isNetwork = (item: string): boolean => Network.safeParse(item).success && !item.endsWith('/0');
const networks = z
  .string()
  .transform((list) => list.split(/\s*,\s*/))
  .refine((list) => list.every(isNetwork), 'must list addresses or ranges, as in 127.0.0.1,10.0.0.0/8')
  .default([]);
const webUrl = urlOf(/^https?:\/\//, 'https://example.org').transform((url) => url.replace(/\/+$/, ''));
const text = z.string().optional();

const Variables = z
  .object({
    HOST: host,
    PORT: wholeNumber(0, 65_535).default(8000),
    ASTROLABE_PUBLIC_URL: webUrl
      .refine((url) => new URL(url).pathname === '/', 'must have no path, as in https://astrolabe.example.org')
      .transform((url) => new URL(url).origin)
      .optional(),
    ASTROLABE_TRUSTED_PROXIES: networks,
    ASTROLABE_SSH_NETWORKS: networks,
    ASTROLABE_METRICS_HOST: host,
    ASTROLABE_METRICS_PORT: wholeNumber(1, 65_534).optional(),
    ASTROLABE_DATA_DIR: text,
    ASTROLABE_MIN_FREE_MB: wholeNumber(0, 100_000_000).default(200),
    ASTROLABE_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
    ASTROLABE_LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .default('info'),
    ASTROLABE_WORKER_CONCURRENCY: wholeNumber(1, 10_000).default(50),
    DATABASE_URL: urlOf(/^postgres(ql)?:\/\//, 'postgres://user:password@host:5432/astrolabe').optional(),
    REDIS_URL: urlOf(/^rediss?:\/\//, 'redis://host:6379').optional(),

    OPENAI_BASE_URL: webUrl.optional(),
    OPENAI_API_KEY: text,
    ASTROLABE_MODEL: text,
    ASTROLABE_EMBEDDING_MODEL: text,
    ASTROLABE_MODEL_CONTEXT: wholeNumber(1000, 100_000_000).default(64_000),
    ASTROLABE_MODEL_MAX_OUTPUT: wholeNumber(16, 10_000_000).optional(),
    ASTROLABE_MODEL_VISION: z.enum(['on', 'off'], 'must be on or off').default('off'),
    ASTROLABE_MODEL_CONCURRENCY: wholeNumber(1, 10_000).default(16),
    ASTROLABE_MODEL_IDLE_SECONDS: wholeNumber(1, 290).default(60),

    ARXIV_API_URL: webUrl.default(PUBLIC_SOURCES.ARXIV_API_URL),
    ARXIV_RSS_URL: webUrl.default(PUBLIC_SOURCES.ARXIV_RSS_URL),
    ARXIV_PDF_URL: webUrl.default(PUBLIC_SOURCES.ARXIV_PDF_URL),
    S2_API_URL: webUrl.default(PUBLIC_SOURCES.S2_API_URL),
    S2_API_KEY: text,
    OPENALEX_API_URL: webUrl.default(PUBLIC_SOURCES.OPENALEX_API_URL),
    OPENALEX_API_KEY: text,
    CROSSREF_API_URL: webUrl.default(PUBLIC_SOURCES.CROSSREF_API_URL),
    ASTROLABE_CONTACT_EMAIL: z.email('must be an email address').optional(),
    ASTROLABE_SOURCE_PACING: z.enum(['on', 'off'], 'must be on or off').default('on'),
  })
  .refine((env) => (env.ASTROLABE_MODEL_MAX_OUTPUT ?? 0) < env.ASTROLABE_MODEL_CONTEXT, {
    path: ['ASTROLABE_MODEL_MAX_OUTPUT'],
    error: 'must be less than ASTROLABE_MODEL_CONTEXT, which holds the prompt too',
  })
  .refine(
    (env) => env.OPENAI_BASE_URL || env.OPENAI_API_KEY || !(env.ASTROLABE_MODEL || env.ASTROLABE_EMBEDDING_MODEL),
    {
      path: ['OPENAI_BASE_URL'],
      error: 'or OPENAI_API_KEY must be set, to say which server has the model',
    },
  );

export type Variables = z.infer<typeof Variables>;

/** An empty variable counts as unset. Errors never repeat a value, since it may hold a password. */
export function readVariables(env: NodeJS.ProcessEnv): Variables {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = Variables.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const lines = new Set(result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`));
  throw new StartupError([...lines].join('\n'));
}
