const CODE_OR_MATHS = /`[^`]*`|\$\$[^$]+\$\$|\$[^$\n]+\$/;
const LINK = /\[\[([^[\]|\n]{1,100}?)(?:\\?\|([^[\]\n]*))?\]\]/;
const EITHER = new RegExp(`${CODE_OR_MATHS.source}|${LINK.source}`, 'g');

/** Rewrites an article's `[[concept]]` and `[[concept|text]]` links. Code, maths and lists of numbers stay as they are. */
export const replaceConceptLinks = (markdown: string, replace: (target: string, text: string) => string): string =>
  markdown.replace(EITHER, (whole, target?: string, text?: string) =>
    target && /\p{L}/u.test(target) ? replace(target.trim(), text?.trim() || target.trim()) : whole,
  );
