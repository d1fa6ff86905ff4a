// Free of zod, so that a page can import it alone.

const CODE_OR_MATHS = /```[\s\S]*?```|`[^`\n]*`|\$\$[\s\S]*?\$\$/;
const CITATION = /\[(?<keys>P\d+(?:\s*[,;，、]\s*P\d+)*)\](?!\()/;
const EITHER = new RegExp(`${CODE_OR_MATHS.source}|${CITATION.source}`, 'g');

/** The texts of an idea cite its `papers` by key, as `[P2]` or `[P2, P5]`. */
export const replaceCitations = (markdown: string, write: (keys: string[]) => string): string =>
  markdown.replaceAll(EITHER, (match, keys?: string) => (keys ? write(keys.match(/P\d+/g)!) : match));
