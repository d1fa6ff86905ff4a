import { expect, test } from 'vitest';
import { paperRecord } from '#literature';
import { differences, isFoundById, isFoundByTitle } from '../../src/review/citations/likeness.ts';

const work = (title: string, year: number, ...names: string[]) =>
  paperRecord({ title, year, authors: names.map((name) => ({ name })) });
const REAL = work('Deep Learning for Protein Design', 2015, 'Ada Okafor', 'Li Wang');

test.for([
  ['a slip in the title', work('Deep Learning of Protein Designs', 2015, 'A. Okafor'), true],
  ['a wrong year', work(REAL.title, 2021, 'A. Okafor'), true],
  ['a like title of another year', work('Deep Learning for Protein Folding', 2021, 'A. Okafor'), false],
  ['a like title and a common name', work('Deep Learning for Protein Folding', 2015, 'Wei Wang'), false],
  ['an invented sequel', work(`${REAL.title}: Gates Are All You Need`, 2023, 'A. Okafor'), false],
] as const)('whether an entry with %s is the work', ([, entry, isSame]) => {
  expect(isFoundByTitle(entry, REAL)).toBe(isSame);
});

test('invented co-authors are noted', () => {
  expect(differences(work(REAL.title, 2015, 'A. Okafor', 'Bo Chen', 'Cy Dunn'), REAL)).toEqual(['authors_differ']);
  expect(differences(work(REAL.title, 2015, 'Okafor A', 'Wang Li'), REAL)).toEqual([]);
});

test('an id that leads to a title in another script needs the year to fit', () => {
  expect([2015, 2022].map((year) => isFoundById(work('蛋白质设计', year, '王力'), REAL))).toEqual([true, false]);
});
