// Every page of the web app's routes, loaded by its address with the scripts cached.
import { globSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import type { RouteObject } from 'react-router';
import { openPage } from '#testkit';
import type { Errand, Visit } from './visit.ts';

/** Counts the calls under way, but for event streams, and notes those that fail. */
const WATCH = `{
  const send = fetch;
  Object.assign(window, { under_way: 0, failures: [] });
  window.fetch = async (address, options) => {
    under_way++;
    try {
      const response = await send(address, options);
      if (response.status >= 500) failures.push(address);
      if (response.headers.get('content-type') !== 'text/event-stream') await response.clone().arrayBuffer();
      return response;
    } finally {
      under_way--;
    }
  };
}`;

/** Until three frames in a row have a heading, no spinner and no call under way. */
const SETTLE = `(async () => {
  for (let calm = 0; calm < 3; ) {
    await new Promise(requestAnimationFrame);
    if (performance.now() > 30000) throw new Error('The page did not settle.');
    const isCalm = under_way === 0 && document.querySelector('h1, h2') && !document.querySelector('[role=status][aria-label^=Loading]');
    calm = isCalm ? calm + 1 : 0;
  }
  if (failures.length > 0) throw new Error('These calls failed: ' + failures);
})()`;

function pathsOf({ path = '', children, loader }: RouteObject, parent = '/'): string[] {
  const own = posix.join(parent, path);
  return children?.flatMap((child) => pathsOf(child, own)) ?? (loader ? [] : [own]);
}

async function allPaths(): Promise<string[]> {
  const files = globSync(join(import.meta.dirname, '../../apps/web/src/*/routes.ts')).sort();
  const modules = await Promise.all(
    files.map((file) => import(pathToFileURL(file).href) as Promise<Record<string, RouteObject[]>>),
  );
  const roots = modules
    .flatMap(Object.entries)
    .flatMap(([name, routes]) => (name.endsWith('Routes') ? (routes as RouteObject[]) : []));
  return roots.flatMap((route) => pathsOf(route));
}

export async function pages(browser: Browser): Promise<Errand[]> {
  const tabs = new Map<Visit, Promise<Page>>();
  async function newTab({ lab, member }: Visit): Promise<Page> {
    const tab = await openPage(browser, lab.url, { as: member, viewport: { width: 1440, height: 900 } });
    await tab.addInitScript(WATCH);
    await tab.goto('/lab');
    return tab;
  }
  async function load(visit: Visit, path: string): Promise<void> {
    const [tab, params] = [await tabs.getOrInsertComputed(visit, newTab), visit.paramsOf(path)];
    const query = path === '/search' ? `?q=${visit.dice.word()}` : '';
    await visit.time(`page ${path}`, async () => {
      await tab.goto(path.replace(/:(\w+)/g, (_, name: string) => params[name]!) + query, {
        waitUntil: 'domcontentloaded',
      });
      await tab.evaluate(SETTLE);
    });
  }
  return (await allPaths()).map((path) => ({
    name: `page ${path}`,
    rounds: 1,
    admins_only: path.startsWith('/admin'),
    run: (visit) => load(visit, path),
  }));
}
