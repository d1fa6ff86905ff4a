import { Badge, Button, type ButtonProps } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Manuscript } from '#contract';
import { useSend } from '../api/hooks.ts';
import { Time } from '../parts/time.tsx';
import { useText } from './texts.ts';

export function CompiledBadge({ compiled }: Pick<Manuscript, 'compiled'>): ReactNode {
  const t = useText();
  if (compiled === null) return null;
  return <Badge color={compiled ? 'green' : 'red'}>{t(compiled ? 'build.compiles' : 'build.fails')}</Badge>;
}

export function Byline({ manuscript: { version, creator, updated_at } }: { manuscript: Manuscript }): ReactNode {
  const t = useText();
  return (
    <>
      {[creator?.name, t('version', { version })].map((fact) => fact && `${fact} · `)}
      <Time at={updated_at} />
    </>
  );
}

export function Restore({ manuscript: { id }, ...button }: { manuscript: Manuscript } & ButtonProps): ReactNode {
  const t = useText();
  const restore = useSend('POST /manuscripts/:id/restore');
  return (
    <Button
      leftSection={<Undo2 size={15} />}
      loading={restore.isPending}
      onClick={() => restore.mutate({ params: { id } })}
      {...button}
    >
      {t('trash.restore')}
    </Button>
  );
}
