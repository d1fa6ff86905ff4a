import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { type Lab, type LabOptions, launchChromium, type Member, openPage, useLab } from '#testkit';

export const DESKTOP = { width: 1360, height: 860 };
export const PHONE = { width: 390, height: 800 };

/** Runs a script if it is ever treated as HTML, which fails the test. */
export const MARKUP = '<img src=x onerror="throw 1"><b>bold</b>';

export interface App {
  lab: Lab;
  /** Signed in as the admin unless told otherwise; `as: null` is a stranger. */
  open: (path: string, options?: BrowserContextOptions & { as?: Member | null }) => Promise<Page>;
}

/** A lab and a browser for one file. A page closes with its test, which fails if the page threw or broke the CSP. */
export function useApp(options?: LabOptions): App {
  const lab = useLab(options);
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  const open: App['open'] = async (path, { as = lab.admin, ...context } = {}) => {
    const page = await openPage(browser, lab.url, {
      as: as ?? undefined,
      viewport: DESKTOP,
      reducedMotion: 'reduce',
      ...context,
    });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isFault = message.type() === 'error' && !message.text().startsWith('Failed to load resource');
      if (isFault) faults.push(message.text());
    });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    await page.goto(path);
    return page;
  };
  return { lab, open };
}

async function expectAccessible(page: Page): Promise<void> {
  // Text that is still fading in would fail the contrast check.
  await page.waitForFunction(() => !document.getAnimations().some((animation) => animation instanceof CSSTransition));
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
}

/**
 * Expects no serious accessibility violation, and no sideways scrolling on a phone. Where ASTROLABE_SCREENSHOTS names
 * a folder, it also checks the dark scheme and saves what the page looks like.
 */
export async function review(page: Page, name: string): Promise<void> {
  const folder = process.env.ASTROLABE_SCREENSHOTS;
  const save = async (variant: string): Promise<unknown> =>
    folder && page.screenshot({ path: join(folder, `${name}-${variant}.png`), fullPage: true });

  await save('light');
  await expectAccessible(page);
  if (folder) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator('html[data-mantine-color-scheme=dark]').waitFor();
    await save('dark');
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'light' });
  }
  const viewport = page.viewportSize()!;
  await page.setViewportSize(PHONE);
  await save('phone');
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { timeout: 5000 })
    .toBeLessThanOrEqual(PHONE.width);
  await page.setViewportSize(viewport);
}
