/** The text with spaces in place of its comments, so that every position stays the same. */
export const withoutComments = (tex: string): string =>
  tex.replaceAll(/\\.|%.*/g, (found) => (found.startsWith('%') ? ' '.repeat(found.length) : found));

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
