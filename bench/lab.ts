// `pnpm bench lab [PATTERN]`: all that people and programs can ask of a large lab, against a hundredth of it.
import { randomInt } from 'node:crypto';
import { range } from 'es-toolkit';
import { endpoints } from '#contract';
import { launchChromium } from '#testkit';
import { report } from './findings.ts';
import { keptLabs } from './lab/kept.ts';
import { pages } from './lab/pages.ts';
import { commandNames, commands, toolNames, tools } from './lab/programs.ts';
import { reads } from './lab/reads.ts';
import { printTable, Timings } from './lab/timings.ts';
import { type Errand, Visit } from './lab/visit.ts';
import { Dice } from './lab/words.ts';
import { writes } from './lab/writes.ts';

const pattern = process.argv[2];
const seed = Number(process.env.SEED ?? randomInt(100_000));
const timings = new Timings();

await using kept = await keptLabs();
await using small = await kept.open('small');
await using large = await kept.open('large');
await Promise.all([small.spawnApi(), large.spawnApi()]);
await using browser = await launchChromium();
const visits = await Promise.all(
  (['admin', 'member'] as const).flatMap((role) => [
    Visit.start(small, 'small', role, timings),
    Visit.start(large, 'large', role, timings),
  ]),
);

/** The labs take turns, with the same draws, so that whatever else the machine does slows both. */
async function perform(errand: Errand, place: number, rounds: number[]): Promise<void> {
  const visitors = visits.filter(({ role }) => !errand.admins_only || role === 'admin');
  for (const round of rounds) {
    timings.is_warming = round < 0;
    for (const visit of round % 2 ? visitors.toReversed() : visitors) {
      visit.dice = new Dice(seed + place * 1000 + round + 1);
      await errand.run(visit);
    }
  }
}

const misses = (): number => timings.rows().filter(({ holds }) => !holds).length;

/** A miss may be chance, so it gets more rounds. None is dropped but the one that warms up. */
async function measure(errand: Errand, place: number): Promise<void> {
  const [{ rounds }, earlier] = [errand, misses()];
  await perform(errand, place, range(rounds > 1 ? -1 : 0, rounds));
  if (misses() > earlier) await perform(errand, place, range(rounds, 5 * rounds));
}

const errands = [...reads, ...(await pages(browser)), ...tools, ...commands, ...writes];
for (const [place, errand] of errands.entries()) {
  if (!new RegExp(pattern ?? '').test(errand.name)) continue;
  await measure(errand, place).catch((error: Error) =>
    report({ holds: false, summary: `${errand.name} failed: ${error.message}` }),
  );
}

const rows = timings.rows();
printTable(rows);
if (!pattern) {
  const timed = new Set(rows.map(({ name }) => name));
  const untimed = [...Object.keys(endpoints), ...commandNames(), ...(await toolNames(visits[0]!))].filter(
    (name) => !timed.has(name),
  );
  console.log(`Not timed: ${untimed.join(', ') || 'nothing'}`);
}
const held = rows.filter(({ holds }) => holds).length;
report({
  holds: held === rows.length,
  summary: `${held} of ${rows.length} rows are within their target, with SEED=${seed}`,
});
