/** What a terminal would obey: control characters but tab and line feed, and those that reorder text. */
const COMMANDING = /[[\p{Cc}\u2028-\u202e\u2066-\u2069]--[\t\n]]/gv;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that can only be read. The escapes are JSON's, so JSON keeps its meaning. */
export const harmless = (text: string): string => text.replaceAll('\r\n', '\n').replace(COMMANDING, escaped);

export const oneLine = (text: string): string => harmless(text.replace(/\s+/g, ' ').trim());

/** Later lines are indented, so that none can pass for a line of ours. */
export const hanging = (head: string, text: string, indent = head.length): string =>
  head +
  harmless(text)
    .trimEnd()
    .replaceAll('\n', `\n${' '.repeat(indent)}`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** In the local time zone, as 2027-01-05 15:04:05. */
export const localTime = (instant: string): string =>
  new Date(Date.parse(instant) - new Date(instant).getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
