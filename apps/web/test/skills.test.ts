import { describe, expect, test } from 'vitest';
import { hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';

describe.skipIf(!hasChromium)('a skill', () => {
  const { lab, open } = useApp();

  test('is written step by step, with errors at their fields, and run with variables and a budget', async () => {
    const author = await lab.addUser();
    await author.api('POST /projects', { body: { name: 'Reading group' } });
    const page = await open('/skills/new', { as: author });
    const save = page.getByRole('button', { name: 'Save', exact: true });
    await page.getByLabel('Name', { exact: true }).fill('Summarise');
    await page.getByLabel('Title').fill('Keep it');
    await page.getByLabel('What it does').selectOption('Save a text');
    await page.getByLabel('Save as').fill('{report}');
    await page.getByLabel('Text', { exact: true }).fill('Summary: {summary}');
    await page.getByRole('button', { name: 'Add a step' }).click();
    await page.getByLabel('Title').fill(MARKUP);
    await page.getByLabel('Save the reply as').fill('summary');
    await page.getByRole('button', { name: 'Move up' }).click();

    await save.click();
    await page.getByText('Fill this in.').waitFor();
    await page.keyboard.type('Summarise {paper.v1} for {goal}');
    await save.click();
    await page.getByText('must have no braces').waitFor();
    expect(await page.locator(':focus').inputValue()).toBe('{report}');
    await review(page, 'workflow-editor');
    await page.getByLabel('Save as').fill('report.md');
    await save.click();
    await page.getByRole('heading', { name: 'Summarise' }).waitFor();
    await page.getByText(MARKUP).waitFor();

    lab.model.answerNext('It is short.');
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByLabel('Goal').fill('the seminar');
    await page.getByLabel('Paper v1').fill('this abstract');
    await page.getByLabel('Budget in tokens').fill('20000');
    await review(page, 'run-workflow');
    await page.getByRole('button', { name: 'Start' }).click();
    await page.waitForURL('**/tasks/*');
    const params = { id: page.url().split('/').at(-1)! };
    await expect
      .poll(() => author.api('GET /voyages/:id', { params }))
      .toMatchObject({
        status: 'done',
        budget: { max_tokens: 20_000 },
        artifacts: { 'report.md': 'Summary: It is short.' },
      });
    expect(lab.model.calls[0]!.prompt).toContain('Summarise this abstract for the seminar');
  });

  test('starts as a copy of a built-in one, and takes checks, a gate and a wait', async () => {
    const author = await lab.addUser();
    const page = await open('/skills?q=rebuttal', { as: author });
    await page.getByRole('link', { name: 'Rebuttal draft' }).click();
    await page.getByRole('link', { name: 'Make a copy' }).click();
    await page.getByRole('button', { name: /^1 / }).click();
    await page.getByLabel('Wait for approval').check();
    await page.getByText('Checks and failure handling').click();
    await page.getByRole('button', { name: 'Add a check' }).click();
    await page.getByRole('menuitem', { name: 'A model judges' }).click();
    await page.getByLabel('Attempts').fill('3');
    await page.getByRole('button', { name: /^2 / }).click();
    await page.getByLabel('What it does').selectOption('Wait');
    await page.getByLabel('Seconds').pressSequentially('0.5');

    await page.keyboard.press('Enter');
    await page.getByText('Fill this in.').waitFor();
    await page.keyboard.type('No point is missed.');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByRole('heading', { name: 'Rebuttal draft (copy)' }).waitFor();
    const { steps } = await author.api('GET /skills/:id', { params: { id: page.url().split('/').at(-1)! } });
    expect(steps![0]).toMatchObject({
      requires_gate: 'approval',
      acceptance: { checks: [{ kind: 'llm_rubric', rubric: 'No point is missed.' }] },
      budget: { max_attempts: 3 },
    });
    expect(steps![1]!.params).toEqual({ seconds: 0.5 });
  });

  test('keeps what the editor does not offer, and makes no version of an untouched workflow', async () => {
    const checks = [{ kind: 'metric', name: 'accuracy', op: '>=', value: 0.8 } as const];
    const steps = [
      {
        title: 'Ask',
        action: 'llm.complete',
        params: { prompt: 'Hello' },
        acceptance: { text: 'Polite', checks },
        requires_gate: 'compute_budget',
      },
      { title: 'Rest', action: 'sleep', params: { seconds: 0.5 }, budget: { max_attempts: 3 }, wrapup: true },
    ];
    const { id } = await lab.admin.api('POST /skills', { body: { kind: 'workflow', name: 'From a script', steps } });
    const page = await open(`/skills/${id}/edit`);
    await page.getByLabel('Name', { exact: true }).fill('Renamed');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Renamed' }).waitFor();
    expect(await lab.admin.api('GET /skills/:id', { params: { id } })).toMatchObject({ version: 1, steps });
  });

  test('loses nobody’s text to a stray click or a second editor, and is enabled in a topic', async () => {
    const author = await lab.addUser();
    const topic = await author.api('POST /projects', { body: { name: 'Reading group' } });
    const { id } = await author.api('POST /skills', {
      body: { kind: 'guidance', name: 'Sources', body: 'First text' },
    });
    const page = await open(`/skills/${id}/edit`, { as: author });
    await page.getByLabel('Text', { exact: true }).fill(MARKUP);
    await page.getByRole('link', { name: 'Inbox' }).click();
    await page.getByRole('button', { name: 'Keep editing' }).click();

    await author.api('PATCH /skills/:id', { params: { id }, body: { body: 'From another tab' } });
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByRole('button', { name: 'Save mine anyway' }).waitFor();
    expect(await page.getByText('make your change again').count()).toBe(0);
    await page.getByRole('button', { name: 'Save mine anyway' }).click();
    await page.getByText('Personal · Version 3').waitFor();
    await page.getByText(MARKUP).waitFor();

    await page.getByLabel('Version', { exact: true }).selectOption('2');
    await page.getByText('From another tab').waitFor();
    await review(page, 'earlier-version');
    await page.getByRole('button', { name: 'Restore this version' }).click();
    await page.getByText('Personal · Version 4').waitFor();

    await page.goto(`/t/${topic.id}/skills`);
    await page.getByRole('switch', { name: 'Enable Sources in this topic' }).press('Space');
    await page.getByRole('switch', { checked: true }).waitFor();
    await expect
      .poll(() => author.api('GET /skills', { query: { project_id: topic.id, enabled: true } }))
      .toMatchObject({ items: [{ id, version: 4 }] });
  });
});
