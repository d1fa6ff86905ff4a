import { uniq } from 'es-toolkit';
import type { CheckedCitation, Language } from '#contract';
import { bullets, literal, section } from '#ideas';
import { paragraphs } from '#literature';
import type { Place } from '../latex/index.ts';
import type { Outcome } from './verdict.ts';
import { WORDS, type Words } from './words.ts';

const at = (place: Place | null | undefined, ...texts: (string | null)[]): string =>
  [place && `${place.file}:${place.line}:`, ...texts].filter(Boolean).join(' ');

function aboutCitation(citation: CheckedCitation, words: Words): string[] {
  const { key, status, notes, entry, uses, vouch } = citation;
  const isSettled = status === 'exact' || status === 'minor' || vouch || !entry;
  const faults = vouch
    ? []
    : [...notes.map((note) => words.note(citation)[note]), ...(isSettled ? [] : [words.status[status]])];
  return [
    ...(faults.length > 0 ? [at(entry ?? uses[0], `${key}.`, ...faults)] : []),
    ...uses
      .filter(({ support }) => support === 'unsupported')
      .map((use) => at(use, `${key}.`, words.unsupported, use.reason)),
  ];
}

/** Markdown, with what is certainly wrong first. Empty if there is nothing to change. */
export function writeNotes({ citations, facts, opinions }: Outcome, language: Language): string {
  const words = WORDS[language];
  const reliable = opinions.filter((opinion) => opinion.reliable);
  const wrong = facts?.numbers.filter(({ status, vouch }) => status === 'wrong' && !vouch) ?? [];
  const lists: Record<keyof Words['headings'], string[]> = {
    citations: citations.flatMap((citation) => aboutCitation(citation, words)),
    numbers: wrong.map((number) => at(number, words.number(number))),
    findings:
      facts?.findings.map((found) => at(found, words.finding[found.kind], `“${found.text}”`, found.reason)) ?? [],
    weaknesses: reliable.flatMap(({ weaknesses }) => weaknesses.map(({ place, point }) => at(place, point))),
    questions: reliable.flatMap(({ questions }) => questions),
  };
  return paragraphs(
    ...Object.entries(lists).map(([name, items]) =>
      section(words.headings[name as keyof typeof lists], bullets(uniq(items).map(literal))),
    ),
  );
}
