import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '#testkit';
import { useApp } from './app.ts';
import { addResearcher, button, reaches, type Researcher, terminal } from './task-helpers.ts';

const TALL = { width: 1360, height: 1400 };

const linesOnShow = (page: Page) => terminal(page).locator('time ~ div > span:last-child').allTextContents();

const setVisibility = (page: Page, state: DocumentVisibilityState) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

async function storedLines(me: Researcher, id: string) {
  const { items } = await me.api('GET /voyages/:id/logs', { params: { id }, query: { limit: 200 } });
  return items.map(({ message }) => message);
}

describe.skipIf(!hasChromium)('the terminal', () => {
  const { lab, open } = useApp();

  test('shows each line once over a reload and a restart of the API in mid-stream', async () => {
    const me = await addResearcher(lab);
    const names = ['first', 'second', 'third', 'fourth'];
    const turns = new Map(names.map((name) => [name, Promise.withResolvers<void>()]));
    lab.model.script(async ({ prompt }) => {
      const name = names.find((name) => prompt.includes(`the ${name} part`))!;
      await turns.get(name)!.promise;
      return { text: `Here is the ${name} part, ${'and so on, '.repeat(30)}ended.`, piece_delay_ms: 40 };
    });
    const steps = names.map((name) => ({
      title: name,
      action: 'llm.complete',
      params: { prompt: `Write the ${name} part` },
    }));
    const { id } = await me.startWorkflow('Four parts', steps);
    const page = await open(`/tasks/${id}`, { as: me, viewport: TALL });
    const arriving = terminal(page).locator('[data-open]');
    await arriving.waitFor();

    turns.get('first')!.resolve();
    await terminal(page).getByText('Here is the first part').waitFor();
    await page.reload();
    await terminal(page)
      .getByText(/first part.*ended/)
      .waitFor();

    turns.get('second')!.resolve();
    await terminal(page).getByText('Here is the second part').waitFor();
    await lab.restartApi(async () => {
      turns.get('third')!.resolve();
      await page.getByText('Connection lost').waitFor();
      await lab.model.until((calls) => calls.length === names.length);
    });
    await page.getByText('Connection lost').waitFor({ state: 'hidden' });
    turns.get('fourth')!.resolve();
    await reaches(page, 'Done');

    const stored = await storedLines(me, id);
    expect(stored.filter((line) => line.endsWith('ended.'))).toHaveLength(names.length);
    await expect.poll(() => linesOnShow(page)).toEqual(stored);
    expect(await arriving.count()).toBe(0);
  });

  test('finds a call that began before the page did, and catches up after being hidden', async () => {
    const me = await addResearcher(lab);
    lab.model.reset();
    lab.model.answerNext({ text: 'The first words', then_fault: 'stall' });
    const { id } = await me.startDemo('Never ends');
    await lab.model.until((calls) => calls.length > 0);
    const page = await open(`/tasks/${id}`, { as: me });
    await terminal(page).locator('[data-open]').waitFor();

    const hasClosedStream = page.waitForEvent('requestfailed', (request) => request.url().includes(id));
    await setVisibility(page, 'hidden');
    await hasClosedStream;
    await me.api('POST /voyages/:id/cancel', { params: { id } });
    await setVisibility(page, 'visible');
    await reaches(page, 'Cancelled');
    await expect.poll(() => linesOnShow(page)).toEqual(await storedLines(me, id));
    await terminal(page).locator('[data-open]').waitFor({ state: 'detached' });
  });

  test('follows, searches, filters by step and downloads', async () => {
    const me = await addResearcher(lab);
    const notes = Array.from({ length: 60 }, (_, place) => ({
      title: `Note (${place})`,
      action: 'artifact.write',
      params: { name: 'note', content: 'Text' },
    }));
    const { id } = await me.startWorkflow('Many notes', notes);
    const page = await open(`/tasks/${id}`, { as: me });
    await terminal(page).getByText('Done.').waitFor();
    const stored = await storedLines(me, id);
    expect((await linesOnShow(page)).length).toBeLessThan(stored.length);

    await terminal(page).press('Home');
    await page.getByRole('button', { name: 'Follow', pressed: false }).waitFor();
    await expect.poll(async () => (await linesOnShow(page))[0]).toBe(stored[0]);
    await button(page, 'Follow').click();
    await terminal(page).getByText('Done.').waitFor();

    await page.getByRole('searchbox').fill('note (7)');
    await expect.poll(() => linesOnShow(page)).toEqual(stored.filter((line) => line.includes('Note (7)')));
    expect(await terminal(page).locator('mark').first().textContent()).toBe('Note (7)');
    await page.getByRole('searchbox').clear();
    await page.getByRole('combobox', { name: 'Step' }).selectOption('Note (9)');
    await expect
      .poll(async () => (await linesOnShow(page)).join().match(/Note \(\d+\)/g))
      .toSatisfy((titles: string[] | null) => titles?.every((title) => title === 'Note (9)') ?? false);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel('Download the whole').click(),
    ]);
    expect(await text(await download.createReadStream())).toMatch(/Note \(0\).*Note \(59\)/s);
  });
});
