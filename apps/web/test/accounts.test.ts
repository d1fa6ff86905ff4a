import { describe, expect, test } from 'vitest';
import { createClient } from '#contract';
import { sql } from '#db';
import { firstAdminLink } from '#lab';
import { hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';

const PASSWORD = 'a long enough password';

describe.skipIf(!hasChromium)('a new lab', () => {
  const { lab, open } = useApp({ model: false, worker: false });

  test('leads from the printed link through the checklist to a working model', async () => {
    await lab.db.execute(sql`delete from users`);
    const page = await open('/', { as: null });
    await page.getByRole('heading', { name: 'Nobody has an account yet' }).waitFor();

    await page.goto((await firstAdminLink(lab.db, lab.config))!);
    await page.getByLabel('Name').fill('First Admin');
    await page.getByLabel('Email').fill('first@example.org');
    await page.getByLabel('Password').fill('too short');
    await page.keyboard.press('Enter');
    await page.getByText('Use at least 10 characters.').waitFor();
    await review(page, 'join');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');

    const checklist = page.getByRole('region', { name: 'Set up your lab' });
    await checklist.getByText('0 of 5 done').waitFor();
    await review(page, 'checklist');
    await checklist.getByRole('link', { name: 'Connect' }).click();
    await page.getByRole('button', { name: 'Add provider' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name').fill('Own server');
    await dialog.getByLabel('Address').fill('own-server/v1');
    await page.keyboard.press('Enter');
    await dialog.getByText('must be an address such as').waitFor();
    await dialog.getByLabel('Address').fill(lab.model.url);
    await page.keyboard.press('Enter');

    await dialog.getByLabel('Model', { exact: true }).fill('small-model');
    lab.model.answerNext({ status: 404, body: { error: { message: `No such model ${MARKUP}` } } });
    await dialog.getByRole('button', { name: 'Test connection' }).click();
    await dialog.getByRole('status').getByText(MARKUP).waitFor();
    await dialog.getByRole('button', { name: 'Test connection' }).click();
    await dialog.getByLabel('Input price').pressSequentially('0.05');
    await dialog.getByText('It works').waitFor();
    await review(page, 'route-dialog');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await page.getByText('small-model · Own server · 64K context · $0.05 a million').waitFor();

    await page.getByRole('link', { name: 'Tasks' }).click();
    await checklist.getByText('1 of 5 done').waitFor();
    await checklist.getByRole('button', { name: 'Run a demo task' }).click();
    await dialog.getByLabel('Topic').waitFor();
    await dialog.getByRole('button', { name: 'Start' }).click();
    await page.waitForURL('**/tasks/*');
    await page.goBack();
    await checklist.getByText('2 of 5 done').waitFor();
    await checklist.getByRole('button', { name: 'Hide' }).click();
    await checklist.waitFor({ state: 'hidden' });
  });
});

describe.skipIf(!hasChromium)('an account', () => {
  const { lab, open } = useApp({ worker: false });

  test('signs in, and goes on only to a page of this site', async () => {
    const { email, password } = await lab.addUser();
    const page = await open('/settings/tokens', { as: null });
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill('not the password');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('the password is wrong').waitFor();
    await review(page, 'sign-in');
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Access tokens' }).waitFor();

    for (const next of [`${lab.model.url}/../topics`, '/.//topics']) {
      await page.goto(`/sign-in?${new URLSearchParams({ next }).toString()}`);
      await page.getByRole('heading', { name: 'Topics' }).waitFor();
      expect(page.url()).toBe(`${lab.url}/topics`);
    }
  });

  test('is made from an invitation, which works once, in the language chosen there', async () => {
    const admin = await open('/admin');
    await admin.getByRole('button', { name: 'Invite someone' }).click();
    await admin.getByLabel('Email (optional)').fill('New@Example.org');
    await admin.keyboard.press('Enter');
    const link = await admin.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await admin.getByText('This link works only on this computer.').waitFor();

    const page = await open(link, { as: null });
    expect(await page.getByLabel('Email').inputValue()).toBe('new@example.org');
    await page.getByRole('button', { name: '简体中文' }).click();
    await page.getByLabel('姓名').fill('新成员');
    await page.getByLabel('密码').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: '任务' }).waitFor();
    const { items } = await lab.admin.api('GET /admin/users', { query: { q: 'new@' } });
    expect(items).toMatchObject([{ name: '新成员', language: 'zh', role: 'member' }]);

    await page.goto(link);
    await page.getByRole('heading', { name: '此链接已失效' }).waitFor();
  });

  test('changes its name and password', async () => {
    const member = await lab.addUser();
    const page = await open('/settings', { as: member });
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.keyboard.press('Enter');
    await page.getByRole('navigation', { name: 'Main' }).getByText(MARKUP).waitFor();

    await page.getByLabel('Current password').fill('not the password');
    await page.getByLabel('New password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByText('is not your password').waitFor();
    await review(page, 'settings');
    await page.getByLabel('Current password').fill(member.password);
    await page.keyboard.press('Enter');
    await page.getByText('Your password is changed.').waitFor();
    const body = { email: member.email, password: PASSWORD };
    expect(await createClient({ url: lab.url })('POST /auth/sign-in', { body })).toMatchObject({ name: MARKUP });
  });

  test('shows a new token once, and revokes it', async () => {
    const member = await lab.addUser();
    const page = await open('/settings/tokens', { as: member });
    await page.getByRole('button', { name: 'New token' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Nightly script');
    await page.getByLabel('Read only').check();
    await page.getByRole('button', { name: 'Create' }).click();
    const token = await page.getByLabel('Your new token').inputValue();
    const api = createClient({ url: lab.url, token });
    expect(await api('GET /me')).toMatchObject({ id: member.id });
    await expect(api('POST /projects', { body: { name: 'No' } })).rejects.toMatchObject({ status: 403 });
    await page.getByRole('button', { name: 'Done' }).click();

    const row = page.getByRole('listitem').filter({ hasText: 'Nightly script' });
    await row.getByRole('button', { name: 'Revoke' }).click();
    expect(await page.content()).not.toContain(token);
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await row.waitFor({ state: 'detached' });
    await expect(api('GET /me')).rejects.toMatchObject({ status: 401 });
  });

  test('browses the API and tries a call, with nothing loaded from elsewhere', async () => {
    const page = await open('/settings/tokens');
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.getByRole('link', { name: 'Browse the API' }).click();
    await page.getByText('me', { exact: true }).click();
    await page.getByText('My account', { exact: true }).click();
    await page.getByRole('button', { name: 'Try it out' }).click();
    await page.getByRole('button', { name: 'Execute' }).click();
    await page.getByText(`"${lab.admin.email}"`).waitFor();
    await review(page, 'api-reference');
    expect(origins).toEqual(new Set([lab.url]));
  });

  test('stores, tries and removes its own model key', async () => {
    const body = { name: 'Hosted', base_url: lab.model.url, api_key: 'the-labs-key' };
    const { id } = await lab.admin.api('POST /admin/providers', { body });
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', {
      params: { id, stage: 'default' },
      body: { model: 'large-model' },
    });
    const page = await open('/settings/keys', { as: await lab.addUser() });
    await page.getByRole('button', { name: 'Use my own key' }).click();
    await page.getByLabel('API key').fill('my-own-key');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Test' }).click();
    await page.getByText('It works').waitFor();
    expect(lab.model.calls.at(-1)!.api_key).toBe('my-own-key');

    await page.getByRole('button', { name: 'Remove' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await page.getByText('The lab’s key', { exact: true }).waitFor();
  });
});
