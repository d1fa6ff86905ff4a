import * as fc from 'fast-check';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { type LibraryPaper, type Sent, type Slide, SLIDE_SIZE } from '#contract';
import { isSectionCall, isShortenCall, type ModelCall, playPresenter, taggedText, useLab } from '#testkit';
import { builtLibrary, newTopic, settled, terminalOf } from '../../../ideas/test/topic.ts';
import { type Draft, mapTexts, plainLine } from '../../src/slides/content.ts';
import { type Deck, layOut } from '../../src/slides/layout.ts';
import { countLines } from '../../src/slides/measure.ts';
import { trimToFit } from '../../src/slides/trim.ts';
import { readPptx } from './pptx.ts';

const lab = useLab();
let library: Awaited<ReturnType<typeof builtLibrary>>;
let topic: Awaited<ReturnType<typeof newTopic>>;
let papers: LibraryPaper[];

beforeAll(async () => {
  library = await builtLibrary(lab.admin, lab.model, 4);
  papers = await library.papers({ status: 'compiled' });
  topic = await newTopic(lab.admin, [library.id]);
});
beforeEach(() => {
  lab.model.reset();
  playPresenter(lab.model);
});

type Body = Partial<Sent<'POST /projects/:id/presentations', 'body'>>;
const idsOf = (count: number) => papers.slice(0, count).map(({ id }) => id);
const start = (body: Body = {}, { params } = topic) =>
  lab.admin.api('POST /projects/:id/presentations', { params, body: { paper_ids: idsOf(3), ...body } });

async function finished(task: { id: string }) {
  expect(await settled(lab.admin, task)).toMatchObject({ status: 'done', finish_reason: 'stop' });
  const params = { id: task.id };
  const response = await lab.admin.api('GET /presentations/:id/file', { params });
  const deck = await lab.admin.api('GET /presentations/:id', { params });
  return { deck, params, file: await readPptx(await response.arrayBuffer()) };
}

const sectionOf = (call: ModelCall) => Number.parseInt(taggedText(call, 'section'));
const writeSections = (slidesOf: (call: ModelCall) => object[] | undefined) =>
  lab.model.script((call) => {
    const slides = isSectionCall(call) ? slidesOf(call) : undefined;
    return slides && { json: { slides } };
  });
const bullets = (title: string, ...texts: string[]) => ({
  type: 'bullets',
  title,
  bullets: texts,
  papers: ['P1'],
  notes: 'Say it.',
});

test('three papers become a survey with every type of slide, real placeholders, figures and notes', async () => {
  const task = await start({ notes: 'For first-year students.' });
  const { deck, file, params } = await finished(task);

  expect((await settled(lab.admin, task)).steps.map(({ action }) => action)).toEqual(
    ['collect', 'outline', 'slides', 'build'].map((name) => `present.${name}`),
  );
  expect(deck).toMatchObject({ mode: 'survey', language: 'en', paper_count: 3, slide_count: file.length });
  expect(deck.papers).toMatchObject(idsOf(3).map((id) => ({ id, basis: 'article' })));
  expect(new Set(deck.slides.map(({ type }) => type))).toEqual(
    new Set(['cover', 'agenda', 'bullets', 'comparison', 'table', 'figure', 'closing', 'references']),
  );
  expect(lab.model.calls.every(({ prompt }) => prompt.includes('For first-year students.'))).toBe(true);
  expect(file.map(({ title, notes }) => ({ title, notes }))).toEqual(
    deck.slides.map(({ title, notes }) => ({ title, notes })),
  );
  expect(file.flatMap(({ title, notes, body }) => [title, notes, ...body])).not.toContain('');
  expect(file[1]!.body).toEqual(deck.sections.map(({ title }) => title));
  expect(file[deck.slides.findIndex(({ type }) => type === 'table')]!.xml).toContain('<a:tbl>');

  const at = deck.slides.findIndex(({ type }) => type === 'figure');
  const document = await lab.admin.api('GET /papers/:id/document', { params: { id: papers[0]!.id } });
  const { width, height, label } = document.figures[0]!;
  const original = await lab.admin.api('GET /documents/:id/figures/:number', {
    params: { id: document.id, number: '1' },
  });
  const png = Buffer.from(await original.arrayBuffer());
  expect(file[at]!.picture).toEqual({ png, aspect: expect.closeTo(width / height, 3) });
  expect(file[at]!.body.at(-1)).toMatch(new RegExp(`^Source: \\[1\\] .*, ${label}, arXiv:${papers[0]!.arxiv_id}$`));

  const figure = { params: { ...params, number: `${at + 1}` } };
  const shown = await lab.admin.api('GET /presentations/:id/slides/:number/figure', figure);
  expect(Buffer.from(await shown.arrayBuffer())).toEqual(png);
  const stranger = await lab.addUser();
  for (const refused of [
    () => stranger.api('GET /presentations/:id', { params }),
    () => stranger.api('GET /presentations/:id/file', { params }),
    () => stranger.api('GET /presentations/:id/slides/:number/figure', figure),
    () => stranger.api('GET /projects/:id/presentations', { params: topic.params }),
  ]) {
    await expect(refused()).rejects.toMatchObject({ status: 404 });
  }

  await lab.admin.api('DELETE /voyages/:id', { params });
  expect((await lab.admin.api('GET /projects/:id/presentations', { params: topic.params })).items).toEqual([]);
});

test('text that overflows on slide 20 of 25 is found and shortened, or else moved to the notes', async () => {
  const sections = [7, 7, 7].map((slides, at) => ({
    title: `Part ${at + 1}`,
    message: 'So.',
    papers: ['P1', 'P2', 'P3'],
    figures: [],
    slides,
  }));
  lab.model.onSchema('slide_outline', () => ({ title: 'A long talk', sections }));
  const crowded = Array.from('ABCDEFGH', (letter) =>
    `${letter} ${'is one of the points that take many words '.repeat(4)}`.trim(),
  );
  const stubborn = Array.from('甲乙丙丁戊己', (first) => first + '检索增强生成在长文档上的表现'.repeat(6));
  writeSections((call) =>
    Array.from({ length: 7 }, (_, at) => {
      const number = 3 + 7 * (sectionOf(call) - 1) + at;
      if (number === 20) return bullets('Crowded', ...crowded);
      return number === 22 ? bullets('Stubborn', ...stubborn) : bullets('Calm', 'A <b>short</b> & "safe"\u0007 point');
    }),
  );
  lab.model.script((call) =>
    isShortenCall(call) && call.prompt.includes('Stubborn') ? taggedText(call, 'slide') : undefined,
  );

  const task = await start();
  const { deck, file } = await finished(task);
  expect(deck.slides).toHaveLength(25);
  const repaired = deck.slides.flatMap(({ fit }, at) => (fit === 'as_written' ? [] : [[at + 1, fit]]));
  expect(repaired).toEqual([
    [20, 'shortened'],
    [22, 'moved_to_notes'],
  ]);
  expect(file[19]!.body.join().length).toBeLessThan(crowded.join().length / 1.5);
  for (const text of stubborn) expect([...file[21]!.body, ...file[21]!.notes.split('\n')]).toContain(text);
  expect(file[2]!.body[0]).toBe('A <b>short</b> & "safe" point');
  expect(await terminalOf(lab.admin, task)).toContain('Slide 20 was too full');
});

test('numbers that the cited paper lacks are sent back, then marked', async () => {
  const real = /\d+\.\d/.exec((await library.paper(papers[0]!.id)).abstract!)![0];
  writeSections((call) => {
    const isRepair = call.prompt.includes('do not contain these numbers');
    if (sectionOf(call) === 1) return [bullets('Mended', `It reaches ${isRepair ? real : '97.531'}%`)];
    if (sectionOf(call) === 2) return [{ ...bullets('Kept', 'It reaches 86.429%'), notes: 'On 123457 items.' }];
    return undefined;
  });
  const { deck, file } = await finished(await start({ paper_ids: idsOf(1), language: 'zh' }));

  expect(deck).toMatchObject({ mode: 'single', language: 'zh' });
  expect(file[1]).toMatchObject({ title: '提纲', xml: expect.stringContaining('lang="zh-CN"') });
  expect(file[2]!.body[0]).toBe(`It reaches ${real}%`);
  expect(file[3]).toMatchObject({ notes: 'On 123457⚠ items.' });
  expect(file[3]!.body).toEqual(['It reaches 86.429%⚠', '2 · 主要方法', expect.stringMatching(/^来源：.*⚠ 表示/)]);
  expect(deck.slides.flatMap((slide) => slide.unsupported_numbers).toSorted()).toEqual(['123457', '86.429']);
});

test('a section that cannot be written stops the task, and a retry writes only that one', async () => {
  const stop = writeSections((call) =>
    sectionOf(call) === 2 ? [{ ...bullets('Wrong', 'x'), type: 'figure', figure: 'P9-F1' }] : undefined,
  );
  const task = await start();
  const { open_ask } = await settled(lab.admin, task);
  expect(open_ask).toMatchObject({ ask_kind: 'fatal_step' });
  const params = { id: task.id };
  await expect(lab.admin.api('GET /presentations/:id/file', { params })).rejects.toMatchObject({
    code: 'PRESENTATION_NOT_BUILT',
  });
  expect(await lab.admin.api('GET /presentations/:id', { params })).toMatchObject({
    sections: { length: 3 },
    slides: [],
  });

  stop();
  const before = lab.model.calls.length;
  await lab.admin.api('POST /voyages/:id/asks/:message_id/answer', {
    params: { ...params, message_id: open_ask!.id },
    body: { choice: 'retry' },
  });
  await finished(task);
  expect(lab.model.calls.slice(before).filter(isSectionCall).map(sectionOf)).toEqual([2]);
});

test("a request is refused before any call unless its papers are the topic's and suit its mode", async () => {
  const refusal = (field: string) => ({ status: 400, details: [{ field }] });
  await expect(start({}, await newTopic(lab.admin))).rejects.toMatchObject(refusal('paper_ids'));
  await expect(start({ paper_ids: [...idsOf(1), papers[0]!.id.toUpperCase()] })).rejects.toMatchObject(
    refusal('paper_ids'),
  );
  await expect(start({ mode: 'single' })).rejects.toMatchObject(refusal('mode'));
  await library.decide('exclude', papers[3]!.id);
  await expect(start({ paper_ids: idsOf(4) })).rejects.toMatchObject(refusal('paper_ids'));
  expect(lab.model.calls).toEqual([]);
});

test('lines are counted by the widths of letters, and a Chinese character takes a whole em', () => {
  const font = { size: 10 };
  expect([10, 11, 20, 21].map((count) => countLines('汉'.repeat(count), 100, font))).toEqual([1, 2, 2, 3]);
  // A line may not begin with a full stop, so the last character goes along.
  expect(countLines(`${'汉'.repeat(10)}。${'字'.repeat(9)}`, 100, font)).toBe(3);
  expect(['i', 'W'].map((letter) => countLines(letter.repeat(30), 100, font))).toEqual([1, 3]);
});

test('any text can be made to fit, within the slide and without losing a word', async () => {
  const word = fc.oneof(
    fc.lorem({ maxCount: 12 }),
    fc.constantFrom('检索增强生成，'.repeat(6), 'W'.repeat(70), '85.3%', '🙂', 'é'),
  );
  const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => plainLine(words.join(' ')));
  const texts = (minLength: number, maxLength: number) => fc.array(text, { minLength, maxLength });
  const side = fc.record({ heading: text, bullets: texts(1, 6) });
  const faces: [Slide['type'], Record<string, fc.Arbitrary<unknown>>][] = [
    ['cover', { subtitle: text }],
    ['agenda', { bullets: texts(3, 5) }],
    ['bullets', { bullets: texts(1, 8) }],
    ['comparison', { sides: fc.tuple(side, side) }],
    ['table', { columns: texts(6, 6), rows: fc.array(texts(6, 6), { minLength: 1, maxLength: 8 }), caption: text }],
    ['figure', { caption: text, bullets: texts(0, 4) }],
    ['references', { bullets: texts(12, 12) }],
    ['closing', { bullets: texts(1, 5) }],
  ];
  const paper = {
    key: 'P1',
    id: '',
    library_id: '',
    title: 'T',
    authors: [],
    year: null,
    url: null,
    basis: 'title' as const,
  };
  const pixels = fc.integer({ min: 24, max: 1600 });

  for (const [type, fields] of faces) {
    const property = fc.asyncProperty(
      fc.record({ title: text, ...fields }),
      pixels,
      pixels,
      async (face, width, height) => {
        const figure = {
          key: 'P1-F1',
          paper: 'P1',
          number: 1,
          label: 'Figure 1',
          caption: '',
          file_hash: '',
          width,
          height,
        };
        const deck: Deck = {
          language: 'en',
          papers: [paper],
          figures: [figure],
          sections: [{ title: face.title, message: '', papers: [] }],
        };
        const draft = trimToFit(
          { ...face, type, figure: 'P1-F1', notes: '', papers: ['P1'], section: 0 } as Draft,
          deck,
        );
        const { shapes, overflows } = layOut(draft, deck);
        expect(overflows).toEqual([]);
        for (const { box } of shapes) {
          expect(
            Math.min(box.x, box.y, SLIDE_SIZE.width - box.x - box.w, SLIDE_SIZE.height - box.y - box.h),
          ).toBeGreaterThan(0);
        }
        const kept = JSON.stringify(shapes) + draft.notes;
        mapTexts(face, (written) => (expect(kept).toContain(written), written));
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 8 });
  }
});
