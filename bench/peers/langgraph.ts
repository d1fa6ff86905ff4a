// With `sync` durability a step is stored before the next begins, as in the other engines. LangGraph has no queue.
import { randomUUID } from 'node:crypto';
import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { contend, DATABASE_URL, emptyStep } from '../engine/contender.ts';

await contend(async () => {
  const checkpointer = PostgresSaver.fromConnString(DATABASE_URL);
  await checkpointer.setup();
  const graph = new StateGraph(Annotation.Root({ left: Annotation<number>(), count: Annotation<number>() }))
    .addNode('empty', ({ left }) => ({ left: left - 1, count: emptyStep() }))
    .addEdge(START, 'empty')
    .addConditionalEdges('empty', ({ left }) => (left > 0 ? 'empty' : END))
    .compile({ checkpointer });
  return {
    start: ({ steps }) =>
      graph.invoke(
        { left: steps },
        { configurable: { thread_id: randomUUID() }, durability: 'sync', recursionLimit: steps + 1 },
      ),
  };
});
