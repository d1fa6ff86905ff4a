import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addFinishedExperiment, findProgram, playAuthor, playReferee } from '#testkit';
import { builtLibrary, newTopic } from '../../../packages/ideas/test/topic.ts';
import { zipOf } from '../../../packages/writing/test/manuscripts/zips.ts';
import { faultyPaper, WORKS } from '../../../packages/writing/test/review/paper.ts';
import { MARKUP, review, useApp } from './app.ts';
import { button, openedTask, untilStatus } from './literature.ts';

const { lab, open } = useApp();
const withTex = test.skipIf(!findProgram('latexmk'));
const SLOW = { timeout: 60_000 };

const link = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('link', { name, exact: true });
const editor = (page: Page): Locator => page.getByRole('region', { name: 'Source' }).locator('.cm-content');
const pdf = (page: Page): Locator => page.getByRole('document', { name: 'PDF' });
const idOf = (page: Page) => ({ id: /manuscripts\/([\w-]{36})/.exec(page.url())![1]! });

async function choose(page: Page, field: string, option: string | RegExp): Promise<void> {
  await page.getByRole('combobox', { name: field, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

withTex(
  'a finished experiment becomes a compiled paper, which is reviewed and submitted',
  { timeout: 240_000 },
  async () => {
    const topic = await newTopic(lab.admin, [(await builtLibrary(lab.admin, lab.model, 6)).id]);
    await addFinishedExperiment(lab, topic.id);
    playAuthor(lab.model);
    playReferee(lab.model);
    const page = await open(`/t/${topic.id}/manuscripts`);

    await link(page, 'New manuscript').click();
    await page.getByRole('radio', { name: /Two columns/ }).click();
    await page.getByLabel('Title').fill('Hidden layers & retrieval: a 100% check');
    await choose(page, 'Experiment', /hidden layer/);
    await review(page, 'manuscript-new');
    await button(page, 'Create').click();
    await button(page, 'Draft sections').click();
    await review(page, 'manuscript-draft');
    await button(page, 'Start').click();
    await untilStatus(lab.admin, await openedTask(page));
    await link(page, 'Open the manuscript').click();

    await pdf(page).getByText('Hidden layers & retrieval').waitFor(SLOW);
    await pdf(page).getByText('0.935').first().waitFor();
    await choose(page, 'File', 'sections/results.tex');
    await editor(page).getByText('hidden_layer.accuracy.mean').first().hover();
    await page.getByText('0.935: Mean accuracy of hidden_layer, over 3 seeds of round 2').waitFor();
    await review(page, 'manuscript-editor');
    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'PDF').click()]);
    expect(await readFile(await download.path(), 'latin1')).toMatch(/^%PDF/);

    await link(page, 'Numbers and facts').click();
    const numbers = page.getByRole('group', { name: 'Numbers in the text' });
    await numbers.getByRole('row', { name: /^0.935 sections\/abstract.tex:1 .* Recorded Mean accuracy/ }).waitFor();
    expect(await numbers.getByText(/^(Altered|No such)/).count()).toBe(0);
    await page.getByText('Outside the libraries').first().waitFor();
    await review(page, 'manuscript-facts');

    await link(page, 'Review').click();
    await button(page, 'Start a review').click();
    await button(page, 'Start').click();
    await button(page, 'Ask to submit').waitFor(SLOW);
    await page.getByText(/^agree; 0 wrong/).waitFor();
    expect(await page.getByRole('article').count()).toBe(3);
    await review(page, 'review-passed');
    await button(page, 'Ask to submit').click();
    await button(page, 'Approve').waitFor();

    await link(page, /^Inbox/).click();
    await page.getByText(/rated 6.6 of 10/).waitFor();
    const reviewAddress = await link(page, 'Read the review').getAttribute('href');
    await page.getByLabel('A comment for the authors').fill('Send it.');
    await button(page, 'Approve').click();
    await link(page, 'Read the review').waitFor({ state: 'detached' });
    await page.goto(reviewAddress!);
    await page
      .getByRole('group', { name: /approved for submission by Admin/ })
      .getByText('Send it.')
      .waitFor();
  },
);

test('the citations of an uploaded paper are checked and vouched for, and each fault leads to its line', async () => {
  lab.sources.papers.push(...WORKS);
  const { params } = await newTopic(lab.admin, []);
  const { id } = await lab.admin.api('POST /projects/:id/manuscripts/import', {
    params,
    body: await zipOf(await faultyPaper()),
  });
  const page = await open(`/t/${params.id}/manuscripts/${id}/review`);
  await button(page, 'Check citations').click();
  await page.getByText('4 cited works were not found.').waitFor(SLOW);

  await button(page, 'Vouch for blog').click();
  await page.getByLabel('How do you know?').fill(MARKUP);
  await button(page, 'Vouch').click();
  await page.getByText('3 cited works were not found.').waitFor();
  await page
    .getByRole('row', { name: /Illustrated/ })
    .getByText(MARKUP)
    .waitFor();
  await review(page, 'review-faults');

  await link(page.getByRole('row', { name: /^fig:gates Undefined label/ }), 'sections/results.tex:6').click();
  await page.locator('.cm-activeLine', { hasText: 'fig:gates' }).waitFor(SLOW);
});

withTex('an uploaded paper is mended in the editor while someone else saves too', { timeout: 180_000 }, async () => {
  const topic = await newTopic(lab.admin, []);
  const main = '\\documentclass{article}\n\\begin{document}\n\\input{body}\n\\end{document}\n';
  const body = 'First line.\n\nA \\typo here.\n\nLast line.\n';
  const buffer = Buffer.from(await (await zipOf({ 'paper/main.tex': main, 'paper/body.tex': body })).bytes());
  const page = await open(`/t/${topic.id}/manuscripts/new`);
  await page.getByRole('radio', { name: /A paper of your own/ }).click();
  await page.locator('input[type=file]').setInputFiles({ name: 'paper.zip', mimeType: 'application/zip', buffer });
  await page.getByLabel('Title').fill(MARKUP);
  await button(page, 'Create').click();

  await link(page.getByRole('list', { name: 'Problems' }), 'body.tex:3').click(SLOW);
  await page.locator('.cm-focused .cm-activeLine', { hasText: '\\typo' }).waitFor();
  await page.keyboard.press('Shift+End');
  await page.keyboard.type('Mended by me.');

  const params = idOf(page);
  const { file_hash } = await lab.admin.api('GET /manuscripts/:id/text', { params, query: { path: 'body.tex' } });
  const changes = [{ path: 'body.tex', text: body.replace('Last line', 'Their ending'), base_hash: file_hash }];
  await lab.admin.api('POST /manuscripts/:id/versions', { params, body: { changes } });
  await page.keyboard.press('ControlOrMeta+s');
  await button(page, 'Compare and merge').waitFor();
  await review(page, 'manuscript-conflict');

  // What was typed outlives a look at another tab, and guards against leaving.
  await link(page, 'Versions').click();
  await page.getByText('Their ending').waitFor();
  await review(page, 'manuscript-versions');
  await link(page, 'Manuscripts').click();
  await button(page, 'Keep editing').click();
  await link(page, 'Editor').click();
  await button(page, 'Compare and merge').click();
  await button(page, 'Merge').click();
  await button(page, 'Save').click();
  await pdf(page).getByText('Mended by me.').waitFor(SLOW);
  await pdf(page).getByText('Their ending.').waitFor();

  await link(page, 'Manuscripts').click();
  await page.getByText('Compiles', { exact: true }).waitFor();
  await review(page, 'manuscripts');
});
