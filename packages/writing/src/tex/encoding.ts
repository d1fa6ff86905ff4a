import { withoutComments } from './comments.ts';

const AUTHORS_OWN = /\.(?:tex|ltx|bib|bbl)$/i;
const OLD_ENCODING = /\[(?!\s?utf8)[^\]]{1,100}\]\s?\{inputenc\}|[[{,](?:GBK|Bg5)[\]},]/;

/**
 * The author's texts as the editor shows them, however each file was saved: a `.bib` file is often Latin-1. None where
 * the document declares another encoding than UTF-8.
 */
export function inUtf8(texts: Map<string, string>): [path: string, content: Buffer][] {
  const own = [...texts].filter(([path]) => AUTHORS_OWN.test(path));
  if (own.some(([, text]) => OLD_ENCODING.test(withoutComments(text)))) return [];
  return own.map(([path, text]) => [path, Buffer.from(text)]);
}
