import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sandboxFault } from '#experiments';
import { playExperimenter } from '#testkit';
import { zipOf } from '../../../packages/experiments/test/topic.ts';
import { MARKUP, review, useApp } from './app.ts';
import { button } from './literature.ts';

const { lab, open } = useApp();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test.skipIf(await sandboxFault())(
  'a promoted idea and our own code lead through live rounds to a report',
  { timeout: 180_000 },
  async () => {
    playExperimenter(lab.model);
    const [{ api }, member] = [lab.admin, await lab.addUser()];
    const topic = await api('POST /projects', { body: { name: 'Rings' } });
    await api('POST /projects/:id/members', { params: topic, body: { email: member.email } });
    const idea = await api('POST /projects/:id/ideas', {
      params: topic,
      body: { title: 'Bend the boundary', summary: MARKUP },
    });
    await api('POST /gates/:id/approve', { params: await api('POST /ideas/:id/promote', { params: idea }) });

    const page = await open(`/t/${topic.id}/ideas/${idea.id}`);
    await link(page, 'Start an experiment').click();
    await page.getByText('There is nowhere to run it yet').waitFor();
    await api('PUT /admin/sandbox', { body: { enabled: true } });
    await page.reload();
    const choose = async (content: Uint8Array) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'ours.zip', mimeType: 'application/zip', buffer: Buffer.from(content) });
    await choose(Buffer.from('not a zip'));
    await page.getByText('The zip is damaged').waitFor();
    await choose(await zipOf({ 'README.md': MARKUP }));
    await page.getByText(/^1 file/).waitFor();
    await page.getByLabel('Seeds').fill('2');
    await review(page, 'experiment-start');
    await button(page, 'Plan the experiment').click();

    const approval = page.getByRole('group', { name: /^Approval needed/ });
    await expect.poll(() => approval.innerText()).toMatch(/The sandbox on this server.*H1 A hidden layer.*About 18s/s);
    await review(page, 'experiment-approval');
    await member.api('PATCH /me', { body: { language: 'zh' } });
    const watcher = await open(page.url(), { as: member });
    await watcher.getByText('只有发起此任务的 Admin').waitFor();
    await review(watcher, 'experiment-watched');
    expect(await button(watcher, '批准').count()).toBe(0);
    await watcher.close();

    // The model holds the second round back, so that the first is seen while the experiment runs.
    const seen = Promise.withResolvers<undefined>();
    lab.model.script(({ schema_name }) => (schema_name === 'experiment_analysis' ? seen.promise : undefined));
    await button(page, 'Approve').click();
    await link(page, 'Metrics').click();
    const dots = (name: string) =>
      page.getByRole('figure').filter({ hasText: name }).locator('.recharts-line-dot').count();
    await expect.poll(() => dots('accuracy by step')).toBe(2 * 12);
    seen.resolve(undefined);
    await expect.poll(() => dots('The last accuracy of each round')).toBe(2 * 3);
    await page.getByText('Done', { exact: true }).waitFor();
    await review(page, 'experiment-metrics');

    await link(page, 'Rounds').click();
    await page.getByRole('link', { name: /^Round 2/ }).click();
    await expect.poll(() => page.locator('[data-mark=added]').allInnerTexts()).toEqual(['+HIDDEN_UNITS = 8\n']);
    await page.getByText('No straight line encloses the disc.').waitFor();
    await review(page, 'experiment-rounds');

    await link(page, 'Figures').click();
    await expect
      .poll(() =>
        page.evaluate(
          () =>
            [...document.querySelectorAll<HTMLImageElement>('figure img')].filter((image) => image.naturalWidth).length,
        ),
      )
      .toBe(4);
    await review(page, 'experiment-figures');
    await link(page, 'Report').click();
    await page.getByRole('cell', { name: '2 (best)' }).waitFor();
    await review(page, 'experiment-report');
    await link(page, 'Overview').click();
    await page.getByText('Round 2 on 2 new seeds').waitFor();
    await review(page, 'experiment-overview');

    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
    expect([download.suggestedFilename(), await download.failure()]).toEqual(['Bend the boundary.zip', null]);
    await link(page, 'Write a paper').click();
    await expect
      .poll(() => page.getByRole('combobox', { name: 'Experiment', exact: true }).inputValue())
      .toBe('Bend the boundary');
    await page.goBack();
    await link(page, 'Experiments').click();
    await page.getByText('3 rounds').waitFor();
    await review(page, 'experiments');
  },
);
