import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { useTopic } from '../topics/topic.ts';
import { GateDecision } from './decisions.tsx';
import { Notice } from './notice.tsx';

/** On the page of a gate's subject, an owner decides in place; the others learn what it waits for. */
export function PendingGate({ id, title, hint }: { id: string; title: string; hint: string }): ReactNode {
  const { id: project_id, can_manage } = useTopic();
  const gates = useApi('GET /gates', { query: { project_id, status: 'pending', limit: 200 } }, { enabled: can_manage });
  const gate = gates.data?.items.find((pending) => pending.id === id);
  if (gate) return <GateDecision gate={gate} task={undefined} brief />;
  if (gates.isFetching) return null;
  return (
    <Notice state="paused_gate" title={title}>
      {hint}
    </Notice>
  );
}
