import { z } from 'zod';
import { defineAction, defineKind, modelNotConfigured } from '#engine';

const Definition = z.object({ definition: z.string().min(1) });

const defineTerms = defineAction({
  name: 'glossary.define',
  stages: ['glossary'],
  params: z.object({ terms: z.array(z.string()) }),
  run: (ctx, { terms }) =>
    ctx.each(
      terms.map((id) => ({ id })),
      async ({ id: term }, item) => {
        const { definition } = await item.model.object('glossary', Definition, `Define "${term}" in one sentence.`);
        await item.commit((tx) => tx.setCheckpoint(`terms.${term}`, definition));
      },
    ),
});

const writeGlossary = defineAction({
  name: 'glossary.write',
  params: z.object({ terms: z.array(z.string()) }),
  async run(ctx, { terms }) {
    const lines: string[] = [];
    for (const term of terms) {
      const definition = await ctx.checkpoint.get<string>(`terms.${term}`);
      if (definition) lines.push(`- **${term}**: ${definition}`);
    }
    ctx.checkpoint.set('artifacts.glossary.md', lines.join('\n'));
    return { entries: lines.length };
  },
});

export const glossary = defineKind({
  name: 'glossary',
  mode: 'pipeline',
  level: 'topic',
  params: z.object({ terms: z.array(z.string().min(1).max(100)).max(500) }),
  actions: [defineTerms, writeGlossary],
  async admit({ params, hasModel }) {
    if (!(await hasModel(['glossary']))) throw modelNotConfigured();
    return { max_tokens: params.terms.length * 2000 };
  },
  plan: ({ terms }) => [
    { title: 'Define the terms', action: 'glossary.define', params: { terms } },
    {
      title: 'Write the glossary',
      action: 'glossary.write',
      params: { terms },
      acceptance: { checks: [{ kind: 'min_count', field: 'entries', value: 1 }] },
      wrapup: true,
    },
  ],
});
