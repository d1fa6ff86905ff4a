import { sameSize } from './blocks.ts';
import type { PdfContent } from './content.ts';
import { lineJoiner } from './hyphens.ts';
import type { Line, Page } from './page.ts';

const ARXIV_STAMP = /arXiv:\s*(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?\/\d{7})(?:v\d+)?\s*\[[\w.-]+\]/;
const DOI = /(?:\bdoi\b[:：\s]*|doi\.org\/|Digital Object Identifier:?\s*)(10\.\d{4,9}\/\S+)/i;
/** What the templates of publishers print until the real DOI is known. */
const PLACEHOLDER = /x{4}|n{4}|1122445\.1122456|\.doi$/i;
const INSTITUTION =
  /\b(?:Universi|Institu|Laborator|Academ|Polytech|Hochschule)|\b(?:College|School|Department|Dept|Faculty|Cent(?:er|re)|Hospital|Research|Labs?|Inc|Ltd|LLC|GmbH|Corporation|Google|DeepMind|Microsoft|Meta|Facebook|Amazon|IBM|NVIDIA|OpenAI|AI|MIT|ETH|EPFL|CNRS|Inria|KAIST|UC)\b|École|大学|学院|研究所|研究院|科学院|实验室|医院|公司/u;
const NOT_AN_AFFILIATION =
  /@|https?:|\b(?:contribut|correspond|work|support|copyright|conference|proceedings|code|equal)/i;
const LEADING_LETTER_MARK = /^[a-h](?=\p{Lu}\p{Ll})/u;
/** Chinese journals number affiliations within one pair of brackets, and end each with a postcode. */
const NUMBERING_AND_POSTCODE = /^\s*[(（]?\s*(?:\d{1,2}[.)）．]\s*)?|\s*\d{6}\s*[)）]?$/g;
/** Some journals print "NAME IN CAPITALS, Institution". */
const LEADING_AUTHOR = /^\p{Lu}{2,}(?: \p{Lu}{2,})+, (?=.*,)/u;
const MARKS = /[⁰¹²³⁴-⁹∗*†‡§¶♠♣♢♦♡♥⋆★◇◆△▽♮♯♭]+/u;
export const ABSTRACT = /^[[【]?(?:abstract|摘\s*要|(?:1|I)\.?\s+introduction)/i;

/** What the first page says about the paper itself. */
export function frontMatter(page: Page): Pick<PdfContent, 'title' | 'affiliations' | 'arxiv_id' | 'doi'> {
  const lines = page.lines.filter((line) => !line.embedded);
  const join = lineJoiner(lines.map((line) => line.text));
  const titleLines = titleLinesOf(lines, page.height);
  const title = titleLines.map((line) => line.text.replaceAll('\t', ' ')).reduce(join, '');
  const text = lines.map((line) => line.text).join('\n');
  const doi = DOI.exec(text)?.[1]
    ?.replace(/[.,;)\]]+$/, '')
    .toLowerCase();
  return {
    title: title.replace(/[∗*†‡]+$/, '').trim() || null,
    affiliations: affiliationsOf(lines, titleLines.at(-1)?.baseline ?? 0, page.height),
    arxiv_id: ARXIV_STAMP.exec(`${page.sidewaysText}\n${text}`)?.[1] ?? null,
    doi: doi && !PLACEHOLDER.test(doi) ? doi : null,
  };
}

/** The first run of lines in the largest type, in the upper part of the page. */
function titleLinesOf(lines: Line[], pageHeight: number): Line[] {
  const upper = lines.filter(
    (line) => line.top < 0.6 * pageHeight && /\p{L}{2}/u.test(line.text) && !ARXIV_STAMP.test(line.text),
  );
  const largest = upper.reduce((size, line) => Math.max(size, line.size), 0);
  const title: Line[] = [];
  for (const line of upper.filter(({ size }) => sameSize(size, largest)).sort((a, b) => a.baseline - b.baseline)) {
    const last = title.at(-1);
    if (last && (line.baseline - last.baseline > 1.9 * largest || line.bold !== last.bold)) break;
    title.push(line);
  }
  return title.length <= 5 ? title : [];
}

function affiliationsOf(lines: Line[], titleBaseline: number, pageHeight: number): string[] {
  const abstract = lines.find((line) => ABSTRACT.test(line.text))?.top ?? 0.35 * pageHeight;
  const front = lines.filter((line) => line.top > titleBaseline && line.bottom < abstract);
  // An abstract without a heading starts with the first line that reads like a sentence.
  const sentence = front.findIndex(
    (line) => (line.text.match(/\b[a-z]{4,}\b/g)?.length ?? 0) > 5 && !line.text.includes('@'),
  );
  const byline = sentence < 0 ? front : front.slice(0, sentence);
  const named = byline.flatMap(({ text }) => {
    // In a line of affiliations the marks come before the names; in a line of authors, after them.
    const isList = text.search(MARKS) === 0;
    return text.split(new RegExp(`${MARKS.source}|[\\t;；]`, 'u')).filter((part) => isList || INSTITUTION.test(part));
  });
  const footnotes = lines
    .filter((line) => line.top > 0.6 * pageHeight)
    .map((line) => line.text)
    .reduce(lineJoiner([]), '');
  const stated = footnotes
    .matchAll(/\b(?:is|are) with (?:the )?(.{5,200}?)(?:\.\s|\.$|\s*\(?e-?mail)/gi)
    .map((match) => match[1]!);
  const marked = /Equal contribution(.*?)Correspondence to/i.exec(footnotes)?.[1]?.split(MARKS) ?? [];
  const names = [...named, ...stated, ...marked].map((name) =>
    name
      .replace(NUMBERING_AND_POSTCODE, '')
      .replace(LEADING_LETTER_MARK, '')
      .replace(LEADING_AUTHOR, '')
      .replace(/^[\s,.]+|(?:[\s,.]|\band\b)+$/g, ''),
  );
  return [
    ...new Set(names.filter((name) => /\p{L}{2}/u.test(name) && name.length <= 200 && !NOT_AN_AFFILIATION.test(name))),
  ];
}
