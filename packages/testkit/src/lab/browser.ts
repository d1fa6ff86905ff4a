import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Member } from './members.ts';
import { findProgram } from './programs.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** For `describe.skipIf(!hasChromium)`. */
export const hasChromium: boolean = !!executablePath;

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath });
}

/** A page with its own cookies, on which `goto('/lab')` opens the lab at `url`. Closing it frees all that it holds. */
export async function openPage(
  browser: Browser,
  url: string,
  { as: member, ...options }: BrowserContextOptions & { as?: Member } = {},
): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, ...options });
  if (member) {
    const data = { email: member.email, password: member.password };
    await page.request.post('/api/auth/sign-in', { data, failOnStatusCode: true });
  }
  return page;
}
