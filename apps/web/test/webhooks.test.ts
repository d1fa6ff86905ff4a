import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { startReceiver } from '#testkit';
import { MARKUP, review, useApp } from './app.ts';
import { button } from './literature.ts';

const { lab, open } = useApp({ model: false });

test('an admin adds a webhook, finds a failed test in its log, sends it again, and deletes the webhook', async () => {
  await using receiver = await startReceiver();
  const topic = await lab.admin.api('POST /projects', { body: { name: 'Retrieval' } });
  const page = await open('/admin/webhooks');
  const dialog = page.getByRole('dialog');
  await button(page, 'Add a webhook').click();
  await dialog.getByLabel('Name').fill('Lab channel');
  await dialog.getByLabel('Address').fill('not an address');
  await button(page, 'Save').click();
  await dialog.getByText('must be an address that begins with').waitFor();
  await dialog.getByLabel('Address').fill(`${receiver.url}/in`);
  await dialog.getByRole('combobox', { name: 'Only these topics' }).fill('Retr');
  await page.getByRole('option', { name: 'Retrieval' }).click();
  await dialog.getByLabel('Name').click();
  await review(page, 'webhook-form');
  await button(page, 'Save').click();
  const secret = await page.getByLabel('Signing secret').inputValue();
  await button(page, 'Done').click();

  receiver.answer = (response) => response.writeHead(503).end(MARKUP);
  await button(page, 'Send a test').click();
  const log = page.getByRole('region', { name: 'Deliveries' });
  await log.getByText('The receiver answered 503.').waitFor();
  await review(page, 'webhook');
  receiver.answer = (response) => response.end();
  await button(log, 'Send again').click();
  await log.getByRole('listitem').getByText('Delivered').waitFor();
  await button(log, 'Details').click();
  await dialog.getByText(MARKUP).waitFor();
  await review(page, 'webhook-delivery');
  await page.keyboard.press('Escape');
  const { body, headers } = receiver.requests[1]!;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });

  await button(page, 'Edit').click();
  await dialog.getByLabel('Format').selectOption('slack');
  await button(page, 'Save').click();
  await page.getByText(`${receiver.url} · Slack message`).waitFor();
  expect((await lab.admin.api('GET /admin/webhooks')).items).toMatchObject([
    { project_ids: [topic.id], include_private: false },
  ]);

  await button(page, /^More actions/).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(dialog, 'Delete').click();
  await page.getByText('No webhooks yet').waitFor();
});
