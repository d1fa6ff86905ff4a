import type { ModelCall, ModelServer } from './model-server.ts';
import { CORPUS_CONCEPTS } from './sources/generated-corpus.ts';
import { plainWords } from './sources/paper.ts';

/** The text that a prompt sets apart with a tag. */
export function taggedText({ prompt }: ModelCall, tag: string): string {
  return new RegExp(`<${tag}>\\n(.*?)\\n</${tag}>`, 's').exec(prompt)?.[1] ?? '';
}

export const isArticleCall = (call: ModelCall): boolean => !call.schema_name && call.prompt.includes('[[concept]]');

/** Answers the stages of a library build from the paper in the prompt, by rule and without understanding. */
export function playLibrarian(model: ModelServer): void {
  model.onSchema('relevance', verdictOn);
  model.onSchema('concept', entryOn);
  model.script((call) => (isArticleCall(call) ? articleOn(call) : undefined));
}

const sentencesOf = (text: string): string[] => text.split(/(?<=[.?!])\s+(?=\p{Lu})/u).filter(Boolean);
const stemsOf = (text: string): Set<string> =>
  new Set(plainWords(text).flatMap((word) => (word.length > 4 ? word.slice(0, 6) : [])));

function verdictOn(call: ModelCall): object {
  const [title, abstract] = [taggedText(call, 'title'), taggedText(call, 'abstract')];
  const wanted = stemsOf(taggedText(call, 'library_statement'));
  const share = (text: string): number => stemsOf(text).intersection(wanted).size / Math.max(1, wanted.size);
  const covered = share(`${title} ${abstract}`);
  const sentences = sentencesOf(abstract);
  return {
    tldr: sentences.find((sentence) => /\b(propose|present|introduce)\b/.test(sentence)) ?? sentences[0] ?? title,
    reason: `Its title and abstract use ${Math.round(100 * covered)}% of the statement's words.`,
    score: Number((0.1 + 0.78 * Math.min(1, covered / 0.55) + 0.1 * share(title)).toFixed(2)),
  };
}

function entryOn(call: ModelCall): object {
  const name = taggedText(call, 'concept');
  const category = CORPUS_CONCEPTS.get(name) ?? 'other';
  return { category, definition: `A stand-in definition of ${name}, which several papers of this library discuss.` };
}

function articleOn(call: ModelCall): string {
  const abstract = sentencesOf(taggedText(call, 'abstract'));
  const sections = taggedText(call, 'paper').split(/^## /m);
  const opening = (heading: RegExp, otherwise: number): string => {
    const [, ...lines] = sections.find((section) => heading.test(section.split('\n')[0]!))?.split('\n') ?? [];
    const sentences = sentencesOf(
      lines
        .filter((line) => !line.startsWith('Figure'))
        .join(' ')
        .trim(),
    );
    return sentences.slice(0, 4).join(' ') || (abstract.at(otherwise) ?? 'The abstract does not say.');
  };
  const figures = [...taggedText(call, 'figures').matchAll(/^(figure:\d+) \(.*?\) ([^.[\]\n]*)/gm)];
  const [first, second] = figures.map(([, address, caption]) => `![${caption}](${address})`);
  const parts = [
    ['## Summary', abstract.slice(0, 3).join(' ')],
    ['## Motivation', opening(/introduction/i, 0)],
    ['## Method', opening(/method|approach|model/i, 1), first],
    ['## Results', opening(/result|experiment/i, -2), second],
    ['## Discussion', opening(/limitation|discussion|conclusion/i, -1)],
  ];
  return CORPUS_CONCEPTS.keys().reduce(
    (article, name) => article.replace(new RegExp(`(?<=^[^!#].* )${name}\\b`, 'im'), (text) => `[[${name}|${text}]]`),
    parts.flat().filter(Boolean).join('\n\n'),
  );
}
