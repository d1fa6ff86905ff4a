import { beforeAll, describe, expect, test } from 'vitest';
import type { Library } from '#contract';
import { generatedCorpus, hasChromium, isArticleCall, playLibrarian, taggedText } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';
import { button, choice, createLibrary, rowsOf, untilStatus } from './literature.ts';

const TITLE = `${MARKUP} for $k^2$ Passages at $5 or $10`;

const articleWith = (remoteImage: string): string => String.raw`## Summary
It builds on [[dense retrieval]] and [[large language model|LLMs]], and is 73.91 times faster.

## Method
A passage $d$ is weighed against the query $q$:

$$
p(d \mid q) = \frac{\exp s(q, d)}{\sum_j \exp s(q, d_j)}
$$

![How the parts fit together](figure:1)

## Discussion
Text such as ${MARKUP} and <img src="${remoteImage}"> stays text, as do [a script](javascript:throw(1)) and ![a picture][far].

[far]: ${remoteImage}`;

describe.skipIf(!hasChromium)('the papers of a library', () => {
  const { lab, open } = useApp();
  let library: Library;
  let home: string;

  beforeAll(async () => {
    lab.sources.papers = generatedCorpus({ count: 32 });
    lab.sources.papers[0]!.title = TITLE;
    // The address is in the abstract too, or its numbers would be marked as unsupported and it would be no address.
    const remoteImage = `${lab.sources.env.S2_API_URL}/pixel`;
    lab.sources.papers[0]!.abstract += ` See ${remoteImage} for more.`;
    playLibrarian(lab.model);
    lab.model.script((call) => (isArticleCall(call) ? articleWith(remoteImage) : undefined));
    lab.model.onSchema('relevance', (call) => ({
      tldr: taggedText(call, 'abstract').split('. ')[1],
      reason: 'Judged by its title.',
      score: taggedText(call, 'title').includes('Citation Accuracy') ? 0.4 : 0.9,
    }));
    library = await createLibrary(lab.admin, 'Retrieval', { visibility: 'public' });
    home = `/libraries/${library.id}`;
    const body = { mode: 'bootstrap', knobs: { snowball_depth: 0 } } as const;
    await untilStatus(
      lab.admin,
      await lab.admin.api('POST /libraries/:id/ingest/run', { params: { id: library.id }, body }),
    );
  });

  test('are excluded and kept from the keyboard, and their filters survive a reload', async () => {
    const page = await open(home);
    await expect.poll(() => rowsOf(page).count()).toBe(6);
    for (const key of ['j', 'x', 'j', 'j', 'x']) await page.keyboard.press(key);
    await page.getByText('2 selected').waitFor();
    await review(page, 'papers-selected');
    await button(page, 'Exclude').press('Enter');
    await choice(page, 'In the library 4').waitFor();

    await choice(page, 'Excluded 4').click();
    await page.reload();
    const byHand = rowsOf(page).filter({ hasText: 'Excluded by hand' });
    await byHand.first().getByRole('checkbox').check();
    await byHand
      .last()
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    await button(page, 'Keep').click();
    await choice(page, 'In the library 6').click();
    await page.getByLabel('Search this library').fill('"noisy context"');
    await expect.poll(() => rowsOf(page).allTextContents()).toEqual([expect.stringContaining('Noisy Context')]);
    expect(new URL(page.url()).searchParams.get('q')).toBe('"noisy context"');
  });

  test('show markup as text, maths as maths, and no image but their own figures', async () => {
    const page = await open(home);
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await rowsOf(page).getByRole('link', { name: MARKUP }).click();
    const heading = page.getByRole('heading', { level: 1, name: MARKUP });
    await heading.locator('.katex').waitFor();
    expect(await heading.textContent()).toContain('Passages at $5 or $10');

    const article = page.getByRole('article');
    await article.locator('.katex-display .mfrac').waitFor();
    expect(await article.textContent()).toContain(MARKUP);
    expect(await article.getByRole('link').allTextContents()).toEqual(['dense retrieval', 'LLMs']);
    await article.getByText(/not found in the paper: 73\.91\. Check/).waitFor();
    await article.getByRole('img').scrollIntoViewIfNeeded();
    await expect
      .poll(() => article.getByRole('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(100);
    await page.getByText('Thank you to arXiv for use of its open access interoperability.').waitFor();
    expect(await page.getByRole('link', { name: 'PDF on arXiv' }).getAttribute('href')).toBe(
      `https://arxiv.org/pdf/${lab.sources.papers[0]!.arxiv_id}`,
    );
    await review(page, 'paper');
    expect(asked.filter((address) => !address.startsWith(lab.url))).toEqual([]);

    await page.getByRole('tab', { name: 'Figures (2)' }).click();
    await button(page, 'Enlarge Figure 2').click();
    await page.getByRole('dialog').getByText('Results compared with the baselines.').waitFor();
  });

  test('are reached through their concepts', async () => {
    const page = await open(`${home}/concepts`, { as: await lab.addUser({ language: 'zh' }) });
    await page.getByText('方法 · 6 篇论文').first().waitFor();
    await review(page, 'concepts-zh');
    await page.getByRole('link', { name: 'dense retrieval' }).click();
    await page
      .getByRole('region', { name: '常一同出现' })
      .getByRole('link', { name: 'large language model' })
      .waitFor();
    await expect.poll(() => rowsOf(page).count()).toBe(6);
    expect(await page.getByRole('checkbox').count()).toBe(0);
    await review(page, 'concept-zh');
  });

  test('are found by their full text, and open at the passage', async () => {
    const page = await open('/search');
    await page.getByLabel('Search papers').fill('"held-out data"');
    const hit = rowsOf(page).first();
    await hit.getByText(/^In the full text · Page 1 · Retrieval$/).waitFor();
    await review(page, 'search');
    await hit.getByRole('link').click();
    await page
      .getByRole('article')
      .getByText(/threshold tuned on held-out data/)
      .waitFor();
  });
});
