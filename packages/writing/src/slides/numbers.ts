// Numbers that the papers do not contain are sent back once, then marked.
import { memoize } from 'es-toolkit';
import type { z } from 'zod';
import type { WorkContext } from '#engine';
import { numberChecker } from '#literature';
import type { Message } from '#models';
import { mapTexts } from './content.ts';
import { numbersPrompt } from './prompts.ts';
import type { ReadPaper } from './reading.ts';

export interface Marked<Value> {
  value: Value;
  unsupported_numbers: string[];
}

/** Looks for a value's numbers in the papers that it cites, or else in all of them. */
export type Marker = <Value extends object>(value: Value & { papers?: string[] }) => Marked<Value>;

/** An article is a model's work, and so is no source. What the speaker wrote is one, where no paper is cited. */
export function markerFor(papers: ReadPaper[], wishes: string): Marker {
  const sourceOf = ({ paper, abstract, full_text, figures }: ReadPaper): string =>
    [paper.title, paper.year, abstract, full_text, ...figures.flatMap(({ label, caption }) => [label, caption])].join(
      '\n',
    );
  const checkerOf = memoize((keys: string) => {
    const cited = papers.filter(({ paper }) => !keys || keys.split(' ').includes(paper.key));
    return numberChecker([...cited.map(sourceOf), keys ? '' : wishes].join('\n'));
  });
  return (value) => {
    const check = checkerOf(value.papers?.toSorted().join(' ') ?? '');
    const found = new Set<string>();
    const marked = mapTexts(value, (text) => {
      const { markdown, unsupported_numbers } = check(text);
      for (const number of unsupported_numbers) found.add(number);
      return markdown;
    });
    return { value: marked, unsupported_numbers: [...found] };
  };
}

/** Asks once more if `unsupportedIn` finds any. */
export async function askGrounded<Value>(
  work: WorkContext,
  stage: string,
  schema: z.ZodType<Value>,
  prompt: Message[],
  unsupportedIn: (value: Value) => string[],
): Promise<Value> {
  const draft = await work.model.object(stage, schema, prompt);
  const numbers = [...new Set(unsupportedIn(draft))];
  if (numbers.length === 0) return draft;
  work.log(`Sent back, as the papers do not contain them: ${numbers.join('; ')}.`);
  return work.model.object(stage, schema, numbersPrompt(prompt, draft, numbers));
}
