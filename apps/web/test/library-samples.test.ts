import { keyBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { hasChromium, playLibrarian, recordedCorpus } from '#testkit';
import { review, useApp } from './app.ts';
import { button, choice, openedTask, rowsOf, untilStatus } from './literature.ts';

const samples = process.env.ASTROLABE_SAMPLES_DIR;
const RAGAS = 'RAGAS: Automated Evaluation of Retrieval Augmented Generation';
const MULTI_HOP = 'MultiHop-RAG: Benchmarking Retrieval-Augmented Generation for Multi-Hop Queries';

// The first test builds the library that the others read.
describe.skipIf(!hasChromium || !samples)('a library of recorded samples (needs ASTROLABE_SAMPLES_DIR)', () => {
  const { lab, open } = useApp();
  let home: string;

  test('is created, previewed and built from the browser', async () => {
    lab.sources.papers = await recordedCorpus(samples!);
    playLibrarian(lab.model);
    const page = await open('/libraries');
    await page.getByRole('link', { name: 'New library' }).first().click();
    await page.getByLabel('Name').fill('RAG evaluation');
    await page.getByLabel('Statement').fill('Automated evaluation and benchmarks of retrieval-augmented generation.');
    await page.getByRole('combobox', { name: 'arXiv categories' }).fill('computation and lang');
    await page.locator('[role=option][data-combobox-selected]').waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('cs.CL · Computation and Language').waitFor();
    await page.getByRole('combobox', { name: 'Keywords' }).fill('retrieval');
    await button(page, 'Create library').click();

    await button(page, 'Build').click();
    await page.getByLabel('Months to search').fill('120');
    await page.getByLabel('Papers to read in full').fill('3');
    await page.getByLabel('Lowest relevance').fill('0');
    await page.getByLabel('Rounds of citations').fill('0');
    await page.getByText(/papers of the last 120 months match/).waitFor();
    await page.getByText(/tokens to score 150 and write up 3\./).waitFor();
    expect(await page.getByRole('list', { name: 'Some of the matches' }).getByRole('listitem').count()).toBe(10);
    await review(page, 'build-preview');
    await button(page, 'Start the build').click();
    await untilStatus(lab.admin, await openedTask(page));

    await page.getByRole('main').getByRole('link', { name: 'RAG evaluation' }).first().click();
    await choice(page, 'In the library 150').waitFor();
    home = page.url();
  });

  test('shows 150 papers with their recorded titles and authors', async () => {
    const page = await open(home);
    for (const shown of [100, 150]) {
      await button(page, 'Show more').click();
      await expect.poll(() => rowsOf(page).count()).toBe(shown);
    }
    const recorded = keyBy(lab.sources.papers, ({ title }) => title);
    const rows = await rowsOf(page).evaluateAll((items) =>
      items.map((row) => ({
        title: row.querySelector('input')!.ariaLabel!.slice('Select '.length),
        text: row.textContent,
      })),
    );
    expect(new Set(rows.map(({ title }) => title)).size).toBe(150);
    for (const { title, text } of rows) {
      expect(recorded[title], title).toBeDefined();
      expect(text).toContain(recorded[title]!.authors.slice(0, 4).join(', '));
    }
  });

  test('has readable full text, and writes the article of a selected paper', async () => {
    const page = await open(home);
    await page.getByLabel(`Select ${MULTI_HOP}`).check();
    await button(page, 'Write article').click();
    await untilStatus(lab.admin, await openedTask(page));
    await page.goBack();
    await rowsOf(page).filter({ hasText: MULTI_HOP }).getByText('Article', { exact: true }).waitFor();

    await page.getByRole('link', { name: RAGAS }).click();
    await page.getByText('Written by a model from the full text').waitFor();
    await page.getByText('Shahul Es, Jithin James, Luis Espinosa-Anke, Steven Schockaert').waitFor();
    await page.getByRole('tab', { name: 'Full text' }).click();
    await page.getByRole('heading', { name: /Evaluation Strategies/ }).waitFor();
    await page
      .getByText('Faithfulness refers to the idea that the answer should be grounded in the given context.')
      .waitFor();
    await page.getByLabel('Find passages in this paper').fill('WikiEval annotators');
    await page.getByRole('article').first().locator('mark').first().waitFor();
    expect(await page.getByRole('article').first().textContent()).toMatch(/^Page [45].*WikiEval/s);
  });
});
