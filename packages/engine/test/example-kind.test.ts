import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { glossary } from './example-kind.ts';
import { useRig } from './rig.ts';

const rig = useRig({ catalogue: { kinds: [glossary], gates: [], schedules: [] } });

test('the manual shows the example as it is', async () => {
  const read = (path: string) => readFile(new URL(path, import.meta.url), 'utf8');
  expect(await read('../../../docs/adding-a-kind.md')).toContain(await read('./example-kind.ts'));
});

test('the example writes its glossary', async () => {
  rig.lab.model.onSchema('glossary', ({ prompt }) => ({
    definition: prompt.includes('"RAG"') ? 'Retrieval first.' : 'A ranking.',
  }));
  const request = {
    viewer: rig.owner,
    project_id: rig.project_id,
    goal: 'A glossary',
    params: { terms: ['RAG', 'BM25'] },
  };
  const { id } = await rig.engine.tasks.start(glossary, request);
  expect(await rig.settled(id)).toMatchObject({
    status: 'done',
    budget: { max_tokens: 4000 },
    artifacts: { 'glossary.md': '- **RAG**: Retrieval first.\n- **BM25**: A ranking.' },
  });
});
