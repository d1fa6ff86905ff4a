import { beforeAll, describe, expect, test } from 'vitest';
import { sql } from '#db';
import { announcementDay, arxivRssReply, generatedCorpus, hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';
import { button, createLibrary, rowsOf } from './literature.ts';

const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString();
const papers = generatedCorpus({ count: 12 }).map((paper) => ({ ...paper, published_at: YESTERDAY }));
papers[0]!.title = MARKUP;
papers[1]!.authors = ['Bo Li', 'Ana Pérez'];
papers[2]!.authors = ['Ana Perez'];

// The first test fetches the papers that the others read.
describe.skipIf(!hasChromium)('the daily feed', () => {
  const { lab, open } = useApp();
  beforeAll(() => void (lab.sources.papers = papers));

  test('is set up and fetched by an admin', async () => {
    const page = await open('/feed');
    await page.getByText('No papers in the feed yet').waitFor();
    await page.getByRole('link', { name: 'Feed settings' }).click();
    await page.getByRole('combobox', { name: 'arXiv categories' }).fill('robot');
    await page.getByRole('option', { name: 'cs.RO' }).click();
    await page.getByLabel('Start looking at').fill('04:15');
    await button(page, 'Save').click();
    await expect
      .poll(() => lab.admin.api('GET /daily/settings'))
      .toMatchObject({ categories: expect.arrayContaining(['cs.RO']), sync_time: '04:15' });

    const day = announcementDay(papers[0]!);
    lab.sources.rule({ source: 'arxiv_rss', reply: ({ path }) => arxivRssReply(path, day, papers) });
    await button(page, 'Refresh now').click();
    await page.getByText(/New: 12/).waitFor();
    await review(page, 'admin-feed');
  });

  test('puts first what is like my library, and collects it with one click', async () => {
    const reader = await lab.addUser();
    const library = await createLibrary(reader, 'Diffusion', { keywords: ['diffusion models'] });
    const other = await createLibrary(reader, 'Proteins', { keywords: ['protein folding'] });
    await lab.db.execute(
      sql`insert into daily_batches (category, announced_on, size) values ('cs.CL', current_date - 6, 0)`,
    );
    const page = await open('/feed', { as: reader });
    await page.getByText(/Nothing was fetched for/).waitFor();
    await expect.poll(() => rowsOf(page).count()).toBe(12);
    await page.getByRole('link', { name: MARKUP }).waitFor();
    const first = rowsOf(page).first();
    const title = await first.getByRole('link').textContent();
    expect(title).toContain('Diffusion Models');

    await button(first, 'Collect').click();
    await first.getByRole('link', { name: 'Collected' }).waitFor();
    await button(rowsOf(page).last(), 'Choose the library').click();
    await page.getByRole('menuitem', { name: 'Proteins' }).click();
    await page.getByText('Collected into Proteins').waitFor();
    expect(await reader.api('GET /libraries/:id', { params: { id: other.id } })).toMatchObject({ counts: { kept: 1 } });
    await review(page, 'feed');
    await first.getByRole('link', { name: 'Collected' }).click();
    await page.getByRole('heading', { level: 1, name: title! }).waitFor();
    expect(await reader.api('GET /libraries/:id/papers', { params: { id: library.id } })).toMatchObject({
      items: [{ title, status: 'included' }],
    });
  });

  test('offers the papers that bear my name, in Chinese too', async () => {
    const page = await open('/publications', { as: await lab.addUser({ language: 'zh' }) });
    await button(page, '作者资料').click();
    await page.getByRole('combobox', { name: '你发表论文时使用的姓名' }).fill('Pérez, Ana');
    await page.getByLabel('ORCID').fill('0000-0002-1825-0098');
    await button(page, '保存并查找论文').click();
    await page.getByText(/请输入有效的 ORCID iD/).waitFor();
    await review(page, 'author-profile-zh');
    await page.getByLabel('ORCID').clear();
    await button(page, '保存并查找论文').click();

    await button(rowsOf(page).filter({ hasText: 'Ana Pérez 是你吗' }), '是我的').click();
    await page.getByText('Ana Pérez 是你吗').waitFor({ state: 'hidden' });
    await review(page, 'publications-zh');
    await button(rowsOf(page).filter({ hasText: 'Ana Perez 是你吗' }), '不是我的').click();
    await expect.poll(() => rowsOf(page).allTextContents()).toEqual([expect.stringContaining(papers[1]!.title)]);
  });
});
