import { describe, expect, test } from 'vitest';
import { hasChromium } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';

describe.skipIf(!hasChromium)('a topic', () => {
  const { lab, open } = useApp({ worker: false });
  const definition = { statement: 'Retrieval over long inputs', keywords: ['retrieval'] };

  test('is created, shared, linked to a library and left, with all of it on record', async () => {
    const owner = await lab.addUser({ name: 'The Owner' });
    const colleague = await lab.addUser({ name: `Colleague ${MARKUP}` });
    await owner.api('POST /libraries', { body: { name: 'Own papers', visibility: 'personal', definition } });
    const page = await open('/topics', { as: owner });
    await page.getByText('You are in no topic yet').waitFor();
    await page.getByRole('button', { name: 'New topic' }).click();
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    await page.getByText('No tasks in this topic yet').waitFor();
    const tabs = page.getByRole('navigation', { name: 'Topic', exact: true });

    await tabs.getByRole('link', { name: 'Members' }).click();
    await page.getByRole('button', { name: 'Add member' }).click();
    await page.getByRole('combobox', { name: 'Name or email' }).fill('colleag');
    await page.getByRole('option', { name: colleague.email }).click();
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByLabel(`Role of ${colleague.name}`).selectOption('owner');
    await page.getByRole('button', { name: 'Leave' }).waitFor();
    await review(page, 'topic-members');

    await tabs.getByRole('link', { name: 'Libraries' }).click();
    await page.getByRole('button', { name: 'Link a library' }).click();
    await page.getByRole('button', { name: 'Link', exact: true }).click();
    await page.getByRole('link', { name: 'Own papers' }).waitFor();

    await tabs.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Description').fill('What long inputs cost');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByText('Saved', { exact: true }).waitFor();

    await tabs.getByRole('link', { name: 'Activity' }).click();
    await expect
      .poll(() => page.getByRole('region', { name: 'Activity' }).locator('li p').allTextContents())
      .toEqual([
        'The Owner changed the topic’s description',
        'The Owner linked the library “Own papers”',
        `The Owner made ${colleague.name} an owner`,
        `The Owner added ${colleague.name} as a member`,
        'The Owner created the topic',
      ]);

    const address = page.url();
    await tabs.getByRole('link', { name: 'Members' }).click();
    await page.getByRole('button', { name: 'Leave' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
    await page.getByText('You are in no topic yet').waitFor();
    await page.goto(address);
    await page.getByText('There is nothing here').waitFor();
  });

  test('goes to the trash with its task cancelled, and comes back, as does a library', async () => {
    const owner = await lab.addUser();
    const { id } = await owner.api('POST /projects', { body: { name: 'Old idea' } });
    const task = await owner.api('POST /voyages', { body: { kind: 'demo', project_id: id, goal: 'Look around' } });
    const library = await owner.api('POST /libraries', { body: { name: 'Old papers', definition } });
    await owner.api('DELETE /libraries/:id', { params: { id: library.id } });
    const page = await open(`/t/${id}/settings`, { as: owner });
    await page.getByRole('button', { name: 'Move to trash' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Move to trash' }).click();
    await page.getByRole('link', { name: 'Trash' }).click();

    await page.getByRole('region', { name: 'Libraries' }).getByRole('button', { name: 'Restore' }).click();
    await page.getByText('No library of yours is in the trash.').waitFor();
    await review(page, 'trash');
    await page.getByRole('region', { name: 'Topics' }).getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('link', { name: 'Old idea' }).click();
    await page.getByRole('link', { name: 'Look around' }).waitFor();
    expect(await owner.api('GET /voyages/:id', { params: { id: task.id } })).toMatchObject({ status: 'cancelled' });
    expect(await owner.api('GET /libraries/:id', { params: { id: library.id } })).toMatchObject({ trashed_at: null });
  });
});
