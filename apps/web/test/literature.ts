import type { Locator, Page } from 'playwright-core';
import { expect, vi } from 'vitest';
import type { Library, NewLibrary, Voyage } from '#contract';
import type { Member } from '#testkit';

export const rowsOf = (page: Page): Locator =>
  page.getByRole('list', { name: /^(Papers|论文)$/ }).getByRole('listitem');

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const choice = (page: Page, name: string): Locator =>
  page.getByRole('radiogroup').getByText(name, { exact: true });

export function createLibrary(
  owner: Member,
  name: string,
  {
    keywords = ['retrieval-augmented generation'],
    ...settings
  }: Omit<NewLibrary, 'name' | 'definition'> & { keywords?: string[] } = {},
): Promise<Library> {
  const definition = { statement: `Methods and benchmarks for ${keywords.join(' and ')}.`, keywords };
  return owner.api('POST /libraries', { body: { name, definition, ...settings } });
}

export async function untilStatus(member: Member, { id }: Pick<Voyage, 'id'>, status = 'done'): Promise<void> {
  const hasIt = async (): Promise<void> =>
    expect(await member.api('GET /voyages/:id', { params: { id } })).toMatchObject({ status });
  await vi.waitFor(hasIt, { timeout: 50_000, interval: 200 });
}

/** The task whose page the browser is taken to. */
export async function openedTask(page: Page): Promise<Pick<Voyage, 'id'>> {
  await page.waitForURL(/\/tasks\/[\w-]{36}/);
  return { id: new URL(page.url()).pathname.split('/').at(-1)! };
}
