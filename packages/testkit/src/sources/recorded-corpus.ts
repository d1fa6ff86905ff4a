import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeXML } from 'entities';
import type { StandInPaper } from './paper.ts';

interface PdfEntry {
  id: string;
  file: string;
  title: string;
  authors: string[];
  abstract: string;
  category: string;
}

/** The entries of the recorded arXiv replies in a samples folder, with the recorded PDFs. Other PDFs are generated. */
export async function recordedCorpus(samplesDir: string): Promise<StandInPaper[]> {
  const papers = new Map<string, StandInPaper>();
  for (const file of await readdir(join(samplesDir, 'arxiv-api'))) {
    const xml = await readFile(join(samplesDir, 'arxiv-api', file), 'utf8');
    for (const [entry] of xml.matchAll(/<entry>.*?<\/entry>/gs)) {
      const arxiv_id = /arxiv\.org\/abs\/(.+?)v\d+</.exec(entry)?.[1];
      if (arxiv_id) papers.set(arxiv_id, { ...paperOf(entry), arxiv_id });
    }
  }
  const pdfs = JSON.parse(await readFile(join(samplesDir, 'pdf', 'index.json'), 'utf8')) as PdfEntry[];
  for (const { id, file, title, authors, abstract, category } of pdfs) {
    const published_at = `20${id.slice(0, 2)}-${id.slice(2, 4)}-15T00:00:00Z`;
    const paper = papers.getOrInsert(id, {
      arxiv_id: id,
      title,
      authors,
      abstract,
      categories: [category],
      published_at,
    });
    paper.pdf = () => readFile(join(samplesDir, 'pdf', file));
  }
  return [...papers.values()];
}

function paperOf(entry: string): StandInPaper {
  const texts = (name: string): string[] =>
    [...entry.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, 'gs'))].map(([, text]) =>
      decodeXML(text!).replace(/\s+/g, ' ').trim(),
    );
  return {
    entry,
    title: texts('title')[0]!,
    abstract: texts('summary')[0]!,
    authors: texts('name'),
    categories: [...entry.matchAll(/<category term="(.+?)"/g)].map(([, term]) => term!),
    published_at: texts('published')[0]!,
  };
}
