import { describe, expect, test } from 'vitest';
import { hasChromium, scriptKilobytes } from '#testkit';
import { PHONE, review, useApp } from './app.ts';

describe.skipIf(!hasChromium)('the frame', () => {
  const { lab, open } = useApp({ worker: false });

  test('sends a stranger to sign in, remembering where they were going', async () => {
    const page = await open('/lab?status=waiting', { as: null });
    await page.waitForURL('**/sign-in?*');
    expect(new URL(page.url()).searchParams.get('next')).toBe('/lab?status=waiting');
  });

  test("loads at most 250 KB of script for an admin's first page", async () => {
    const page = await open('/');
    await page.getByText('Set up your lab').waitFor();
    await page.getByText('No tasks yet').waitFor();
    expect(await scriptKilobytes(page)).toSatisfy((size: number) => size > 100 && size <= 250);
  });

  test('keeps the chosen language and appearance over a reload', async () => {
    const page = await open('/no-such-page', { as: await lab.addUser() });
    await page.getByText('There is nothing here').waitFor();
    await page.getByRole('button', { name: 'Account' }).click();
    await review(page, 'account-menu');
    await page.getByText('Dark').click();
    await page.getByText('简体中文').click();
    await page.getByText('这里没有内容').waitFor();

    await page.reload();
    await page.getByText('这里没有内容').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    expect(await page.locator('html').getAttribute('data-mantine-color-scheme')).toBe('dark');
  });

  test('can be navigated by keyboard on a phone', async () => {
    const page = await open('/no-such-page', { viewport: PHONE });
    await page.getByRole('button', { name: 'Open the menu' }).press('Enter');
    const menu = page.getByRole('dialog', { name: 'Main' });
    await menu.getByRole('link', { name: 'Tasks' }).waitFor();
    await review(page, 'phone-menu');
    await menu.getByRole('link', { name: 'Tasks' }).press('Enter');
    await menu.waitFor({ state: 'hidden' });
    expect(await page.title()).toBe('Tasks · Astrolabe');
  });
});
