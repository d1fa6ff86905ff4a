import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { isSectionCall, playPresenter, taggedText } from '#testkit';
import { builtLibrary, newTopic } from '../../../packages/ideas/test/topic.ts';
import { readPptx } from '../../../packages/writing/test/slides/pptx.ts';
import { MARKUP, review, useApp } from './app.ts';
import { button } from './literature.ts';

const { lab, open } = useApp();

test('three papers become a deck that is read, downloaded and deleted', async () => {
  const library = await builtLibrary(lab.admin, lab.model, 3);
  const topic = await newTopic(lab.admin, [library.id]);
  playPresenter(lab.model);
  const written = Promise.withResolvers<void>();
  lab.model.script(async (call) => {
    if (!isSectionCall(call) || !taggedText(call, 'section').startsWith('1.')) return undefined;
    await written.promise;
    const slide = { type: 'bullets', title: MARKUP, bullets: ['It reaches 86.429%'], papers: ['P1'], notes: MARKUP };
    return { json: { slides: [slide] } };
  });

  const page = await open(`/t/${topic.id}`);
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });
  await link('Slides').click();
  await button(page, 'Make slides').click();
  await button(page, 'Start').click();
  await page.getByText('Choose at least one paper.').waitFor();
  await page.getByRole('combobox', { name: 'Papers' }).click();
  for (const { title } of await library.papers()) await page.getByRole('option', { name: title }).click();
  await page.keyboard.press('Tab');
  await page.getByLabel('Wishes').fill('Twenty minutes, for newcomers.');
  await review(page, 'deck-start');
  await button(page, 'Start').click();

  await link('See the slides').click();
  await page.getByRole('region', { name: 'Outline' }).getByText('The evidence', { exact: true }).waitFor();
  await page.getByText('The slides are being made').waitFor();
  written.resolve();
  await page.getByRole('alert').getByRole('link', { name: 'Slide 3' }).click();
  const third = page.getByRole('article', { name: 'Slide 3', exact: true });
  await third.getByRole('heading', { name: MARKUP }).waitFor();
  await third.getByText('It reaches 86.429%⚠').waitFor();
  const figure = page.getByRole('article').locator('img').first();
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(() => figure.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await review(page, 'deck');
  const titles = await page.getByRole('article').getByRole('heading').allTextContents();

  const [download] = await Promise.all([page.waitForEvent('download'), link('Download PPTX').click()]);
  expect(download.suggestedFilename()).toMatch(/\.pptx$/);
  expect((await readPptx(await readFile(await download.path()))).map(({ title }) => title)).toEqual(titles);

  await button(page, 'Make another version').click();
  expect(await page.getByRole('dialog').getByLabel('Wishes').inputValue()).toBe('Twenty minutes, for newcomers.');
  await button(page, 'Cancel').click();
  await link('Slides').click();
  const { items } = await lab.admin.api('GET /projects/:id/activity', { params: topic.params });
  expect(items[0]).toMatchObject({ kind: 'deck.added', details: { title: titles[0] } });
  await page.getByText(`Survey of 3 papers · ${titles.length} slides`).waitFor();
  await review(page, 'decks');
  await link(titles[0]!).click();
  await button(page, /^More actions/).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByText('No slides yet').waitFor();
});
