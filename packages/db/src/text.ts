/** PostgreSQL stores neither NUL nor half of a surrogate pair, so each becomes the replacement character. */
export const cleanText = (text: string): string => text.toWellFormed().replaceAll('\0', '\uFFFD');

// JSON.stringify escapes exactly those characters. An escaped backslash is matched too, so that it is stepped over.
const ESCAPES = /\\(?:\\|u0000|ud[89a-f][0-9a-f]{2})/g;

export const cleanJson = (json: string): string =>
  json.includes('\\u') ? json.replace(ESCAPES, (escape) => (escape.length === 2 ? escape : '\uFFFD')) : json;

/** JSON that PostgreSQL accepts, whatever its strings and keys hold. */
export const toJson = (value: unknown): string => cleanJson(JSON.stringify(value ?? null));

/** A LIKE pattern for any text that contains `text`. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;
