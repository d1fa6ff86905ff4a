import { execFileSync } from 'node:child_process';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { DraftRequest, ManuscriptDetail, VoyageDetail } from '#contract';
import { addFinishedExperiment, findProgram, type ModelCall, playAuthor, sectionAskedFor, useLab } from '#testkit';
import { declaring, tampered, VENUE, zipOf } from './zips.ts';

const lab = useLab();
const hasTex = Boolean(findProgram('latexmk') && findProgram('pdftotext'));
const BIBLIOGRAPHY = `
@article{own:key, title={R\\&D at 100\\% of α-scale_up, ≥ 3× faster}, author={Żak, Éva and Nguyễn, Đức and Wąs, Иван}, year=2021, journal={A \\& B}, doi={10.1000/a_b}}
@article{second, title={Hidden layers help}, author={Writer, Second}, year=2020, journal={J}, abstract={They gain 41.5 points.}}`;
let topic: { id: string };
let experiment_id: string;

const api: typeof lab.admin.api = (name, ...call) => lab.admin.api(name, ...call);
const at = ({ id }: { id: string }) => ({ params: { id } });
const create = (body = {}) =>
  api('POST /projects/:id/manuscripts', { ...at(topic), body: { title: 'Hidden layers', ...body } });
const upload = (body: File, query = {}) => api('POST /projects/:id/manuscripts/import', { ...at(topic), query, body });
const read = (manuscript: ManuscriptDetail, path: string, version?: number) =>
  api('GET /manuscripts/:id/text', { ...at(manuscript), query: { path, version } });
const pathsOf = ({ files }: ManuscriptDetail) => files.map(({ path }) => path);

async function write(manuscript: ManuscriptDetail, path: string, change: (text: string) => string) {
  const { text, file_hash } = await read(manuscript, path);
  return api('POST /manuscripts/:id/versions', {
    ...at(manuscript),
    body: { changes: [{ path, text: change(text), base_hash: file_hash }] },
  });
}

function until(task: { id: string }, status = 'done'): Promise<VoyageDetail> {
  const reached = async () => {
    const now = await api('GET /voyages/:id', at(task));
    expect(now, now.open_ask?.text).toMatchObject({ status });
    return now;
  };
  return vi.waitFor(reached, { timeout: 80_000, interval: 200 });
}

const draft = (manuscript: ManuscriptDetail, body: Partial<DraftRequest>) =>
  api('POST /manuscripts/:id/draft', { ...at(manuscript), body });

/** Answers for one manuscript's sections, and gives the calls that it got. */
function author(title: string, answer: (section: string, call: ModelCall) => string | Promise<string>) {
  const calls: ModelCall[] = [];
  lab.model.script((call) => {
    if (!call.prompt.includes(`<title>\n${title}\n`) || !sectionAskedFor(call)) return undefined;
    calls.push(call);
    return answer(sectionAskedFor(call), call);
  });
  return calls;
}

async function printed(manuscript: ManuscriptDetail) {
  const input = await (await api('GET /manuscripts/:id/pdf', at(manuscript))).bytes();
  return execFileSync('pdftotext', ['-', '-'], { input }).toString().normalize().replaceAll(/\s+/g, ' ');
}

beforeAll(async () => {
  playAuthor(lab.model);
  topic = await api('POST /projects', { body: { name: 'Layers' } });
  const definition = { statement: 'Layers.', keywords: ['layers'] };
  const library = await api('POST /libraries', { body: { name: 'Layers', definition } });
  await until(await api('POST /libraries/:id/import', { ...at(library), body: new File([BIBLIOGRAPHY], 'own.bib') }));
  await api('PUT /projects/:id/libraries/:library_id', { params: { id: topic.id, library_id: library.id } });
  experiment_id = await addFinishedExperiment(lab, topic.id);
}, 60_000);

describe('files and versions', () => {
  test('a save over a newer edit is refused whole, other files may change meanwhile, and any version comes back', async () => {
    const manuscript = await create();
    const [method, results] = [
      await read(manuscript, 'sections/method.tex'),
      await read(manuscript, 'sections/results.tex'),
    ];
    const save = (...changes: [typeof method, string | null][]) =>
      api('POST /manuscripts/:id/versions', {
        ...at(manuscript),
        body: { changes: changes.map(([{ path, file_hash }, text]) => ({ path, text, base_hash: file_hash })) },
      });
    const raced = await Promise.allSettled([save([method, 'one']), save([method, 'other'])]);
    expect(raced.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const winner = raced[0].status === 'fulfilled' ? 'one' : 'other';
    await expect(save([results, 'mine'], [method, 'mine'])).rejects.toMatchObject({
      code: 'MANUSCRIPT_CHANGED',
      details: { paths: [method.path] },
    });
    expect(await save([method, winner])).toMatchObject({ version: 2 });
    expect(await save([results, null])).toMatchObject({
      version: 3,
      sections: expect.not.arrayContaining(['results']),
    });

    const { items } = await api('GET /manuscripts/:id/differences', { ...at(manuscript), query: { from: 1, to: 3 } });
    expect(items).toMatchObject([{ path: method.path }, { path: results.path, after: null }]);
    const reverted = await api('POST /manuscripts/:id/revert', { ...at(manuscript), body: { version: 1 } });
    expect(reverted).toMatchObject({ version: 4, files: manuscript.files });
    expect((await read(manuscript, method.path, 2)).text).toBe(winner);
    const versions = await api('GET /manuscripts/:id/versions', { ...at(manuscript), query: { limit: 3 } });
    expect(versions.items.map(({ origin }) => origin)).toEqual(['restore', 'edit', 'edit']);
  });

  test('a change that would break the folder is refused', async () => {
    const manuscript = await create();
    const put = (path: string) =>
      api('POST /manuscripts/:id/files', { ...at(manuscript), query: { path }, body: new File(['x'], 'x') });
    for (const path of ['../x.png', '/x.png', '.latexmkrc', 'a//b', 'a\\b', 'C:/x'])
      await expect(put(path)).rejects.toMatchObject({ status: 400 });
    for (const path of ['main.tex', 'sections', 'main.tex/x'])
      await expect(put(path)).rejects.toMatchObject({ code: 'FILE_EXISTS' });
    const changes = [{ path: 'main.tex', text: null, base_hash: (await read(manuscript, 'main.tex')).file_hash }];
    await expect(api('POST /manuscripts/:id/versions', { ...at(manuscript), body: { changes } })).rejects.toMatchObject(
      { code: 'MAIN_FILE_NEEDED' },
    );
    const moved = await api('POST /manuscripts/:id/files/move', {
      ...at(manuscript),
      body: { path: 'main.tex', to: 'paper.tex' },
    });
    expect(moved).toMatchObject({ version: 2, main_file: 'paper.tex' });
  });

  test("another topic's manuscripts and experiments are out of reach", async () => {
    const [manuscript, other] = [await create(), await lab.addUser()];
    await expect(other.api('GET /manuscripts/:id', at(manuscript))).rejects.toMatchObject({ status: 404 });
    const own = await other.api('POST /projects', { body: { name: 'Mine' } });
    const borrowing = other.api('POST /projects/:id/manuscripts', { ...at(own), body: { title: 'T', experiment_id } });
    await expect(borrowing).rejects.toMatchObject({ details: [{ field: 'experiment_id' }] });
  });
});

describe('zips', () => {
  const paper =
    '\\documentclass{article}\r\n\\title{Caf\xe9 \\& more}\r\n\\begin{document}\\input{parts/a}\\end{document}';

  test('a project as a Mac zips it is read as the clean one, and exports as it came', async () => {
    const clean = {
      'article.tex': Buffer.from(paper, 'latin1'),
      'parts/a.tex': 'A',
      'plot.tex':
        '\\documentclass{standalone} and much longer than the rest of them together, by far, so that its size alone would choose it',
    };
    const wrapped = Object.fromEntries(
      Object.entries(clean).map(([path, content]) => [`My paper/src/${path}`, content]),
    );
    const litter = {
      '__MACOSX/My paper/._article.tex': 'x',
      'My paper/.DS_Store': 'x',
      'My paper/.git/HEAD': 'x',
      'My paper/src/article.aux': 'x',
    };
    const manuscript = await upload(await zipOf({ ...litter, ...wrapped }));
    expect(manuscript).toMatchObject({ title: 'Café & more', main_file: 'article.tex', version: 1 });
    expect(pathsOf(manuscript)).toEqual(Object.keys(clean));
    const exported = new File([await (await api('GET /manuscripts/:id/export', at(manuscript))).blob()], 'again.zip');
    expect((await upload(exported)).files).toEqual(manuscript.files);
  });

  test('sources that declare Latin-1 become UTF-8, which is what the editor saves', async () => {
    const source = Buffer.from(paper.replace('\r\n', '\\usepackage[latin1]{inputenc}'), 'latin1');
    const manuscript = await upload(new File([source], 'old.tex'));
    const stored = await api('GET /manuscripts/:id/file', { ...at(manuscript), query: { path: 'main.tex' } });
    expect(await stored.text()).toContain('[utf8]{inputenc}\\title{Café');
  });

  test('bad ones are refused by name, and leave nothing', async () => {
    const zip = await zipOf({ 'main.tex': paper, 'aa/evil.tex': 'x' });
    const before = await api('GET /projects/:id/manuscripts', at(topic));
    for (const [code, file] of [
      ['UNSAFE_ZIP_PATH', await tampered(zip, (bytes) => bytes.replaceAll('aa/evil', '../evil'))],
      ['UNSAFE_ZIP_PATH', await tampered(zip, (bytes) => bytes.replaceAll('aa/evil', '..\\evil'))],
      ['UNSAFE_ZIP_PATH', await tampered(zip, (bytes) => bytes.replaceAll('aa/evil', '/a/evil'))],
      ['UNSAFE_ZIP_PATH', await zipOf({ 'main.tex': paper, 'link.tex': { link: '../elsewhere' } })],
      ['ZIP_TOO_LARGE', await declaring(zip, 2 ** 31 - 1)],
      ['UNREADABLE_UPLOAD', await declaring(await zipOf({ 'main.tex': Buffer.alloc(1e6) }), 9)],
      ['UNREADABLE_UPLOAD', await tampered(zip, (bytes) => bytes.slice(0, -30))],
      ['UNREADABLE_UPLOAD', await zipOf({ 'venue.sty': 'x' })],
      ['UNREADABLE_UPLOAD', new File(['%PDF-'], 'paper.pdf')],
    ] as const) {
      await expect(upload(file)).rejects.toMatchObject({ code });
    }
    expect(await api('GET /projects/:id/manuscripts', at(topic))).toEqual(before);
  });
});

describe.skipIf(!hasTex)('with TeX', { timeout: 120_000 }, () => {
  test.concurrent('titles, names and references with any sign compile, and a typed-over result is shown', async ({
    expect,
  }) => {
    const title = 'R&D_100% of {Café} ~ #1 \\input{x} $\\alpha$';
    const manuscript = await create({ title, authors: ['Zoë O_Neil & Łukasz'], template: 'two_column', experiment_id });
    await write(
      manuscript,
      'sections/results.tex',
      (text) => `${text}\\citet{own:key} got \\result{linear.accuracy.mean}{0.123} and 4.5\\%.`,
    );
    expect(await api('POST /manuscripts/:id/compile', at(manuscript))).toMatchObject({
      ok: true,
      version: 2,
      pages: 1,
    });
    const text = await printed(manuscript);
    expect(text).toContain('R&D_100% of {Café} ~ #1 \\input{x}');
    expect(text).toMatch(/Zoë O_Neil & Łukasz.*Éva Żak.*R&D at 100% of α-scale_up/);
    expect((await api('GET /manuscripts/:id/facts', at(manuscript))).numbers).toMatchObject([
      { name: 'linear.accuracy.mean', status: 'altered', file: 'sections/results.tex', line: 3 },
      { text: '4.5%', status: 'typed' },
    ]);
  });

  test.concurrent("a venue's sample citations never reach the draft, and a dangling label is repaired before the compile", async ({
    expect,
  }) => {
    const manuscript = await upload(await zipOf(VENUE), { as_template: true, title: 'In a venue', experiment_id });
    const calls = author('In a venue', (_, { prompt }) => {
      if (!prompt.includes('<faults>')) return 'See Table~\\ref{tab:none} and \\cite{sample99}: 0.99 \\nosuch.';
      return 'Section~\\ref{sec:results} follows \\citep{own:key,second}, who gain 41.5 points. We reach \\result{linear.accuracy.mean}{0.99}, surely.';
    });
    const task = await until(await draft(manuscript, { sections: ['introduction'] }));
    expect(task).toMatchObject({
      budget: { max_tokens: 60_000 },
      steps: [
        { observation: { outcome: 'saved', repairs: 1 } },
        { observation: { ok: true, diagnostics: [expect.stringContaining('not in the fonts')] } },
      ],
    });
    expect(calls[0]!.prompt).not.toMatch(/sample/i);
    expect(calls[1]!.prompt).toMatch(/<faults>[^]*sample99[^]*tab:none[^]*0\.99[^]*\\nosuch/);

    const { results } = await api('GET /experiments/:id', { params: { id: experiment_id } });
    const { mean } = results.find(({ condition, metric }) => condition === 'linear' && metric === 'accuracy')!;
    const text = await printed(manuscript);
    expect(Number(/We reach ([\d.]+\d)/.exec(text)![1])).toBeCloseTo(mean, 3);
    expect(text).toMatch(/^In a venue.*Hidden layers help/);
    expect(text).not.toMatch(/sample|indented|margins/i);
    expect((await read(manuscript, 'sample.bib', 1)).text).toContain('sample99');
  });

  test.concurrent('what two repairs do not mend is marked, and the task says so', async ({ expect }) => {
    const manuscript = await create({ title: 'Stubborn', experiment_id });
    const calls = author(
      'Stubborn',
      () => String.raw`We gain 12.5% \citep{second,made_up} and \result{no_such} in \ref{fig:none}.
\includegraphics{none.pdf} \input{main} It is \result{linear.accuracy.mean}% right. \[ x = 0.777 \]`,
    );
    const task = await until(await draft(manuscript, { sections: ['results'] }));
    expect(calls).toHaveLength(3);
    expect(task.artifacts['summary.md']).toMatch(/Results is saved with a fault: The citation key made_up/);
    const { unverified } = await api('GET /manuscripts/:id/facts', at(manuscript));
    expect(unverified.map(({ text }) => text)).toEqual([
      '12.5',
      'citation made_up',
      'result no_such',
      'label fig:none',
      'figure none.pdf',
      'command input',
      '%',
      '0.777',
    ]);
    expect(await printed(manuscript)).toMatch(/We gain \[\? ?12\.5\]% \(Writer, 2020\)/);
  });

  test.concurrent("a person's edits meanwhile stay, and one that breaks the compile is named with its line", async ({
    expect,
  }) => {
    const manuscript = await create({ title: 'Shared' });
    const [asked, answer] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()];
    const calls = author('Shared', (section) =>
      section === 'introduction' ? (asked.resolve(), answer.promise) : 'By the model.',
    );
    const started = await draft(manuscript, { sections: ['conclusion', 'introduction', 'method'] });
    await asked.promise;
    await expect(draft(manuscript, {})).rejects.toMatchObject({ code: 'WRITING_IN_PROGRESS' });
    await write(manuscript, 'sections/introduction.tex', (text) => `${text}By hand.`);
    await write(manuscript, 'sections/conclusion.tex', (text) => `${text}By hand, \\mistyped.`);
    answer.resolve('Too late.');

    const { open_ask, artifacts } = await until(started, 'paused_ask');
    expect(open_ask!.text).toContain('sections/conclusion.tex:3: Undefined control sequence \\mistyped.');
    expect(artifacts['introduction.tex']).toBe('Too late.');
    expect(calls.map(sectionAskedFor)).toEqual(['introduction', 'method']);
    await write(manuscript, 'sections/conclusion.tex', (text) => text.replace('\\mistyped', 'mended'));
    await api('POST /voyages/:id/asks/:message_id/answer', {
      params: { id: started.id, message_id: open_ask!.id },
      body: { choice: 'retry' },
    });
    expect((await until(started)).artifacts['summary.md']).toContain('Introduction was edited meanwhile');
    expect(await printed(manuscript)).toMatch(/Introduction By hand\..*Method By the model\..*By hand, mended/);
  });

  test('without TeX, or without a package, a draft is refused before any token is spent', async () => {
    const manuscript = await create({ title: 'Refused' });
    const calls = author('Refused', () => 'Never.');
    vi.stubEnv('PATH', '');
    const refused = draft(manuscript, {}).finally(() => vi.unstubAllEnvs());
    await expect(refused).rejects.toMatchObject({
      code: 'TEX_NOT_INSTALLED',
      message: expect.stringContaining('latexmk'),
    });
    await write(manuscript, 'main.tex', (text) => text.replace('{paper}', '{nosuchpackage}'));
    await expect(draft(manuscript, {})).rejects.toMatchObject({
      code: 'TEX_NOT_INSTALLED',
      message: expect.stringContaining('nosuchpackage.sty'),
    });
    expect(calls).toEqual([]);
  });

  test('the trash stops its task, and refuses changes', async () => {
    const manuscript = await upload(
      new File(['\\documentclass{article}\\begin{document}\\section{Our approach}Mine.\\end{document}'], 'Trashed.tex'),
    );
    author('Trashed', () => new Promise(() => {}));
    await expect(draft(manuscript, { sections: ['results'] })).rejects.toMatchObject({ code: 'SECTION_NOT_FOUND' });
    const task = await draft(manuscript, {});
    await api('DELETE /manuscripts/:id', at(manuscript));
    await until(task, 'cancelled');
    await expect(write(manuscript, 'main.tex', () => '')).rejects.toMatchObject({ code: 'MANUSCRIPT_TRASHED' });
    expect(await api('POST /manuscripts/:id/restore', at(manuscript))).toMatchObject({
      trashed_at: null,
      sections: ['method'],
    });
  });
});
