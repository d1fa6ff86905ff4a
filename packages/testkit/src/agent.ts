import type { ModelAnswer, ModelCall, ModelServer } from './model-server.ts';

export const offers = ({ request }: ModelCall, tool: string): boolean =>
  JSON.stringify(request.tools ?? []).includes(`"name":"${tool}"`);

/** A reply that calls these tools. Arguments that are a string are sent as they are. */
export const callingTools = (...calls: [name: string, args?: object | string][]): ModelAnswer => ({
  tool_calls: calls.map(([name, args = {}], place) => ({
    id: `call_${place}`,
    name,
    arguments: typeof args === 'string' ? args : JSON.stringify(args),
  })),
});

/** Answers the steps of the agent task whose prompt has `marker`. `step` counts the replies in its transcript, from 0. */
export function scriptAgent(
  model: ModelServer,
  marker: string,
  replyTo: (step: number, call: ModelCall) => ModelAnswer | undefined | Promise<ModelAnswer | undefined>,
): () => void {
  return model.script((call) => {
    const { messages = [] } = call.request;
    if (!offers(call, 'write_file') || !messages[1]!.content.includes(marker)) return undefined;
    return replyTo(messages.filter(({ role }) => role === 'assistant').length, call);
  });
}

/**
 * Surveys the topic's papers by rule and without understanding, whatever the prompt: lists them, reads the first, and
 * writes survey.md. It asks a question first if it may, and if the prompt says "ask me".
 */
export function playAgent(model: ModelServer): void {
  scriptAgent(model, '', (step, call) => {
    const papers = [
      ...new Map(Array.from(call.prompt.matchAll(/^<paper>\n(\[P\d+\]) (.*)/gm), ([, key, title]) => [key!, title!])),
    ];
    const [first] = papers[0] ?? [];
    const lines = papers.map(([key, title]) => `- ${title} ${key}`).join('\n');
    const asks = offers(call, 'ask_researchers') && /ask me/i.test(call.request.messages![1]!.content);
    const plan = [
      callingTools(['list_papers'], ['list_ideas']),
      ...(first ? [callingTools(['read_article', { paper: first }])] : []),
      ...(asks
        ? [callingTools(['ask_researchers', { question: 'Should the survey cover every paper, or only the newest?' }])]
        : []),
      callingTools([
        'write_file',
        { path: 'survey.md', content: `# A stand-in survey\n\n${lines || 'There are no papers.'}\n` },
      ]),
    ];
    return (
      plan[step] ?? `I wrote survey.md, which lists ${papers.length} papers.${first ? ` Start with ${first}.` : ''}`
    );
  });
}
