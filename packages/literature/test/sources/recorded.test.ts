import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { StandInReply, StandInSource } from '#testkit';
import { everything, firstPage, useSources } from './stand-in.ts';

const samples = process.env.ASTROLABE_SAMPLES_DIR ?? '';
const read = (file: string): string => readFileSync(join(samples, file), 'utf8');
const readJson = (file: string) => JSON.parse(read(file));
const filesOf = (folder: string, pattern: RegExp): string[] =>
  readdirSync(join(samples, folder))
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const letters = (text: string | null | undefined): string => (text ?? '').replace(/<.+?>|&\w+;|\P{L}/gu, '');

describe.skipIf(!samples)('recorded replies (needs ASTROLABE_SAMPLES_DIR)', () => {
  const sources = useSources();

  function serve(source: StandInSource, ...replies: (StandInReply | string)[]): void {
    sources.standIn.heal();
    for (const reply of replies) {
      sources.standIn.rule({ source, times: 1, reply: typeof reply === 'string' ? { body: reply } : reply });
    }
  }

  describe('arXiv', () => {
    test('every entry of every feed has its id, a title on one line, authors and an abstract', async () => {
      const files = filesOf('arxiv-api', /^(?!error).*\.xml$/);
      expect(files).toHaveLength(19);
      for (const file of files) {
        serve('arxiv_api', read(file));
        const { papers } = await sources.arxiv.search(everything, firstPage);
        const entries = read(file).match(/<entry>.*?<\/entry>/gs) ?? [];
        expect(papers.map((paper) => paper.arxiv_id)).toEqual(entries.map((xml) => /abs\/(.+?)v\d+</.exec(xml)![1]));
        papers.forEach(({ title, authors, abstract, categories, year }, index) => {
          expect(letters(title)).toBe(letters(/<title>(.*?)<\/title>/s.exec(entries[index]!)![1]));
          expect(`${title} ${abstract}`).not.toMatch(/\n|  |&(?:quot|lt|gt);/);
          expect([authors.length, categories.length, abstract?.length, year].every(Boolean), title).toBe(true);
        });
      }
    });

    test.each([
      ['1706.03762', { title: 'Attention Is All You Need', year: 2017, categories: ['cs.CL', 'cs.LG'] }],
      ['1207.7214', { authors: [{ name: 'The ATLAS Collaboration' }], doi: '10.1016/j.physletb.2012.08.020' }],
      ['hep-th/9711200', { arxiv_id: 'hep-th/9711200', authors: [{ name: 'Juan M. Maldacena' }], year: 1997 }],
    ])('%s', async (id, expected) => {
      serve('arxiv_api', read(`arxiv-api/id-${id.replace('/', '-')}.xml`));
      expect(await sources.arxiv.byIds([id])).toMatchObject([expected]);
    });

    test.each([
      ['error-bad-id.xml', 400, 'incorrect id format'],
      ['error-bad-start.xml', 200, 'start must be'],
    ])('%s is a refusal with its reason, and no paper', async (file, status, reason) => {
      serve('arxiv_api', { status, body: read(`arxiv-api/${file}`) });
      await expect(sources.arxiv.search(everything, firstPage)).rejects.toThrow(reason);
    });

    test('a plain "Rate exceeded." is waited out', async () => {
      serve('arxiv_api', read('arxiv-api/rate-exceeded.txt'), read('arxiv-api/testing-page-00.xml'));
      expect((await sources.arxiv.search(everything, firstPage)).papers).toHaveLength(10);
    });
  });

  describe('Semantic Scholar', () => {
    const ids = (count: number) => Array.from({ length: count }, (_, index) => ({ doi: `10.1000/${index}` }));

    test('every paper of every reply keeps its title and authors', async () => {
      for (const file of filesOf('semantic-scholar', /^(?!error)/)) {
        const reply = readJson(file);
        const listed = Array.isArray(reply)
          ? reply
          : (reply.recommendedPapers ?? reply.data ?? ('title' in reply ? [reply] : []));
        const papers: ({ title?: string; authors?: unknown[] } | null)[] = listed
          .map((item: Record<string, unknown> | null) => item?.citedPaper ?? item?.citingPaper ?? item)
          .slice(0, 500);
        serve('s2', JSON.stringify(papers));
        const records = await sources.semanticScholar.byIds(ids(papers.length));
        expect(records.map((record) => record && [letters(record.title), record.authors.length])).toEqual(
          papers.map((paper) => paper && [letters(paper.title), paper.authors?.length ?? 0]),
        );
      }
    });

    test('references and citations are followed page by page', async () => {
      const pages = [
        'references-full-page-1',
        'references-full-page-2',
        'citations-page-1',
        'citations-page-2',
        'citations-last-page',
      ];
      serve('s2', ...pages.map((page) => read(`semantic-scholar/${page}.json`)));
      expect(await sources.semanticScholar.neighbours({ arxiv_id: '1406.2661' }, 5000)).toHaveLength(437);
      expect(sources.standIn.requests.map(({ query }) => query.get('offset'))).toEqual(['0', '100', '0', '100', '200']);
    });

    test('a title is matched, or not found', async () => {
      const missing = { status: 404, body: read('semantic-scholar/error-404-title-match.json') };
      serve('s2', read('semantic-scholar/match-attention.json'), missing, read('semantic-scholar/search-empty.json'));
      const match = () => sources.semanticScholar.matchTitle('Attention Is All You Need');
      expect([await match(), await match(), await match()]).toMatchObject([{ arxiv_id: '1706.03762' }, null, null]);
    });

    test('an unknown paper is not found, and a refusal says why', async () => {
      serve(
        's2',
        { status: 404, body: read('semantic-scholar/error-404-paper.json') },
        { status: 400, body: read('semantic-scholar/error-400-unknown-field.json') },
      );
      expect(await sources.semanticScholar.neighbours({ doi: '10.1000/0' }, 10)).toBeNull();
      await expect(sources.semanticScholar.byIds(ids(1))).rejects.toThrow('Unrecognized or unsupported fields');
    });
  });

  describe('OpenAlex', () => {
    test('every work has its title, bare DOI, authors and abstract', async () => {
      for (const file of filesOf('openalex', /\.json$/)) {
        const reply = readJson(file);
        const [work] = reply.results ?? [reply];
        serve('openalex', JSON.stringify(reply.results ? reply : { meta: {}, results: [work] }));
        const paper = await sources.openAlex.matchTitle(work.title);
        expect(`https://doi.org/${paper?.doi}`).toBe(work.doi);
        expect(paper?.authors).toHaveLength(work.authorships.length);
        for (const [word, positions] of Object.entries<number[]>(work.abstract_inverted_index ?? {}).slice(0, 5)) {
          expect(paper?.abstract?.split(' ')[positions[0]!]).toBe(word);
        }
      }
    });

    test('a 404 in HTML is "not found"', async () => {
      serve('openalex', { status: 404, body: read('openalex/error-404.html') });
      expect(await sources.openAlex.neighbours({ doi: '10.1000/0' }, 10)).toBeNull();
    });
  });

  describe('Crossref', () => {
    test('every work has its title, DOI and authors', async () => {
      for (const file of filesOf('crossref', /^(?!error)/)) {
        const { message } = readJson(file);
        serve('crossref', read(file));
        const papers = message.items
          ? await sources.crossref.search('any')
          : [await sources.crossref.byDoi(message.DOI)];
        const works: { DOI: string; title?: string[]; author?: unknown[] }[] = message.items ?? [message];
        expect(papers.map((paper) => paper?.doi)).toEqual(works.map(({ DOI }) => DOI.toLowerCase()));
        works.forEach(({ title, author = [] }, index) => {
          expect(letters(papers[index]?.title)).toContain(letters(title?.[0]));
          expect(papers[index]?.authors).toHaveLength(author.length);
        });
      }
    });

    test('another paper at the top of a search is no match', async () => {
      serve('crossref', read('crossref/search-attention.json'));
      expect(await sources.crossref.matchTitle('Attention is All you Need')).toBeNull();
    });

    test('404 is "not found", and 400 says why', async () => {
      serve(
        'crossref',
        { status: 404, body: read('crossref/error-404.txt') },
        { status: 400, body: read('crossref/error-400.json') },
      );
      expect(await sources.crossref.byDoi('10.1371/notarealdoi')).toBeNull();
      await expect(sources.crossref.search('any')).rejects.toThrow('no such filter');
    });
  });
});
