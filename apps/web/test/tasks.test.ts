import { range } from 'es-toolkit';
import { beforeEach, describe, expect, test } from 'vitest';
import { sql } from '#db';
import { firstAdminLink } from '#lab';
import { hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';
import { addResearcher, button, pressAndConfirm, reaches, terminal } from './task-helpers.ts';

const ask = (title: string, prompt = title) => ({ title, action: 'llm.complete', params: { prompt, artifact: title } });

describe.skipIf(!hasChromium)('tasks in the browser', () => {
  const { lab, open } = useApp();
  beforeEach(() => lab.model.reset());

  test("go from the first admin's link through the demo's approval to done", async () => {
    await lab.db.execute(sql`update users set role = 'member'`);
    const page = await open((await firstAdminLink(lab.db, lab.config))!, { as: null });
    await page.getByLabel('Name').fill('First admin');
    await page.getByLabel('Email').fill('first@example.org');
    await page.getByLabel(/^Password/).fill('a long enough password');
    await button(page, 'Create account').click();

    await button(page, 'Run a demo task').first().click();
    await button(page, 'Start').click();
    await reaches(page, 'Needs approval');
    await page.getByRole('link', { name: 'Inbox 1 waiting' }).waitFor();
    await review(page, 'task-gate');
    await page.getByLabel('Comment').fill('Go ahead');
    await button(page, 'Approve').click();

    await reaches(page, 'Done');
    await terminal(page).getByText('First admin approved "Write the report": Go ahead').waitFor();
    await page.getByRole('link', { name: 'Inbox', exact: true }).waitFor();
    await button(page, 'See the results').click();
    await page.getByRole('article', { name: 'demo-report.md' }).getByRole('heading', { name: 'Analysis' }).waitFor();
  });

  test('are rejected from the inbox, which announces them and empties', async () => {
    const me = await addResearcher(lab);
    const page = await open('/inbox', { as: me });
    await page.getByText('Nothing waits for you').waitFor();
    // A browser without a screen shows no notifications, so this records them.
    await page.evaluate(`window.announced = []; window.Notification = class {
      static permission = 'granted';
      static requestPermission = async () => 'granted';
      constructor(title, { body }) { announced.push(title + ': ' + body); }
    }`);
    const isWatching = page.waitForResponse(/inbox\?limit=10/);
    await page.getByRole('switch', { name: 'Browser notifications' }).press('Space');
    await isWatching;

    const { id } = await me.startDemo('Survey sparse attention');
    await page.getByRole('link', { name: 'Survey sparse attention' }).waitFor();
    await expect
      .poll(() => page.evaluate('announced'))
      .toEqual([expect.stringContaining('Your approval is needed: Survey sparse attention')]);
    await review(page, 'inbox');
    await page.getByLabel('Comment').fill('Too broad');
    await pressAndConfirm(page, 'Reject');
    await page.getByText('Nothing waits for you').waitFor();

    await page.goto(`/tasks/${id}`);
    await page.getByRole('group', { name: 'This task failed' }).getByText('Too broad').waitFor();
  });

  test('take a suggestion and an answer in the conversation, and the next call reads both', async () => {
    const me = await addResearcher(lab);
    lab.model.answerNext({ text: ' ' });
    const { id } = await me.startWorkflow('Draft', [
      { ...ask('Outline'), on_failure: 'fail', budget: { max_attempts: 1 } },
    ]);
    const page = await open(`/tasks/${id}?tab=conversation`, { as: me });
    await page.getByRole('group', { name: 'A step failed' }).getByText('empty reply').waitFor();

    await page.getByLabel('Suggest something').fill('Keep it to five points');
    await page.getByLabel('Suggest something').press('ControlOrMeta+Enter');
    await page.getByRole('article').getByText('Keep it to five points').waitFor();
    await review(page, 'task-ask');
    await page.getByLabel('Guidance').fill('Begin with the method');
    await button(page, 'Retry the step').click();

    await reaches(page, 'Done');
    await page.getByRole('article').getByText('Begin with the method').waitFor();
    expect(lab.model.calls.at(-1)!.prompt).toMatch(/Keep it to five points.*Begin with the method/s);
  });

  test('get more budget, and are forked with a changed step, run again and deleted', async () => {
    const me = await addResearcher(lab);
    const { id } = await me.startWorkflow('Draft', [ask('Outline'), ask('Abstract')], 1);
    const page = await open(`/tasks/${id}`, { as: me });
    await page.getByRole('textbox', { name: 'Tokens to add' }).fill('50000');
    await button(page, 'Add budget').click();
    await reaches(page, 'Done');
    await page.getByText('of 50K').waitFor();

    lab.model.reset();
    await button(page, /Abstract/).click();
    await button(page, 'Fork from here').click();
    await page.getByRole('textbox', { name: 'Prompt' }).fill('A shorter abstract');
    await button(page, 'Start the fork').click();
    await button(page, /Outline.*Reused/).waitFor();
    await reaches(page, 'Done');
    expect(lab.model.calls.map(({ prompt }) => prompt)).toEqual([expect.stringContaining('A shorter abstract')]);

    await button(page, /More actions/).click();
    await page.getByRole('menuitem', { name: 'Delete task' }).click();
    await button(page.getByRole('dialog'), 'Delete task').click();
    await page.waitForURL('/lab');
    const rows = page.getByRole('link', { name: /Draft/ });
    await expect.poll(() => rows.count()).toBe(1);

    await rows.click();
    await pressAndConfirm(page, 'Run again');
    await page.waitForURL(({ pathname }) => !pathname.includes(id));
    expect((await me.api('GET /voyages')).items).toHaveLength(2);
  });

  test('that ran out of budget are completed by a fork with more', async () => {
    const me = await addResearcher(lab);
    const nap = { title: 'Wait', action: 'sleep', params: { seconds: 0 } };
    const { id } = await me.startWorkflow('Draft', [nap, ask('Outline'), { ...nap, wrapup: true }], 1);
    const page = await open(`/voyages/${id}`, { as: me });
    await page.getByText('Partly done: the budget ran out').waitFor();
    await button(page, /More actions/).click();
    await page.getByRole('menuitem', { name: /Fork/ }).click();
    await page.getByLabel('Token budget').fill('50000');
    await review(page, 'fork');
    await button(page, 'Start the fork').click();
    await page.getByText('of 50K').waitFor();
    await reaches(page, 'Done');
    expect(lab.model.calls.at(-1)!.prompt).toContain('Outline');
  });

  test('stream a model call, and are cancelled in the middle of it', async () => {
    const me = await addResearcher(lab);
    const watching = Promise.withResolvers<void>();
    lab.model.script(() => watching.promise.then(() => ({ text: 'The first words of a reply', then_fault: 'stall' })));
    const { id } = await me.startDemo('Never ends');
    const page = await open(`/tasks/${id}`, { as: me });
    const arriving = terminal(page).locator('[data-open]');
    await arriving.waitFor();
    watching.resolve();
    await arriving.getByText('The first words of a reply').waitFor();
    await pressAndConfirm(page, 'Cancel task');
    await reaches(page, 'Cancelled');
    await lab.model.until(([call]) => call?.state === 'aborted');
    await button(page, 'Run again').waitFor();
  });

  test('say why arXiv paused a build, and go on from that step after Retry', async () => {
    const me = await addResearcher(lab);
    const definition = {
      statement: 'Tool use by language model agents',
      categories: ['cs.AI'],
      keywords: ['tool use'],
    };
    const library = await me.api('POST /libraries', { body: { name: 'Agents', definition } });
    lab.sources.rule({ source: 'arxiv_api', reply: { status: 403 } });
    const { id } = await me.api('POST /libraries/:id/ingest/run', {
      params: { id: library.id },
      body: { mode: 'bootstrap', knobs: { max_papers: 3, compile_top_n: 1, snowball_depth: 0 } },
    });
    const page = await open(`/tasks/${id}`, { as: me });
    await page.getByRole('group', { name: 'Paused by an error' }).getByText(/arXiv/).waitFor();

    lab.sources.heal();
    await button(page, 'Retry').click();
    await reaches(page, 'Done');
    expect(await page.getByRole('link', { name: 'Open the library' }).getAttribute('href')).toContain(library.id);
  });

  test('arrive and change in the list, filtered by the address, and never for someone else', async () => {
    const [me, other] = [await addResearcher(lab), await addResearcher(lab)];
    const [page, otherPage] = [await open('/lab?status=waiting', { as: me }), await open('/lab', { as: other })];
    await page.getByText('No task matches').waitFor();
    const { id } = await me.startDemo('Probe position bias');
    await me.startDemo('Compare tokenisers');
    const rows = page.getByRole('main').getByRole('link', { name: /Needs approval/ });
    await expect.poll(() => rows.count()).toBe(2);
    await review(page, 'lab');

    await page.getByLabel('Search tasks').fill('position');
    await page.waitForURL('/lab?status=waiting&task_q=position');
    await expect.poll(() => rows.allTextContents()).toEqual([expect.stringContaining('Probe position bias')]);
    await me.api('POST /voyages/:id/cancel', { params: { id } });
    await page.getByText('No task matches').waitFor();

    await other.startDemo('Their own task');
    await otherPage.getByText('Their own task').waitFor();
    expect(await otherPage.getByRole('main').textContent()).not.toMatch(/position|tokenisers/);
    await otherPage.goto(`/tasks/${id}`);
    await otherPage.getByText('There is nothing here').waitFor();
  });

  test("are grouped, with a group's older ones a click away, and show a changed plan on request", async () => {
    const me = await addResearcher(lab);
    const edit = { reason: 'A smaller prompt may work.', decision: 'edit', add_nodes: [ask('Second try')] };
    lab.model.answerNext(' ', { json: edit });
    await me.startWorkflow('The oldest', [{ ...ask('First try'), budget: { max_attempts: 1 } }]);
    for (const place of range(5))
      await me.startWorkflow(`Newer ${place}`, [{ title: 'Wait', action: 'sleep', params: { seconds: 0 } }]);
    const page = await open('/lab', { as: me });
    await page.getByRole('heading', { name: 'Long context' }).waitFor();
    await page.getByText('The oldest').waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Show all' }).click();
    await page.getByText('The oldest').click();

    await page.getByRole('region', { name: 'Changes to the plan' }).getByText(edit.reason).waitFor();
    expect(await button(page, /First try/).count()).toBe(0);
    await page.getByRole('switch', { name: 'Show 1 dropped step' }).click();
    await button(page, /Dropped from the plan.*First try/).waitFor();
  });

  test("show markup in a goal, a step's title and a model's output as text", async () => {
    const me = await addResearcher(lab);
    lab.model.answerNext(
      `${MARKUP} ![a chart](https://example.invalid/x.png) [a link](javascript:void(0)) $x^2$ from $5 to $10`,
    );
    const { id } = await me.startWorkflow(MARKUP, [{ ...ask('notes'), title: MARKUP }]);
    const page = await open(`/tasks/${id}`, { as: me });
    await reaches(page, 'Done');
    await button(page, /bold/).click();
    await terminal(page).getByText(`${MARKUP} ![a chart]`).waitFor();
    await page.getByRole('tab', { name: 'Results' }).click();
    await page.locator('.katex').waitFor();

    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
    expect(await page.getByRole('article', { name: 'notes' }).textContent()).toContain(`${MARKUP} a chart a link`);
    expect(await page.locator('.katex').count()).toBe(1);
    expect(await page.locator('main :is(img, b, a[href^=javascript])').count()).toBe(0);
    await review(page, 'task-results');
  });
});
