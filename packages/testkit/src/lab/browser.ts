import { gzipSync } from 'node:zlib';
import { sumBy } from 'es-toolkit';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Member } from './members.ts';
import { findProgram } from './programs.ts';

// The shell has no windows to draw, and takes a quarter less processor time.
const executablePath = findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');

/** For `describe.skipIf(!hasChromium)`. */
export const hasChromium: boolean = !!executablePath;

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** The gzipped size of the scripts that a page has loaded so far. */
export async function scriptKilobytes(page: Page): Promise<number> {
  const urls = await page.evaluate<string[]>(`performance.getEntriesByType('resource').map(({ name }) => name)`);
  const scripts = [...new Set(urls)].filter((url) => url.endsWith('.js'));
  const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()));
  return sumBy(bodies, (body) => gzipSync(body).length) / 1000;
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
