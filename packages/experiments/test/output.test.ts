import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LINE_BYTES, type Output, readOutput } from '../src/jobs/output.ts';
import { mayConnect } from '../src/places/addresses.ts';
import { markUnconfirmed, numbersIn, proseOf } from '../src/report/values.ts';

const SEEDED = { seed: 7, numRuns: 300 };

function read(bytes: Buffer, cuts: number[] = []) {
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).toSorted((a, b) => a - b), bytes.length];
  const whole: Output = { lines: [], metrics: [], dropped: [], carry: Buffer.alloc(0) };
  for (const [place, end] of ends.entries()) {
    const piece = readOutput(whole.carry, bytes.subarray(ends[place - 1] ?? 0, end), {
      is_last: place === cuts.length,
    });
    expect(piece.carry.length).toBeLessThanOrEqual(MAX_LINE_BYTES);
    whole.lines.push(...piece.lines);
    whole.metrics.push(...piece.metrics);
    whole.dropped.push(...piece.dropped);
    whole.carry = piece.carry;
  }
  return whole;
}

const label = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const metric = fc.record({ name: label, condition: label, step: fc.nat(), value: number });
const noise = fc.oneof(
  fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes)),
  fc.constantFrom('', '\r 10%|█ \r 20%|██', 'x'.repeat(3 * MAX_LINE_BYTES)).map((text) => Buffer.from(text)),
);
const around = fc.constantFrom(['', ''], ['', '\r'], ['\r 50%|██', ''], ['INFO train: \x1b[32m', '\x1b[0m']);

test('each metric counts once, however the output is cut, and whatever else is printed', async () => {
  const line = fc.oneof(fc.record({ metric, around }), fc.record({ noise }));
  const property = fc.property(fc.array(line), fc.array(fc.nat()), fc.boolean(), (lines, cuts, isEnded) => {
    const printed = lines.flatMap((line) => [
      'noise' in line ? line.noise : Buffer.from(line.around.join(`ASTROLABE_METRIC ${JSON.stringify(line.metric)}`)),
      Buffer.from('\n'),
    ]);
    const bytes = Buffer.concat(isEnded ? printed : printed.slice(0, -1));
    const output = read(bytes, cuts);
    expect(output).toEqual(read(bytes));
    expect(output.metrics).toEqual(lines.flatMap((line) => ('metric' in line ? line.metric : [])));
    expect(output.lines.join('')).not.toMatch(/[^\P{Cc}\t]/u);
  });
  await fc.assert(property, SEEDED);
});

test('a value that is no finite number is dropped', () => {
  const values = ['NaN', '1e999', '-Infinity', 'true', '"0.7"', 'null', '0.5'];
  const text = values.map((value) => `ASTROLABE_METRIC {"name": "f1", "step": 1, "value": ${value}}\n`).join('');
  const { metrics, dropped, lines } = read(Buffer.from(text));
  expect(lines).toEqual(dropped);
  expect([metrics, dropped.length]).toEqual([[{ name: 'f1', step: 1, value: 0.5 }], 6]);
});

test('processes that print at the same moment lose no metric, and a step need not be a number', () => {
  const line = (value: number) => `ASTROLABE_METRIC {"name": "f1", "step": "final", "value": ${value}}`;
  const { metrics } = read(Buffer.from(`${line(1)}${line(2)}{'lr': 0.1}\n\n\n`));
  expect(metrics).toEqual([1, 2].map((value) => ({ name: 'f1', step: null, value })));
});

test('a progress bar leaves its last state', () => {
  expect(read(Buffer.from('\r 1/3\r 2/3\r 3/3\r\ndone')).lines).toEqual([' 3/3', 'done']);
});

test.for([
  ['H1 holds on CIFAR-10 in round 2: F1 is {{ f1.ours }}.', 'H1 holds on CIFAR-10 in round 2: F1 is 0.5 ± 0.1.'],
  ['第 2 轮的 F1 为{{f1.ours}}。', '第 2 轮的 F1 为0.5 ± 0.1。'],
  ...['It is 0.93.', '准确率为0.93', 'F1-0.93', 'about ９３', 'up by93%', 'in round 3', 'around 2'].map((text) => [
    text,
  ]),
  ...['It is {{f1.theirs}}.', 'It is {{f1.ours}} %.'].map((text) => [text]),
])("a report's text has recorded numbers only: %s", ([text, filled]) => {
  const prose = proseOf(new Map([['f1.ours', '0.5 ± 0.1']]), { rounds: [{}, {}] as never });
  expect(prose.safeParse(text).data).toBe(filled);
});

test('a quoted number that is in neither the code nor the records is marked', () => {
  const known = numbersIn(['LR = 1e-3; SIZE = 10_000; split(.2); layers = [64, 32]']);
  expect(markUnconfirmed('Rate 0.001 on 10,000 of CIFAR-100, 20% held out, 64 units: F1 was 0.93, up 5.', known)).toBe(
    'Rate 0.001 on 10,000 of CIFAR-100, 20% held out, 64 units: F1 was 0.93†, up 5†.',
  );
});

test.for([
  ['', '192.0.2.7', 40_022, true],
  ['', '127.0.0.1', 22, true],
  ['', '127.0.0.1', 5432, false],
  ['', '::ffff:127.0.0.1', 5432, false],
  ['', '0.0.0.0', 22, false],
  ['', 'fe80::1234', 22, false],
  ['loopback', '::1', 2222, true],
  ['192.0.2.0/24', '192.0.2.7', 22, true],
  ['192.0.2.0/24', '127.0.0.1', 22, false],
] as const)('with the networks "%s", an SSH host at %s, port %i, is allowed: %s', ([networks, address, port, may]) => {
  expect(mayConnect(networks ? [networks] : [], { address }, port)).toBe(may);
});
