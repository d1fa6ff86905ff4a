import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { builtLibrary, newTopic, resetModel } from '../../../packages/ideas/test/topic.ts';
import { MARKUP, review, useApp } from './app.ts';
import { button, choice, openedTask, untilStatus } from './literature.ts';

const { lab, open } = useApp();
let libraryId: string;

beforeAll(async () => {
  libraryId = (await builtLibrary(lab.admin, lab.model, 6)).id;
}, 60_000);

const link = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('link', { name, exact: true });
const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const cardsOf = (page: Page): Locator => page.getByRole('list', { name: 'Ideas' }).getByRole('listitem');

async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await button(page, /^More actions/).click();
  await page.getByRole('menuitem', { name }).click();
}

test('a built library leads to a promoted proposal, by way of a duplicate and a pivot', async () => {
  resetModel(lab.model, { verdicts: ['duplicate'] });
  const topic = await newTopic(lab.admin, [libraryId]);
  const page = await open(`/t/${topic.id}/ideas`);

  await button(page, 'Forge ideas').click();
  await page.getByRole('dialog').getByLabel('Ideas', { exact: true }).fill('4');
  await button(page, 'Start').click();
  await link(page, 'See the ideas').click();
  await expect.poll(() => cardsOf(page).count()).toBe(4);
  await review(page, 'ideas');

  await link(page, 'Leaderboard').click();
  await button(page, 'Start a tournament').click();
  await page.getByLabel('Matches for each idea').fill('1');
  await button(page, 'Start').click();
  await untilStatus(lab.admin, await openedTask(page));
  await link(page, 'Open the leaderboard').click();
  await page.getByText('2 of 2 matches played').waitFor();
  await review(page, 'leaderboard');
  await region(page, 'Debates').getByRole('link').first().click();
  await region(page, 'Rulings').waitFor();

  const [best] = await topic.list({ sort: 'rating' });
  await page.goto(`/t/${topic.id}/ideas/${best!.id}`);
  const citation = region(page, 'Gap and evidence').getByRole('link').first();
  expect(await citation.getAttribute('href')).toContain(`/libraries/${libraryId}/papers/`);
  await button(page, 'Grow into a proposal').click();
  await review(page, 'grow');
  await button(page, 'Start').click();
  const task = await openedTask(page);
  await page.getByLabel('What should change in the goal?').fill('Only legal questions');
  await page.getByText('Success criteria').waitFor();
  await button(page, 'Approve').click();

  await page.getByText('Why it is not new').waitFor();
  await page.goto('/inbox');
  await page.getByText('already does much the same').waitFor();
  await page.getByText('Only legal questions', { exact: true }).waitFor();
  await page.getByLabel('The new direction').fill('Study the cost instead');
  await review(page, 'pivot');
  await button(page, 'Approve').click();
  await untilStatus(lab.admin, task);

  await page.goto(`/tasks/${task.id}`);
  await link(page, 'Read the proposal').click();
  await page.getByRole('heading', { level: 1, name: 'Study the cost instead' }).waitFor();
  const download = page.waitForEvent('download');
  await link(page, 'Export as Markdown').click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^# Study the cost instead\n.*## References/s);
  await button(page, 'Promote').click();
  await button(page, 'Approve').waitFor();
  await review(page, 'proposal');
  await button(page, 'Approve').click();
  await page.getByText('Promoted', { exact: true }).waitFor();
  expect(await topic.list({ status: 'promoted' })).toMatchObject([{ title: 'Study the cost instead' }]);
}, 120_000);

test('an idea is added, edited, commented on, trashed and restored by hand', async () => {
  const topic = await newTopic(lab.admin, [libraryId]);
  const page = await open(`/t/${topic.id}/ideas`);
  await link(page, 'Add an idea').click();
  await page.getByLabel('Title').fill(MARKUP);
  await page.getByLabel('Summary').fill('Cheaper than this [P1].');
  await button(page, 'Save').click();
  await page.getByText("not among this idea's papers").waitFor();
  await page.getByPlaceholder('Type to search').click();
  await page.getByRole('option').first().click();
  await page.getByLabel('Title').click();
  await review(page, 'editor');
  await button(page, 'Save').click();
  await page.getByRole('heading', { level: 1, name: MARKUP }).waitFor();
  await link(page, '1').waitFor();

  await chooseFromMenu(page, 'Edit');
  await page.getByLabel('Method').fill('Count the tokens.');
  await button(page, 'Save').click();
  await region(page, 'Method').getByText('Count the tokens.').waitFor();
  await page.getByLabel('Write a comment').fill('Needs a baseline.');
  await button(page, 'Comment').click();
  await region(page, 'Comments').getByRole('article').getByText('Needs a baseline.').waitFor();
  const params = { id: (await topic.list())[0]!.id };
  const elsewhere = await lab.admin.api('POST /ideas/:id/comments', { params, body: { text: 'From another tab.' } });
  await page.getByText('From another tab.').waitFor();
  await lab.admin.api('DELETE /ideas/:id/comments/:comment_id', { params: { ...params, comment_id: elsewhere.id } });
  await page.getByText('From another tab.').waitFor({ state: 'hidden' });

  await chooseFromMenu(page, 'Move to trash');
  await page.getByText('This idea is in the trash').waitFor();
  await link(page, 'Ideas').click();
  await choice(page, 'Trash').click();
  await button(cardsOf(page), 'Restore').click();
  await page.getByText('No idea is in the trash').waitFor();
  expect(await topic.list()).toMatchObject([{ title: MARKUP, comment_count: 1 }]);
});

test('a leaderboard whose budget ran out is marked as partial, also in Chinese', async () => {
  const member = await lab.addUser({ language: 'zh' });
  const topic = await newTopic(member, [], 'zh');
  await topic.addMany(4);
  await topic.tournament({ budget_tokens: 1000 });
  const page = await open(`/t/${topic.id}/leaderboard`, { as: member });
  await page.getByRole('group', { name: '这份排名不完整' }).waitFor();
  await review(page, 'partial-zh');
});
