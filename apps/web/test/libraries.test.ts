import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium, playLibrarian, makePdf } from '#testkit';
import { review, useApp } from './app.ts';
import { button, choice, createLibrary, openedTask, rowsOf, untilStatus } from './literature.ts';

const BIBLIOGRAPHY = `@article{perez2020, title = {Sorting in $O(n)$ Time}, author = {P{\\'e}rez, Ana and Li, Bo}, year = 2020}
@article{again, title = {Sorting in $O(n)$ Time}, author = {P{\\'e}rez, Ana and Li, Bo}, year = 2020}
@article{untitled, author = {Li, Bo}, year = 2021}
`;

/** Drags files in from outside the browser, and lets go in the middle of the page. */
async function drop(page: Page, contents: Record<string, string | Buffer>): Promise<void> {
  const folder = await mkdtempDisposable(join(tmpdir(), 'astrolabe-drop-'));
  onTestFinished(() => folder.remove());
  for (const [name, content] of Object.entries(contents)) await writeFile(join(folder.path, name), content);
  const files = Object.keys(contents).map((name) => join(folder.path, name));
  const browser = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop'): Promise<unknown> =>
    browser.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await drag('dragOver');
  await page.locator('.mantine-DropzoneFullScreen-fullScreen[style*="opacity: 1"]').waitFor();
  await drag('dragOver');
  await drag('dragOver');
  await drag('drop');
}

describe.skipIf(!hasChromium)('libraries', () => {
  const { lab, open } = useApp();
  beforeAll(() => playLibrarian(lab.model));
  afterEach(() => lab.sources.heal());

  test('a definition is tried on arXiv before it is saved, and a faulty category is named', async () => {
    const topic = await lab.admin.api('POST /projects', { body: { name: 'Agents' } });
    const page = await open(`/libraries/new?project_id=${topic.id}`);
    await page.getByLabel('Name').fill('Tool use');
    await page.getByLabel('Statement').fill('How language model agents use tools.');
    await page.getByRole('combobox', { name: 'Keywords' }).fill('tool use');
    await button(page, 'Show the preview').click();
    await page.getByText('12 papers of the last 6 months match').waitFor();
    await review(page, 'new-library');

    const categories = page.getByRole('combobox', { name: 'arXiv categories' });
    await categories.fill('robots 2');
    await button(page, 'Create library').click();
    await page.getByText('“robots 2”: This must be an arXiv category such as cs.CL.').waitFor();
    await categories.press('Backspace');
    await categories.press('Escape');
    await button(page, 'Create library').click();
    await page.getByText('No papers yet').waitFor();
    await expect
      .poll(() => lab.admin.api('GET /projects/:id', { params: { id: topic.id } }))
      .toMatchObject({ libraries: [{ name: 'Tool use' }] });
  });

  test('an unreachable arXiv offers import, pauses the build with its reason, and Retry goes on', async () => {
    const library = await createLibrary(lab.admin, 'Offline', { visibility: 'public' });
    lab.sources.rule({ source: 'arxiv_api', reply: 'drop' });
    const page = await open(`/libraries/${library.id}`);
    await button(page, 'Build').click();
    await page.getByText('No preview from arXiv').waitFor();
    await review(page, 'preview-offline');
    await button(page.getByRole('dialog'), 'Import files').click();
    await page.getByText('Drop files here').waitFor();
    await page.keyboard.press('Escape');

    await button(page, 'Build').click();
    await page.getByLabel('Papers to consider').fill('5');
    await page.getByLabel('Papers to read in full').fill('1');
    await page.getByLabel('Rounds of citations').fill('0');
    await button(page, 'Start the build').click();
    const task = await openedTask(page);
    await untilStatus(lab.admin, task, 'paused_error');
    await page.goBack();
    const banner = page.getByRole('region', { name: 'Work on this library' });
    await banner.getByText(/arXiv.*reach|reach.*arXiv/).waitFor();
    await review(page, 'library-paused');

    const reader = await open(`/libraries/${library.id}`, { as: await lab.addUser() });
    await reader.getByText('The build is paused').waitFor();
    expect(await reader.locator('a[href^="/tasks/"]').count()).toBe(0);
    expect(await reader.getByRole('main').getByRole('button').count()).toBe(0);

    lab.sources.heal();
    await button(banner, 'Retry').click();
    await untilStatus(lab.admin, task);
    await choice(page, 'In the library 5').waitFor();
    await button(page, 'Update').waitFor();
    await expect.poll(() => rowsOf(reader).count()).toBe(5);
  });

  test('dropped files are imported, with the line and cause of what is unreadable, and can be exported', async () => {
    const library = await createLibrary(lab.admin, 'Reading group');
    const page = await open(`/libraries/${library.id}`);
    await page.getByText('No papers yet').waitFor();
    const pdf = await makePdf({
      title: 'Notes on Heaps and Their Uses',
      sections: [{ heading: 'Heaps', paragraphs: ['A heap keeps its least item on top. '.repeat(30)] }],
    });
    await drop(page, { 'refs.bib': BIBLIOGRAPHY, 'notes.pdf': pdf });

    await page.getByRole('heading', { name: 'Import of 2 files.zip' }).waitFor();
    for (const count of ['Added 2', 'Already present 1', 'Unreadable 1']) await choice(page, count).waitFor();
    await page.getByRole('status').getByText('Done').waitFor();
    await review(page, 'import-result');
    await choice(page, 'Unreadable 1').click();
    await expect
      .poll(() => rowsOf(page).allTextContents())
      .toEqual([expect.stringMatching(/refs\.bib, line 3.*title/)]);

    await page.getByRole('link', { name: 'Go to the papers' }).click();
    await rowsOf(page).getByText('Ana Pérez, Bo Li · 2020').waitFor();
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'BibTeX' }).click(),
    ]);
    expect(await text(await download.createReadStream())).toContain('{perez2020,');
  });

  test('a file that is no bibliography is refused in the dialog, which stays open for another', async () => {
    const library = await createLibrary(lab.admin, 'Refusals');
    const page = await open(`/libraries/${library.id}?dialog=import`);
    await page
      .getByLabel('Files to import')
      .setInputFiles({ name: 'cut.zip', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04 cut off') });
    await page.getByRole('alert').getByText('Nothing was imported').waitFor();
    await review(page, 'import-refused');
  });

  test('settings are saved, curators added, and the library moved to the trash', async () => {
    const [owner, colleague] = [await lab.addUser(), await lab.addUser({ name: 'Second Reader' })];
    const library = await createLibrary(owner, 'To change');
    const params = { id: library.id };
    const page = await open(`/libraries/${library.id}/settings`, { as: owner });
    const upkeep = page.getByRole('region', { name: 'Access and upkeep' });
    await upkeep.getByLabel('Public').check();
    await upkeep.getByLabel('Language of articles').selectOption('zh');
    await upkeep.getByLabel('Tokens a month').fill('500000');
    await button(upkeep, 'Save').click();
    await page.getByPlaceholder('Name or email address').fill(colleague.email);
    await page.keyboard.press('Escape');
    await button(page, 'Add curator').click();
    await button(page, 'Remove Second Reader').waitFor();
    await review(page, 'library-settings');
    expect(await colleague.api('GET /libraries/:id', { params })).toMatchObject({
      visibility: 'public',
      language: 'zh',
      monthly_budget: 500_000,
      can_manage: true,
    });

    await page.getByRole('main').getByRole('link', { name: 'Libraries' }).click();
    await page.getByRole('link', { name: /To change/ }).waitFor();
    await review(page, 'libraries');
    await page.goBack();
    await button(page, 'Move to the trash').click();
    await button(page.getByRole('dialog'), 'Move to the trash').click();
    await page.waitForURL('**/libraries');
    await expect(owner.api('GET /libraries/:id', { params })).rejects.toMatchObject({ status: 404 });
  });
});

describe.skipIf(!hasChromium)('a library in a lab without a model', () => {
  const { lab, open } = useApp({ model: false });

  test('is built and updated by keywords, and says so', async () => {
    const library = await createLibrary(lab.admin, 'No model', { keywords: ['tool use'] });
    const page = await open(`/libraries/${library.id}?dialog=build`);
    await page.getByText(/^No model is set/).waitFor();
    await page.getByLabel('Papers to read in full').fill('1');
    await page.getByLabel('Rounds of citations').fill('0');
    await button(page, 'Start the build').click();
    await untilStatus(lab.admin, await openedTask(page));
    await page.goBack();
    await expect.poll(() => rowsOf(page).getByText('Keyword-ranked').count()).toBe(12);

    await button(page, 'Update').click();
    await page.getByLabel('Papers to read in full').fill('1');
    await button(page, 'Start the update').click();
    const update = await openedTask(page);
    expect(await lab.admin.api('GET /voyages/:id', { params: update })).toMatchObject({ kind: 'wiki_ingest' });
  });
});
