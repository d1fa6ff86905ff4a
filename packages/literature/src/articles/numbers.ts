export const UNSUPPORTED_MARK = '⚠';

const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g;
/** What is no claim (code, addresses, link targets, list and heading numbers), then maths, then a number with its unit. */
const ARTICLE_PART = new RegExp(
  [
    /(?<other>`[^`]*`|\]\([^()\s]*\)|\[\[[^[\]]*\]\]|^(?:#+ | *)\d+[.)] )/,
    /(?<maths>\$\$[^$]+\$\$|\$[^$\n]+\$)/,
    new RegExp(`(?:${NUMBER.source})(?: ?%|[A-Za-z]+|×)?`),
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
/** Papers spell small counts out. */
const LARGEST_SPELLED = 12;

const valueOf = (number: string): number => Number(number.replaceAll(',', ''));

export interface CheckedArticle {
  /** With a mark after each unsupported number. */
  markdown: string;
  unsupported_numbers: string[];
}

/** Finds the numbers of an article that its paper does not contain. */
export const checkNumbers = (article: string, paper: string): CheckedArticle => numberChecker(paper)(article);

/** Reads the paper once, for checking many texts. */
export function numberChecker(paper: string): (text: string) => CheckedArticle {
  const known = numbersOf(paper.normalize('NFKC'));
  return (text) => markUnknown(text, known);
}

function markUnknown(article: string, known: Set<number>): CheckedArticle {
  const unsupported = new Set<string>();
  const markdown = article.replaceAll(UNSUPPORTED_MARK, '').replace(ARTICLE_PART, (part, other?: string) => {
    if (other) return part;
    const isMeasure = part.includes('%');
    const missing = (part.replaceAll('{,}', ',').match(NUMBER) ?? []).filter(
      (number) =>
        !known.has(valueOf(number)) && (isMeasure || number.includes('.') || valueOf(number) > LARGEST_SPELLED),
    );
    for (const number of missing) unsupported.add(number);
    if (missing.length === 0) return part;
    return part + (part.startsWith('$$') ? '\n' : '') + UNSUPPORTED_MARK;
  });
  return { markdown, unsupported_numbers: [...unsupported] };
}

/** Every reading counts: "1,200" may be a list, ".95" lacks its nought, and PDFs space the thousands of "10, 000". */
function numbersOf(text: string): Set<number> {
  const readings = [NUMBER, /\d+(?:\.\d+)?/g, /(?<!\d)\.\d+/g, /\d{1,3}(?:,? \d{3}){1,4}(?!\d)/g];
  return new Set(
    readings.flatMap((reading) => text.match(reading) ?? []).map((number) => valueOf(number.replaceAll(' ', ''))),
  );
}
