import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import type { ReviewDetail } from '#contract';
import { sql, toJson } from '#db';
import { findProgram, makePdf, playReferee, useLab } from '#testkit';
import { settled, terminalOf } from '../../../literature/test/wiki/helpers.ts';
import { NO_FACTS, revisionNotes } from '../../src/index.ts';
import { zipOf } from '../manuscripts/zips.ts';
import { cleanPaper, FAULTS, faultyPaper, type Files, RESULTS, WORKS } from './paper.ts';

const lab = useLab();
let owner, author, project_id: string;

beforeAll(async () => {
  [owner, author] = [await lab.addUser(), await lab.addUser()];
  ({ id: project_id } = await owner.api('POST /projects', { body: { name: 'Retrieval' } }));
  await owner.api('POST /projects/:id/members', { params: { id: project_id }, body: { email: author.email } });
  lab.sources.papers.splice(0, Infinity, ...WORKS);
});
beforeEach(() => {
  lab.model.reset();
  playReferee(lab.model);
});
afterEach(() => lab.sources.heal());

async function newManuscript(content: Files, results = RESULTS) {
  const { id } = await author.api('POST /projects/:id/manuscripts/import', {
    params: { id: project_id },
    body: await zipOf(content),
  });
  await lab.db.execute(sql`update manuscripts set facts = ${toJson({ ...NO_FACTS, results })} where id = ${id}`);
  const params = { id };
  const show = () => author.api('GET /manuscripts/:id', { params });
  const latest = async (): Promise<ReviewDetail> => {
    const { items } = await author.api('GET /manuscripts/:id/reviews', { params });
    return author.api('GET /reviews/:id', { params: { id: items[0].id } });
  };
  const start = (body = {}) => author.api('POST /manuscripts/:id/review', { params, body });
  return {
    id,
    start,
    latest,
    submit: () => author.api('POST /manuscripts/:id/submit', { params }),
    /** Stands in for TeX, which would stop at a missing figure. */
    async markCompiled() {
      await lab.db
        .execute(sql`insert into manuscript_builds (manuscript_id, version, ok, diagnostics, log, pages, file_hash)
        values (${id}, ${(await show()).version}, true, '[]', '', 1, ${await lab.files.put(await makePdf(WORKS[0]))})`);
    },
    async edit(texts: Files) {
      const { files } = await show();
      const changes = files.flatMap(({ path, file_hash }) =>
        typeof texts[path] === 'string' ? { path, text: texts[path], base_hash: file_hash } : [],
      );
      await author.api('POST /manuscripts/:id/versions', { params, body: { changes } });
    },
    async review(body = {}) {
      expect(await settled(author, await start(body))).toMatchObject({ status: 'done' });
      return latest();
    },
  };
}

async function compiled(content: Files, results = RESULTS) {
  const manuscript = await newManuscript(content, results);
  await manuscript.markCompiled();
  return manuscript;
}

function complaintsOf({ citations, facts }: ReviewDetail): string[] {
  return [
    ...citations
      .filter(({ status }) => status !== 'exact')
      .map(({ status, notes, key }) => [status, ...notes, key].join(' ')),
    ...facts.numbers
      .filter(({ status }) => status === 'wrong')
      .map(({ text, file, line }) => `wrong ${text} ${file}:${line}`),
    ...facts.findings.map(({ kind, text, file, line }) => `${kind} ${text} ${file}:${line}`),
  ].sort();
}

const UNINDEXED = ['not_found blog', 'not_found toolkit'];
const kindsOf = ({ obstacles }: ReviewDetail) => obstacles.map(({ kind }) => kind);
const refusal = (code: string) => ({ status: 409, code });
const small = (text: string, entries = ''): Files => ({
  'main.tex': `\\documentclass{article}\\begin{document}\nThis note has one result to report. It is short and plain enough. ${text}\n\\bibliography{refs}\\end{document}`,
  'refs.bib': entries,
});

async function vouchForAll({ id, citations }: ReviewDetail): Promise<ReviewDetail> {
  for (const { subject } of citations.filter((citation) => citation.subject)) {
    await author.api('PUT /reviews/:id/vouches/:subject', {
      params: { id, subject },
      body: { note: 'I have read it.' },
    });
  }
  return author.api('GET /reviews/:id', { params: { id } });
}

test('all twenty planted faults are found, and nothing else, without TeX or a model', async () => {
  expect(FAULTS).toHaveLength(20);
  const manuscript = await newManuscript(await faultyPaper());
  await expect(manuscript.start()).rejects.toMatchObject(refusal('COMPILE_REQUIRED'));
  const check = await manuscript.review({ citations_only: true });
  expect(complaintsOf(check)).toEqual([...FAULTS.map(([complaint]) => complaint), ...UNINDEXED].sort());
  expect(lab.model.calls).toEqual([]);
  expect(check.citations.find(({ key }) => key === 'borrowed')).toMatchObject({
    subject: null,
    match: { title: 'Soil Moisture in Alpine Meadows' },
    uses: [{ file: 'sections/introduction.tex', line: 8, support: 'not_checked' }],
  });

  await manuscript.markCompiled();
  const review = await manuscript.review();
  expect(complaintsOf(review)).toEqual(complaintsOf(check));
  expect(review).toMatchObject({ rating: expect.closeTo(60 / 9), decision: 'reject', passed: false });
  await expect(manuscript.submit()).rejects.toMatchObject(refusal('REVIEW_REQUIRED'));
  const notes = await revisionNotes(lab.db, manuscript.id);
  expect(notes).toContain('distilled. The year is 2019, not 2016.');
  expect(notes).toContain('sections/results.tex:16: 0.412 is not a recorded value; baseline.loss.mean is 0.518.');
  expect(notes).toContain('Few seeds stand behind this.');
  const task = await author.api('GET /voyages/:id', { params: { id: review.voyage_id } });
  expect(task.artifacts['revision-notes.md']).toBe(notes);
  expect(task.steps).toHaveLength(6);
});

test('the clean twin is accused of nothing, passes once vouched for, and any edit voids the pass', async () => {
  const paper = await cleanPaper();
  const manuscript = await compiled(paper);
  await expect(manuscript.submit()).rejects.toMatchObject(refusal('REVIEW_REQUIRED'));
  const review = await manuscript.review();
  expect(complaintsOf(review)).toEqual(UNINDEXED);
  expect(
    review.citations.flatMap(({ uses }) => uses).filter(({ support }) => support === 'supported').length,
  ).toBeGreaterThan(5);
  expect(review.facts.numbers.map(({ text, basis }) => `${text} ${basis}`)).toEqual([
    '84.2% recorded',
    '87.3% recorded',
    '90% untraced',
    '79.5% cited',
    '20% untraced',
    '0.873 recorded',
    '3.1 derived',
    '3.7% derived',
    '0.41 recorded',
    '0.52 recorded',
    '79.5 cited',
    ...['84.2', '0.6', '0.518', '87.3', '0.4', '0.412'].map((text) => `${text} recorded`),
  ]);
  expect(review).toMatchObject({ decision: 'accept', obstacles: [{ kind: 'not_found', count: 2 }] });
  expect(await vouchForAll(review)).toMatchObject({ passed: true, revision_notes: null });

  const gate = await manuscript.submit();
  expect(gate).toMatchObject({ kind: 'paper_submission', payload: { version: 1, citations: 10, vouched: 2 } });
  expect((await manuscript.submit()).id).toBe(gate.id);
  const approve = (by, { id }) => by.api('POST /gates/:id/approve', { params: { id } });
  await expect(approve(author, gate)).rejects.toMatchObject({ status: 404 });

  await manuscript.edit(await faultyPaper(FAULTS.slice(0, 1)));
  await expect(manuscript.submit()).rejects.toMatchObject(refusal('REVIEW_REQUIRED'));
  await expect(approve(owner, gate)).rejects.toMatchObject(refusal('GATE_ALREADY_DECIDED'));
  expect(await manuscript.latest()).toMatchObject({
    obstacles: [{ kind: 'edited' }],
    submission: { status: 'cancelled' },
  });

  // A vouch outlasts edits, but not an edit of its own entry.
  await manuscript.edit({
    ...paper,
    'references.bib': (paper['references.bib'] as string).replace('blog.example', 'other.example'),
  });
  await manuscript.markCompiled();
  const again = await manuscript.review();
  expect(again.citations.filter(({ vouch }) => vouch).map(({ key }) => key)).toEqual(['toolkit']);
  await vouchForAll(again);
  const second = await manuscript.submit();
  const params = { id: again.id, subject: again.citations.at(-1).subject };
  await author.api('DELETE /reviews/:id/vouches/:subject', { params });
  await expect(approve(owner, second)).rejects.toMatchObject(refusal('REVIEW_REQUIRED'));
  await vouchForAll(again);
  await approve(owner, second);
  expect((await manuscript.latest()).submission).toMatchObject({ status: 'approved', decider: { id: owner.id } });
  await expect(manuscript.submit()).rejects.toMatchObject(refusal('ALREADY_SUBMITTED'));
});

test('with look-ups down nothing is checked, and the review does not pass', async () => {
  const manuscript = await compiled(await cleanPaper());
  for (const source of ['arxiv_api', 's2', 'openalex', 'crossref'] as const)
    lab.sources.rule({ source, reply: { status: 503 } });
  const review = await manuscript.review();
  expect(review.citations.map(({ status, subject }) => [status, subject])).toEqual(
    Array(10).fill(['not_checked', null]),
  );
  expect(review).toMatchObject({ decision: 'accept', passed: false, obstacles: [{ kind: 'not_checked', count: 10 }] });
  await expect(manuscript.submit()).rejects.toMatchObject(refusal('REVIEW_REQUIRED'));
});

test('a pinned topic asks no outside index, and a person vouches for what its libraries lack', async () => {
  const provider = await lab.admin.api('POST /admin/providers', { body: { name: 'Own', base_url: lab.model.url } });
  const pin = (provider_id) => owner.api('PATCH /projects/:id', { params: { id: project_id }, body: { provider_id } });
  await pin(provider.id);
  onTestFinished(() => pin(null));
  const before = lab.sources.requests.length;
  const check = await (await newManuscript(await cleanPaper())).review({ citations_only: true });
  expect(lab.sources.requests).toHaveLength(before);
  expect(check.citations.map(({ status, notes }) => `${status} ${notes.join()}`)).toEqual(
    Array(10).fill('not_checked topic_pinned'),
  );
  expect((await vouchForAll(check)).obstacles).toEqual([{ kind: 'citations_only', count: 1 }]);
});

test('one index that refuses accuses nobody', async () => {
  const manuscript = await newManuscript(await faultyPaper(FAULTS.slice(0, 1)));
  lab.sources.rule({ source: 'crossref', reply: { status: 401 } });
  const check = await manuscript.review({ citations_only: true });
  expect(complaintsOf(check)).toEqual(['blog', 'ghost', 'toolkit'].map((key) => `not_checked index_down ${key}`));
  expect(check.citations.filter(({ subject }) => subject).map(({ key }) => key)).toEqual(['blog', 'toolkit']);
});

test('a written-out bibliography is checked whole, and without recorded results numbers are not', async () => {
  const text = String.raw`Our accuracy is 91.5\%~\cite{a}. This proves that gates always help.
\begin{thebibliography}{9}
\bibitem{a} A. Okafor, N. Lindqvist, Dense passage retrieval for questions of every kind, Proc. Conf. 3 (2020) 1--9.
\bibitem{b} M. Singh. \newblock Reranking passages helps smaller readers. \newblock 2018.
\bibitem{c} Q. Stranger. \newblock Distilled readers answer faster. \newblock 2019.
\end{thebibliography}`;
  const review = await (await compiled(small(text), [])).review();
  expect(complaintsOf(review)).toEqual([
    'minor authors_differ c',
    'unsupported_claim This proves that gates always help. main.tex:2',
  ]);
  expect(review.citations).toHaveLength(3);
  expect(review.facts).toMatchObject({ has_metrics: false, numbers: [{ text: '91.5%', status: 'not_checked' }] });
});

test('a paper of the library is known without the indexes, and a claim is compared with it', async () => {
  const { id } = await owner.api('POST /libraries', {
    body: { name: 'Soil', definition: { statement: 'Soil', categories: [], keywords: [] } },
  });
  await owner.api('PUT /projects/:id/libraries/:library_id', { params: { id: project_id, library_id: id } });
  await settled(
    owner,
    await owner.api('POST /libraries/:id/import', { params: { id }, body: new File(['1506.00003'], 'ids.txt') }),
  );
  for (const source of ['arxiv_api', 's2', 'openalex', 'crossref'] as const)
    lab.sources.rule({ source, reply: { status: 401 } });
  const paper = small(
    String.raw`Gates speed up retrieval~\cite{soil}.`,
    '@misc{soil, title = {Soil moisture in alpine meadows}, year = 2015}',
  );
  const review = await (await compiled(paper)).review();
  expect(review.citations).toMatchObject([
    { status: 'exact', match: { source: 'library', library_id: id }, uses: [{ support: 'unsupported' }] },
  ]);
  await owner.api('DELETE /projects/:id/libraries/:library_id', { params: { id: project_id, library_id: id } });
});

test('an opinion that misquotes twice does not count, and without any there is no verdict', async () => {
  const misquoting = {
    summary: 'Fine.',
    strengths: [],
    questions: [],
    soundness: 4,
    presentation: 4,
    contribution: 4,
    rating: 10,
    confidence: 5,
    weaknesses: [{ point: 'Vague.', quotation: 'Words that the paper never had.' }],
  };
  playReferee(lab.model, { ratings: [5, 6, 7] });
  lab.model.script(({ prompt }) => {
    const errs =
      prompt.includes('A careless reader') || (prompt.includes('senior expert') && !prompt.includes('<not_in_paper>'));
    return errs ? JSON.stringify(misquoting) : undefined;
  });
  const manuscript = await compiled(small('A third sentence ends the note.'));
  const review = await manuscript.review({ personas: ['A careless reader'] });
  expect(review.opinions.map(({ persona, reliable }) => [persona, reliable])).toEqual([
    ['A careless reader', false],
    ['methodologist', true],
    ['domain_expert', true],
  ]);
  expect(review.opinions[1].strengths[0].place).toEqual({ file: 'main.tex', line: 2 });
  expect(review).toMatchObject({ rating: expect.closeTo((5 * 4 + 6 * 3) / 7), decision: 'borderline', passed: false });

  const void_ = await manuscript.review({ personas: [1, 2, 3].map((number) => `A careless reader ${number}`) });
  expect(void_).toMatchObject({ rating: null, decision: null, obstacles: [{ kind: 'no_verdict' }] });
});

test('a referee who fails stops the task, and a retry hears only that one', async () => {
  const manuscript = await compiled(small('Accuracy was 0.700 in a pilot.'));
  let isBroken = true;
  lab.model.script(({ prompt }) => (isBroken && prompt.includes('You are a methodologist') ? 'No JSON.' : undefined));
  const task = await settled(author, await manuscript.start());
  expect(task.open_ask).toMatchObject({ ask_kind: 'fatal_step' });
  expect(kindsOf(await manuscript.latest())).toEqual(['unfinished']);
  await expect(manuscript.start()).rejects.toMatchObject(refusal('REVIEW_IN_PROGRESS'));

  isBroken = false;
  const before = lab.model.calls.length;
  await author.api('POST /voyages/:id/asks/:message_id/answer', {
    params: { id: task.id, message_id: task.open_ask.id },
    body: { choice: 'retry' },
  });
  await settled(author, task);
  expect(lab.model.calls).toHaveLength(before + 1);

  const { id, facts, ...review } = await manuscript.latest();
  expect(review.obstacles).toEqual([{ kind: 'wrong_number', count: 1 }]);
  const vouch = (subject) => author.api('PUT /reviews/:id/vouches/:subject', { params: { id, subject } });
  await expect(vouch('0'.repeat(32))).rejects.toMatchObject({ status: 404 });
  expect(await vouch(facts.numbers[0].subject)).toMatchObject({ passed: true });
});

test.skipIf(!findProgram('latexmk'))(
  'a model with vision sees the pages, and a paper too long for it is shortened openly',
  async () => {
    const { id } = await lab.admin.api('POST /admin/providers', {
      body: { name: 'Eyes', base_url: lab.model.env.OPENAI_BASE_URL },
    });
    const params = { id, stage: 'review_referee' };
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', {
      params,
      body: { model: 'eyes', vision: true, context_tokens: 16_000 },
    });
    const manuscript = await newManuscript(await cleanPaper());
    const build = await author.api('POST /manuscripts/:id/compile', { params: { id: manuscript.id } });
    expect(build.ok).toBe(true);
    const seen = await manuscript.review();
    const [{ request }] = lab.model.calls.filter(({ schema_name }) => schema_name === 'review_referee');
    expect(request.messages.at(-1).images).toEqual(
      Array(seen.opinions[0].pages_seen).fill(expect.stringMatching(/^data:image\/png;base64,iVBOR/)),
    );
    expect(seen.opinions[0].pages_seen).toBe(build.pages);

    const long = await (
      await compiled(small('This sentence is here only to take up some room. '.repeat(900)))
    ).review();
    expect(long.opinions[0]).toMatchObject({ abridged: true, reliable: true });
    expect(await terminalOf(author, { id: long.voyage_id })).toMatch(/Only \d+% of the paper fits/);
  },
);

const samples = process.env.ASTROLABE_SAMPLES_DIR ?? '';

describe.skipIf(!samples)('recorded replies (needs ASTROLABE_SAMPLES_DIR)', () => {
  function serve(source, file: string, { about = '', status = 200 } = {}): void {
    const when = ({ path, query }) => `${path} ${query}`.toLowerCase().includes(about);
    lab.sources.rule({ source, when, reply: { status, body: readFileSync(join(samples, file)) } });
  }

  test('give the verdicts that the real indexes would', async () => {
    const manuscript = await newManuscript(
      small(
        String.raw`\nocite{*}`,
        `
      @article{attention, title={Attention is all you need}, author={Vaswani, Ashish and others}, year=2017}
      @article{chemistry, title={Augmenting large language models with chemistry tools}, author={M. Bran, Andres}, year=2024}
      @article{fret, title={Single-molecule {FRET} studies on alpha-synuclein oligomerization of {P}arkinson's disease genetically related mutants}, author={Tosatto, L.}, year=2012, doi={10.1038/srep16696}}
      @article{gone, title={A Study That Nobody Wrote}, doi={10.1038/srep99999}}
      @misc{workshop, title={Proceedings of Workshop {AEW10}}, eprint={1707.08567}, year=2017}
      @misc{missing, title={Another That Nobody Wrote}, eprint={0808.05394}}`,
      ),
    );
    const serveAllButAttention = (): void => {
      serve('s2', 'semantic-scholar/error-404-title-match.json', { status: 404 });
      serve('openalex', 'openalex/search-title-2.json', { about: 'search=augmenting' });
      serve('crossref', 'crossref/work-4.json', { about: 'srep16696' });
      serve('crossref', 'crossref/error-404.txt', { about: 'srep99999', status: 404 });
      // Its first hit is another paper, by one of the same authors.
      serve('crossref', 'crossref/search-attention.json');
      serve('arxiv_api', 'arxiv-api/id-list-one-of-two-missing.xml');
    };
    const complaints = async () => complaintsOf(await manuscript.review({ citations_only: true }));

    serve('s2', 'semantic-scholar/match-attention.json', { about: 'attention' });
    serveAllButAttention();
    expect(await complaints()).toEqual([
      'fabricated id_of_nothing gone',
      'fabricated id_of_nothing missing',
      'minor title_differs workshop',
      'minor wrong_year fret',
    ]);

    lab.sources.heal();
    serve('arxiv_api', 'arxiv-api/rate-exceeded.txt', { status: 429 });
    lab.sources.rule({ source: 's2', when: ({ path }) => path === 'paper/batch', reply: { body: '[null]' } });
    serveAllButAttention();
    expect(await complaints()).toEqual(
      expect.arrayContaining(['not_found attention', 'not_checked index_down missing']),
    );
  });
});
