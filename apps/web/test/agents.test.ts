import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { callingTools, playAgent, scriptAgent } from '#testkit';
import { builtLibrary, newTopic, unattended } from '../../../packages/agents/test/helpers.ts';
import { MARKUP, review, useApp } from './app.ts';
import { button } from './literature.ts';

const { lab, open } = useApp();

test('an agent is started, watched, answered and continued, and its files are read and carried on', async () => {
  const { admin, model } = lab;
  const topic = await newTopic(admin, [(await builtLibrary(admin, model, 3)).id]);
  playAgent(model);
  const watched = Promise.withResolvers<undefined>();
  scriptAgent(model, 'Survey', (step) => (step === 2 ? watched.promise : undefined));
  const page = await open(`/t/${topic.id}`);
  const transcript = page.getByRole('region', { name: 'Transcript' });
  const article = (name: string) => page.getByRole('article', { name, exact: true });

  await button(page, 'Start an agent').click();
  await button(page, 'Start').click();
  await page.getByText('Write what it should do.').waitFor();
  await page.getByLabel('What should it do?').fill(`Survey our papers, and ask me first. ${MARKUP}`);
  await page.getByLabel('Steps in a turn').fill('4');
  await review(page, 'agent-start');
  await button(page, 'Start').click();

  await transcript.getByText('Read article').click();
  await transcript.getByText(/## Summary/).waitFor();
  await transcript.getByText('The model is working').waitFor();
  watched.resolve(undefined);
  await page.getByRole('group', { name: 'The task has a question.' }).getByText('only the newest?').waitFor();
  await page.getByRole('textbox', { name: 'Your answer' }).fill('Every paper.');
  await button(page, 'Continue').click();
  await transcript.getByText('Stopped: out of steps').waitFor();
  await page
    .getByRole('group', { name: /stopped before it was finished/ })
    .getByText('used its 4 steps')
    .waitFor();
  await review(page, 'agent-stopped');
  await button(page, 'Continue').click();
  await transcript.getByText('I wrote survey.md').waitFor();

  await page.getByRole('tab', { name: 'Results' }).click();
  await article('survey.md').getByRole('heading', { name: 'A stand-in survey' }).waitFor();
  expect(await article('Reply').getByRole('link').getAttribute('href')).toMatch(/^\/libraries\/.*\/papers\//);

  model.answerNext(
    callingTools(['write_file', { path: '数据/page.html', content: MARKUP }], ['no_such_tool']),
    'Added. See [P1, P99].',
  );
  await button(page, 'Carry on').click();
  await page.getByLabel('What should it do?').fill('Add a page');
  await page.keyboard.press('Control+Enter');
  await transcript.getByText('Refused').waitFor();
  await transcript.getByText('From the earlier task').waitFor();
  await transcript.getByText('Added. See [1, P99: no such paper].').waitFor();
  await page.getByRole('tab', { name: 'Results' }).click();
  await article('survey.md').getByRole('heading').waitFor();
  await review(page, 'agent-results');
  await button(page, '数据/page.html').click();
  await article('数据/page.html').getByText(MARKUP).waitFor();
  async function saved(press: Promise<void>) {
    const [download] = await Promise.all([page.waitForEvent('download'), press]);
    return [download.suggestedFilename(), await readFile(await download.path(), 'utf8')];
  }
  expect(await saved(page.getByRole('link', { name: 'Download 数据/page.html' }).click())).toEqual([
    'page.html',
    MARKUP,
  ]);
  expect((await saved(button(page, 'Download all').click()))[1]).toMatch(/^PK[^]*stand-in survey[^]*数据\/page\.html/);

  scriptAgent(model, 'Endless', () => callingTools(['list_files']));
  const script = await unattended(admin, { prompt: 'Endless', projectId: topic.id, maxSteps: 1 });
  await page.goto(`/tasks/${script.id}?tab=transcript`);
  await page.getByRole('group', { name: 'Partly done: it ran out of steps' }).waitFor();
  await expect.poll(() => transcript.getByText('Stopped: out of steps').count()).toBe(6);
});
