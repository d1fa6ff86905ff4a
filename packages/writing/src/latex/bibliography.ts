import { normalizeArxivId, normalizeDoi, paperRecord, readBibtex } from '#literature';
import type { BibEntry, EntryContent } from './document.ts';

export async function entriesOf(file: string, text: string, firstLine = 1): Promise<BibEntry[]> {
  const entries = await readBibtex(text.replace(/\r+\n?/g, '\n'));
  return entries.map(({ key, line, read }) => ({ key, file, line: firstLine + line - 1, is_printed: false, read }));
}

/** A `\bibitem` is free text. `blocks` are its parts between `\newblock`s, of which styles make the title the second. */
export function readBibItem(key: string, blocks: string[]): EntryContent {
  const text = blocks.join(' ').trim();
  const words = text.split(/[\s<>]+/).map((word) => word.replace(/^[([]|[.,;)\]]+$/g, ''));
  const url = words.find((word) => /^https?:\/\//.test(word));
  const undated = text.replace(/https?:\S+|\b10\.\d{4,}\/\S+|\d{4}\.\d{4,5}|\d+ ?[-–] ?\d+/g, '');
  const title = (/[“"]([^”"]{10,})[”"]/.exec(blocks[0]!)?.[1] ?? blocks[1] ?? secondSentence(text))
    .replace(/https?:\S+/g, '')
    .replace(/(?:, (?:[A-Z][a-z]+\.? )?(?:19|20)\d\d[a-z]?|, vol(?:ume|\.) \d+)?[.,]?\s{0,9}$/, '');
  const record = paperRecord({
    title,
    year:
      Number(
        undated
          .replace(title, '')
          .match(/(?<!\d)(?:19|20)\d\d(?!\d)/g)
          ?.at(-1),
      ) || null,
    doi: words.map(normalizeDoi).find(Boolean),
    arxiv_id: normalizeArxivId(/(?:arxiv(?:\.org\/(?:abs|pdf)\/|: ?)|abs\/)([\w./-]*\d)/i.exec(text)?.[1] ?? ''),
  });
  return text ? { reference: { ...record, url, citation_key: key }, text } : { cause: 'The entry is empty.' };
}

/** What follows the authors and perhaps a year. */
function secondSentence(text: string): string {
  const parts = text
    .split(/(?<!(?:^|[\s.-])\p{Lu})[.:?] |\(\d{4}[a-z]?\)\.? /u)
    .filter((part) => /\p{L}{2}/u.test(part));
  return parts[1] ?? parts[0] ?? '';
}
