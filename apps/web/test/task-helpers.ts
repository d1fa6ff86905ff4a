import type { Locator, Page } from 'playwright-core';
import type { Sent, Voyage } from '#contract';
import type { Lab, Member } from '#testkit';

type Steps = Sent<'POST /skills', 'body'>['steps'];

export interface Researcher extends Member {
  project_id: string;
  startDemo: (goal: string) => Promise<Voyage>;
  startWorkflow: (goal: string, steps: Steps, max_tokens?: number) => Promise<Voyage>;
}

/** Someone with a topic of their own, and so with an inbox and a task list that no other test touches. */
export async function addResearcher(lab: Lab, name = 'Researcher'): Promise<Researcher> {
  const member = await lab.addUser({ name });
  const { id: project_id } = await member.api('POST /projects', { body: { name: 'Long context' } });
  return {
    ...member,
    project_id,
    startDemo: (goal) => member.api('POST /voyages', { body: { kind: 'demo', project_id, goal } }),
    async startWorkflow(goal, steps, max_tokens) {
      const { id } = await member.api('POST /skills', { body: { name: 'Review', kind: 'workflow', steps } });
      const budget = max_tokens ? { max_tokens } : undefined;
      return member.api('POST /skills/:id/run', { params: { id }, body: { project_id, goal, budget } });
    },
  };
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const terminal = (page: Page): Locator => page.getByRole('log', { name: 'Terminal' });

export const reaches = (page: Page, status: string): Promise<void> =>
  page.getByRole('main').getByRole('status').getByText(status, { exact: true }).waitFor();

/** Presses a button, and then the one in the dialog that asks whether to. */
export async function pressAndConfirm(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}
