import type { Config } from './config.ts';

/** A shorter one may be an ordinary word, such as `postgres`, which hiding would give away. */
const SHORTEST_SECRET = 12;

/** None reaches past a quote or a backslash, so that a line of JSON stays one. */
const CREDENTIALS = [
  /(?<=:\/\/[^\s"\\/:@]{0,100}:)[^\s"\\/]+(?=@)/,
  /(?<=\bBearer )[\w.~+/=-]+/,
  /(?<=(?:key|token|password|secret)=)[^\s"\\&;]+/,
  /(?<=\/join#)[\w-]+/,
  /\bastro_[\w-]{43}/,
].map(({ source }) => source);

/** Nothing logs a secret on purpose, but a library's error may quote one. Takes and gives a line of JSON. */
export function redactor({ secret, model, sources, database_url, redis_url }: Config): (line: string) => string {
  const passwords = [database_url, redis_url].map((url) => url && new URL(url).password);
  const known = [secret, model.api_key, ...Object.values(sources).map(({ api_key }) => api_key), ...passwords]
    .flatMap((value) => (value && value.length >= SHORTEST_SECRET ? JSON.stringify(value).slice(1, -1) : []))
    .map((value) => RegExp.escape(value));
  const pattern = new RegExp([...known, ...CREDENTIALS].join('|'), 'gi');
  return (line) => line.replace(pattern, '[hidden]');
}
