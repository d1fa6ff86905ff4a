import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { normalizeArxivId, normalizeDoi, paperRecord, titleKey } from '#literature';
import { arxivFeedReply, jsonReply, startSourceStandIn } from '#testkit';
import { sharedPace } from '../../src/sources/pace.ts';
import { everything, firstPage, useSources } from './stand-in.ts';

const sources = useSources();

describe('requests', () => {
  test.each([
    ['429 with plain text', { status: 429, body: 'Rate exceeded.' }],
    ['an empty page before the end', arxivFeedReply(240, [])],
    ['a feed that is cut short', { body: '<feed><entry>' }],
    ['a server error', { status: 502 }],
    ['a cut connection', 'drop'],
  ] as const)('%s is tried again', async (_, reply) => {
    sources.standIn.rule({ source: 'arxiv_api', times: 1, reply });
    const notes: string[] = [];
    const page = await sources.arxiv.search(everything, firstPage, { onRetry: (note) => notes.push(note) });
    expect(page.papers).toHaveLength(100);
    expect(notes).toEqual([expect.stringMatching(/^arXiv .* Trying again in/)]);
  });

  test('a long Retry-After is reported at once, and holds other processes back too', async () => {
    sources.standIn.rule({ source: 'arxiv_api', times: 1, reply: { status: 429, headers: { 'retry-after': '1800' } } });
    for (const { arxiv } of [sources, sources.with({})]) {
      await expect(arxiv.search(everything, firstPage)).rejects.toThrow('Try again in 30 minutes');
    }
    expect(sources.standIn.requests).toHaveLength(1);
  });

  test('several processes keep one pace and one connection', async () => {
    const paces = [1, 2, 3].map(() => sharedPace(sources.db, 'source', 40));
    const turns: number[] = [];
    let open = 0;
    const request = async () => {
      expect(++open).toBe(1);
      turns.push(Date.parse((await sources.db.orm.SourcePace.first())!.next_at));
      open--;
    };
    await Promise.all([...paces, ...paces].map((pace) => pace.inTurn({ onWait: () => {} }, request)));
    expect(turns).toHaveLength(6);
    expect(Math.min(...turns.slice(1).map((turn, index) => turn - turns[index]!))).toBeGreaterThanOrEqual(40);
  });

  test("arXiv's API and PDFs share a pace, and a wait for it can be cancelled", async () => {
    const [first, second] = [1, 2].map(() => sources.with({ ASTROLABE_SOURCE_PACING: 'on' }));
    await first!.arxiv.search(everything, firstPage);
    await expect(second!.arxiv.pdf('2401.00001', { signal: AbortSignal.timeout(200) })).rejects.toThrow(/timeout/);
    expect(sources.standIn.requestsTo('arxiv_pdf')).toEqual([]);
  });

  test('a redirect is followed within the source, and to no other site', async () => {
    await using elsewhere = await startSourceStandIn();
    const id = sources.standIn.papers[0]!.arxiv_id!;
    const redirect = (location: string) =>
      sources.standIn.rule({ source: 'arxiv_pdf', times: 1, reply: { status: 301, headers: { location } } });
    redirect(id);
    expect(String(await sources.arxiv.pdf('2401.00001'))).toMatch(/^%PDF/);
    redirect(`${elsewhere.env.ARXIV_PDF_URL}/${id}`);
    await expect(sources.arxiv.pdf(id)).rejects.toThrow('another site');
    expect(elsewhere.requests).toEqual([]);
  });

  test('the rate that Crossref announces is kept', async () => {
    const headers = { 'x-rate-limit-limit': '1', 'x-rate-limit-interval': '60s' };
    sources.standIn.rule({ source: 'crossref', reply: { status: 404, headers } });
    await sources.crossref.byDoi('10.1000/a');
    await expect(sources.crossref.byDoi('10.1000/b', { signal: AbortSignal.timeout(100) })).rejects.toThrow(/timeout/);
    expect(sources.standIn.requests).toHaveLength(1);
  });

  test('a key goes to its source and into no message', async () => {
    sources.standIn.rule({ source: 'openalex', reply: jsonReply({ message: 'Bad key hush-hush' }, 401) });
    const lookUp = sources.with({ OPENALEX_API_KEY: 'hush-hush' }).openAlex.matchTitle('Any');
    await expect(lookUp).rejects.toThrow('(HTTP 401: Bad key …). Ask an admin to check its API key.');
    expect(sources.standIn.requests[0]?.query.get('api_key')).toBe('hush-hush');
  });

  test('the contact address goes to Crossref and OpenAlex alone, and only once it is set', async () => {
    await sources.crossref.byDoi('10.1000/any');
    const { crossref, openAlex, semanticScholar } = sources.with({ ASTROLABE_CONTACT_EMAIL: 'lab+it@example.org' });
    for (const source of [crossref, openAlex, semanticScholar]) await source.matchTitle('Any');
    const told = sources.standIn.requests.map(({ query }) => query.get('mailto'));
    expect(told).toEqual([null, 'lab+it@example.org', 'lab+it@example.org', null]);
  });

  test('whatever a keyword holds, the query stays well-formed', async () => {
    const keyword = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a" OR all:"b', '(x', 'AND', 'C++'));
    const accepted = fc.asyncProperty(fc.array(keyword), fc.array(keyword), async (keywords, exclude) => {
      const { total } = await sources.arxiv.search({ ...everything, keywords, exclude }, { ...firstPage, size: 1 });
      expect(total).toBeLessThanOrEqual(sources.standIn.papers.length);
    });
    await fc.assert(accepted, { seed: 1, numRuns: 30 });
  });
});

describe('replies', () => {
  test("TeX in arXiv's text is decoded, and formulas stay", async () => {
    const entry = String.raw`<entry><id>http://arxiv.org/abs/2401.00001v2</id><title>Na\"ive $\ell_1$</title>
      <summary>Up 5\% \textit{without
      labels}.</summary></entry>`;
    sources.standIn.rule({ source: 'arxiv_api', reply: arxivFeedReply(1, [entry]) });
    expect(await sources.arxiv.byIds(['2401.00001'])).toMatchObject([
      { title: String.raw`Naïve $\ell_1$`, abstract: 'Up 5% without labels.' },
    ]);
  });

  test('a null in a batch is "not found", and withheld references are none', async () => {
    const { standIn, semanticScholar } = sources;
    standIn.rule({ source: 's2', times: 1, reply: jsonReply([null, { paperId: 'y', title: 'T', references: null }]) });
    standIn.rule({ source: 's2', reply: jsonReply({ data: null }) });
    expect(await semanticScholar.byIds([{ doi: '10.1000/x' }, { doi: '10.1000/y' }])).toMatchObject([
      null,
      { title: 'T' },
    ]);
    expect(await semanticScholar.neighbours({ doi: '10.1000/y' }, 10)).toEqual([]);
  });

  test('OpenAlex finds a title with commas, and a refusal is never "not found"', async () => {
    const title = 'Attend, Copy, Parse';
    sources.standIn.papers.push({ ...sources.standIn.papers[0]!, arxiv_id: undefined, doi: '10.1000/acp', title });
    expect(await sources.openAlex.matchTitle(title)).toMatchObject({ title, doi: '10.1000/acp' });
    sources.standIn.rule({ source: 'openalex', reply: jsonReply({ error: 'Invalid query' }, 400) });
    await expect(sources.openAlex.matchTitle(title)).rejects.toThrow('refused');
  });

  test('a Crossref work may have no title, and an author only a name', async () => {
    const message = { DOI: '10.1000/X', title: [], author: [{ name: 'The Consortium' }] };
    sources.standIn.rule({ source: 'crossref', reply: jsonReply({ message }) });
    expect(await sources.crossref.byDoi('10.1000/x')).toMatchObject({
      title: '',
      authors: [{ name: 'The Consortium' }],
    });
  });
});

describe('identifiers', () => {
  test.each([
    ['https://arxiv.org/pdf/2401.01234v2.pdf', '2401.01234'],
    [' arXiv: 0704.0001 ', '0704.0001'],
    ['https://doi.org/10.48550/arXiv.1706.03762', '1706.03762'],
    ['math.GT/0309136v1', 'math/0309136'],
    ['2413.01234', null],
    ['../2401.01234', null],
  ])('the arXiv id of %s', (text, id) => expect(normalizeArxivId(text)).toBe(id));

  test.each([
    ['https://doi.org/10.1000%2FABC', '10.1000/abc'],
    ['DOI: 10.1000/a(b)c', '10.1000/a(b)c'],
    ['10.1000', null],
  ])('the DOI of %s', (text, doi) => expect(normalizeDoi(text)).toBe(doi));

  test('titles are equal but for case, accents and punctuation, in any script', () => {
    expect(titleKey('Naïve  Bayes: Revisited.')).toBe(titleKey('naive bayes - revisited'));
    expect(new Set(['图神经网络综述', '大语言模型综述', 'かき', 'がき', 'कम', 'काम'].map(titleKey)).size).toBe(6);
  });

  test('cleaning a record twice changes nothing', async () => {
    const text = fc.string({ unit: 'binary' });
    const raw = fc.record({ title: text, abstract: text, doi: text, arxiv_id: text, published_at: text });
    const stable = fc.property(raw, (fields) => {
      expect(paperRecord(paperRecord(fields))).toEqual(paperRecord(fields));
    });
    await fc.assert(stable, { seed: 1 });
  });
});
