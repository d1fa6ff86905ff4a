// The work that the tasks do, and a model that plays along. Every prompt names its task, and every reply its call.
import type { PlannedStep } from '#contract';
import type { ModelCall, ModelServer } from '#testkit';
import type { Dice } from './dice.ts';

const REVISED = 'revised';
const ANEW = 'Try anew.';
const PADDING = 'and so on, '.repeat(20);

function write(artifact: string, from = '', more: Partial<PlannedStep> = {}): PlannedStep {
  const prompt = `Write the ${artifact} part of {goal}. ${from}`;
  return { title: artifact, action: 'llm.complete', params: { prompt, artifact }, ...more };
}
const rubric = (text: string): Partial<PlannedStep> => ({
  acceptance: { checks: [{ kind: 'llm_rubric', rubric: text }] },
});
const first = write('first');
const second = (more?: Partial<PlannedStep>): PlannedStep => write('second', '{first}', more);
const nap: PlannedStep = { title: 'nap', action: 'sleep', params: { seconds: 0.3 } };
const report: PlannedStep = {
  title: 'report',
  action: 'artifact.write',
  params: { name: 'report', content: '{first}\n{second}' },
};

export const WORKFLOWS = {
  judged: [first, nap, second(rubric('It reads well.')), report],
  gated: [first, second({ requires_gate: 'compute_budget' }), nap, report],
  asking: [first, second({ ...rubric('It is a revision.'), on_failure: 'fail' }), report],
  replanned: [first, second(rubric('It is a revision.')), nap, report],
} satisfies Record<string, PlannedStep[]>;
export type Workflow = keyof typeof WORKFLOWS;

export const goalOf = (number: number): string => `task-${number}`;
export const goalIn = (text: string): string => /task-\d+/.exec(text)![0];
/** The place in the model's log of the call that a reply came from. */
export const callIn = (reply: string): number => Number(/call-(\d+)/.exec(reply)?.[1]);

const isRetry = ({ prompt }: ModelCall): boolean => prompt.includes('The last attempt at this step failed');
const questionIn = ({ request }: ModelCall): string => request.messages!.at(-1)!.content;

/** The same for two calls only if one repeats the other. A suggestion made in between does not tell them apart. */
export const purposeOf = (call: ModelCall): string =>
  `${call.schema_name ?? (isRetry(call) ? 'retry' : 'step')}: ${questionIn(call)}`;

function replyTo(call: ModelCall, signature: string): string {
  const question = questionIn(call);
  if (call.schema_name === 'sextant') {
    return JSON.stringify({
      reason: signature,
      passed: !question.includes('a revision') || question.includes(REVISED),
    });
  }
  if (call.schema_name === 'navigator') {
    return JSON.stringify({ reason: signature, decision: 'edit', add_nodes: [write('second', `${ANEW} {first}`)] });
  }
  const isRevision = isRetry(call) || question.includes(ANEW);
  return `${signature} ${isRevision ? REVISED : 'drafted'} ${PADDING}`;
}

/** Returns the calls whose reply is longer than their budget let it be. */
export function playAlong(model: ModelServer, dice: Dice): Set<ModelCall> {
  const clipped = new Set<ModelCall>();
  model.script((call) => {
    const number = model.calls.lastIndexOf(call);
    const text = replyTo(call, `call-${number} for ${goalIn(call.prompt)}`);
    const { max_tokens, max_completion_tokens } = call.request;
    if (text.length > 4 * (max_completion_tokens ?? max_tokens!)) clipped.add(call);
    return { text, piece_delay_ms: dice.between(`pace ${number}`, 1, 60) };
  });
  return clipped;
}
