import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasChromium, hasSshd, startSshServer } from '#testkit';
import { readGpus } from '../src/hosts/gpu-list.ts';
import { MARKUP, review, useApp } from './app.ts';

test.each([
  ['', null],
  ['None', []],
  ['0, 2 - 4', [0, 2, 3, 4]],
  ['１，3、5', [1, 3, 5]],
  ['3-1', undefined],
  ['first', undefined],
])('the GPUs typed as "%s"', (typed, gpus) => expect(readGpus(typed)).toEqual(gpus));

describe.skipIf(!hasChromium || !hasSshd)('the places for experiments', () => {
  const { lab, open } = useApp({ worker: false });

  test('a member adds a host, confirms its key, lets us in, and is warned when the key changes', async () => {
    await using server = await startSshServer();
    const gpus = "#!/bin/sh\nprintf '0, 81920, 4, 0, NVIDIA A100\\n1, 81920, 60000, 97, NVIDIA A100\\n'";
    await writeFile(join(server.home, 'bin/nvidia-smi'), gpus, { mode: 0o755 });
    const { username, address, port } = server.settings;
    const member = await lab.addUser();
    const page = await open('/settings/hosts', { as: member });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

    await press('Add a host');
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.getByLabel('Address').fill(`ssh ${username}@${address} -p ${port}`);
    await page.getByLabel('Private key').fill('not a key');
    await page.getByLabel('Allowed GPUs').fill('1');
    await press('Save and test');
    await page.getByText('This must be a private key as ssh-keygen writes it.').waitFor();
    await page.getByLabel('Reach it through a jump host').check();
    await review(page, 'host-form');
    await page.getByLabel('Reach it through a jump host').uncheck();
    await page.getByLabel('Private key').clear();
    await press('Save and test');

    await page.getByText(await server.fingerprint()).waitFor();
    await press('They match: trust this key');
    const command = await page.getByRole('textbox', { name: 'Command' }).inputValue();
    await review(page, 'host-refused');
    execFileSync('sh', ['-c', command], { env: { HOME: server.home } });
    await server.authorize(await readFile(join(server.home, '.ssh/authorized_keys'), 'utf8'));
    await press('Test again');
    await page.getByRole('listitem').filter({ hasText: 'GPU 0: NVIDIA A100' }).getByText('Not allowed').waitFor();
    await page.getByRole('listitem').filter({ hasText: 'GPU 1: NVIDIA A100' }).getByText('Busy').waitFor();
    await review(page, 'host-works');
    await press('Close');
    await page.getByText('2 × NVIDIA A100').waitFor();
    await review(page, 'hosts');

    await server.changeHostKey();
    await press('Test');
    await page.getByText('The host key has changed').waitFor();
    await review(page, 'host-changed');
    await press('Close');
    await press(`More actions: ${MARKUP}`);
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await press('Remove');
    await page.getByText('No hosts yet').waitFor();
  });

  test('an admin turns the sandbox on, but not with the data folder in it', async () => {
    const page = await open('/admin/sandbox');
    await page.getByRole('switch', { name: 'Allow experiments in the sandbox' }).check();
    await page.getByLabel('Memory for a job').fill('512');
    await page.getByLabel('Datasets').fill(lab.config.data_dir);
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByText("would show the server's data folder").waitFor();

    await page.getByLabel('Datasets').fill('/usr/share\n\n');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByText('Saved', { exact: true }).waitFor();
    await page.getByRole('button', { name: 'Test' }).click();
    await page.getByText('512 MB').waitFor();
    await review(page, 'sandbox');
    expect((await lab.admin.api('GET /places')).items).toMatchObject([{ id: 'sandbox', datasets: ['/usr/share'] }]);
  });
});
