import { taggedText } from './librarian.ts';
import type { ModelCall, ModelServer } from './model-server.ts';
import { plainWords } from './sources/paper.ts';

export interface RefereeOptions {
  /** Of the methodologist, the domain expert and anyone else. */
  ratings?: [number, number, number];
}

const OVERSTATED = /\b(?:proves?|always|state.of.the.art|every (?:task|domain))\b/i;

const longWords = (text: string): Set<string> =>
  new Set(plainWords(text).flatMap((word) => (word.length > 4 ? word.slice(0, 6) : [])));

function sentencesIn(call: ModelCall): string[] {
  const prose = taggedText(call, 'paper')
    .split('\n')
    .filter((line) => !/^#|\||^Caption/.test(line));
  return prose
    .flatMap((line) => line.split(/(?<=[.。]) ?(?=[\p{Lu}\p{Lo}])/u))
    .filter((sentence) => sentence.length > 20 && sentence.length < 1000);
}

/** Answers the stages of a paper's review from the prompt, by rule and without understanding. */
export function playReferee(model: ModelServer, { ratings = [7, 6, 7] }: RefereeOptions = {}): void {
  model.onSchema('review_support', supportFor);
  model.onSchema('review_claims', (call) => ({
    claims: sentencesIn(call)
      .filter((sentence) => OVERSTATED.test(sentence))
      .slice(0, 20)
      .map((quotation) => ({ quotation, reason: 'One experiment cannot show this.' })),
  }));
  model.onSchema('review_referee', (call) => {
    const seat = [/You are a methodologist/, /You are a senior expert/, /./].findIndex((who) => who.test(call.prompt));
    return opinionOn(sentencesIn(call), seat, ratings[seat]!);
  });
}

function supportFor(call: ModelCall): object {
  const work = longWords(taggedText(call, 'work'));
  const judgements = Array.from(call.prompt.matchAll(/<sentence>\n(.*)\n/g), ([, sentence]) => {
    const shared = work.intersection(longWords(sentence!.replaceAll(/\[.*?\]/g, ''))).size;
    if (shared === 0) return { reason: 'The work is about something else.', support: 'unsupported' };
    return shared > 1
      ? { reason: 'The work says as much.', support: 'supported' }
      : { reason: 'The abstract does not say.', support: 'unclear' };
  });
  return { judgements };
}

const WEAKNESSES = [
  'Few seeds stand behind this. Add more, and a test of the difference.',
  'The nearest earlier method is not compared with. Add it as a baseline.',
  'The settings behind this are not all given. List them in an appendix.',
];

function opinionOn(sentences: string[], seat: number, rating: number): object {
  return {
    summary: `A stand-in's summary. The paper opens: ${sentences[0]?.replaceAll(/["“”]/g, '') ?? ''}`,
    strengths: [{ point: 'The aim is stated plainly.', quotation: sentences[seat] ?? null }],
    weaknesses: [
      { point: WEAKNESSES[seat], quotation: sentences.at(-1 - seat) ?? null },
      { point: 'Limits are not discussed.', quotation: null },
    ],
    questions: ['Does the result hold on a second data set?'],
    soundness: 3,
    presentation: 3,
    contribution: 2,
    rating,
    confidence: 4 - seat,
  };
}
