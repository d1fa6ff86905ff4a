import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';

async function choose(page: Page, { name }: { name: string }, action: string): Promise<void> {
  await page.getByRole('button', { name: `More actions: ${name}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

describe.skipIf(!hasChromium)('an admin', () => {
  const { lab, open } = useApp({ worker: false });

  test('ends a person’s session, token and open stream by deactivating them', async () => {
    const member = await lab.addUser({ name: MARKUP });
    const theirs = await open('/admin/people', { as: member });
    await theirs.getByText('This is for admins').waitFor();
    const stream = await member.api('GET /events');

    const page = await open('/admin/people');
    await choose(page, member, 'Deactivate');
    await page.getByRole('dialog').getByRole('button', { name: 'Deactivate' }).click();
    await page.getByText('Deactivated', { exact: true }).waitFor();
    await review(page, 'people');

    await stream.text();
    await theirs.getByRole('heading', { name: 'Sign in' }).waitFor();
    expect((await theirs.request.get('/api/me')).status()).toBe(401);
    await expect(member.api('GET /me')).rejects.toMatchObject({ status: 401 });
  });

  test('changes roles and budgets, and lets someone set a new password', async () => {
    const member = await lab.addUser();
    const { id } = await member.api('POST /libraries', {
      body: { name: 'Costly', definition: { statement: 'All of it' } },
    });
    const page = await open('/admin/people');
    await choose(page, member, 'Make admin');
    await page.getByRole('dialog').getByRole('button', { name: 'Make admin' }).click();
    await choose(page, member, 'Change budget');
    await page.getByLabel('Tokens a month').fill('2,500,000');
    await page.keyboard.press('Enter');
    await page.getByText('0 of 2.5M tokens').waitFor();
    expect(await member.api('GET /me')).toMatchObject({ role: 'admin', monthly_budget: 2_500_000 });

    await choose(page, member, 'Make a password link');
    const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await page.goto('/admin/budgets?of=libraries');
    await page.getByRole('button', { name: 'Change' }).click();
    await page.getByLabel('Tokens a month').fill('0');
    await page.keyboard.press('Enter');
    await page.getByText('0 of 0 tokens').waitFor();
    expect(await member.api('GET /libraries/:id', { params: { id } })).toMatchObject({ monthly_budget: 0 });

    await page.goto(link);
    await page.getByLabel('Password').fill('a forgotten one no more');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: member.name }).waitFor();
  });

  test('edits a provider without losing its key, and deletes it with its route', async () => {
    const body = { name: 'Hosted', base_url: lab.model.url, api_key: 'the-labs-key' };
    const { id } = await lab.admin.api('POST /admin/providers', { body });
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', {
      params: { id, stage: 'relevance' },
      body: { model: 'small-model' },
    });
    const page = await open('/admin/models');
    await choose(page, body, 'Edit');
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.keyboard.press('Enter');
    const route = page.getByRole('listitem').filter({ hasText: `small-model · ${MARKUP}` });
    await route.getByRole('button', { name: 'Test' }).click();
    await route.getByText('It works').waitFor();
    expect(lab.model.calls.at(-1)).toMatchObject({ api_key: 'the-labs-key', request: { model: 'small-model' } });

    await choose(page, { name: MARKUP }, 'Delete');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await page.getByText('No provider yet').waitFor();
    await route.waitFor({ state: 'detached' });
  });

  test('is told when no worker runs, and then sees what each person’s tasks used', async () => {
    const steps = [{ title: 'Ask', action: 'llm.complete', params: { prompt: 'Hello' } }];
    const { id } = await lab.admin.api('POST /skills', {
      body: { kind: 'workflow', name: 'Greet', visibility: 'public', steps },
    });
    const people = [await lab.addUser({ name: 'Ada' }), await lab.addUser({ name: 'Bo' })];
    for (const { api, name } of people) {
      const topic = await api('POST /projects', { body: { name: `Topic of ${name}` } });
      await api('POST /skills/:id/run', { params: { id }, body: { project_id: topic.id } });
    }
    lab.model.script(() => ({ text: 'Hello', usage: { prompt_tokens: 1000, completion_tokens: 200 } }));
    const page = await open('/admin/workers');
    await page.getByText('No worker is running').waitFor();
    expect(await page.locator('dt:text("Queued") + dd').textContent()).toMatch(/^2/);
    await lab.startWorker();
    await expect.poll(async () => (await lab.admin.api('GET /admin/usage')).total.total_tokens).toBe(2400);
    await page.reload();
    await page.getByText('of 50 slots in use').waitFor();

    await page.getByRole('link', { name: 'Usage' }).click();
    await page.getByText('2K read, 400 written').waitFor();
    await page.getByRole('application').waitFor();
    await review(page, 'usage');
    await page.getByRole('button', { name: 'Ada', exact: true }).click();
    await page.getByText('1K read, 200 written').waitFor();
    expect(await page.getByRole('region', { name: 'By topic' }).getByRole('button').allTextContents()).toEqual([
      'Topic of Ada',
    ]);

    const theirs = await open('/settings/usage', { as: people[1]! });
    await theirs.getByText('1.2K of 50M tokens').waitFor();
  });
});
