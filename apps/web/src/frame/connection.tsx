import { Badge } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { queryClient } from '../api/client.ts';
import { refetchOn } from '../api/live.ts';
import { stream } from '../api/stream.ts';
import { useCommonText } from '../i18n/common.ts';
import { useNotifier } from '../inbox/notifier.ts';
import classes from './shell.module.css';

export function Connection(): ReactNode {
  const t = useCommonText();
  const [isLost, setLost] = useState(false);
  // A browser allows six connections to a server, so hidden tabs give theirs up, except the one that notifies.
  const isNotifier = useNotifier();
  const isWanted = useDocumentVisibility() === 'visible' || isNotifier;

  useEffect(() => (isWanted ? stream.open() : undefined), [isWanted]);
  useEffect(() => stream.listen(refetchOn), []);
  useEffect(
    () =>
      stream.listen(({ type }) => {
        if (type === 'lost') setLost(true);
        if (type !== 'resync') return;
        setLost(false);
        void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
      }),
    [],
  );

  return (
    <div role="status" className={classes.offline}>
      {isLost && (
        <Badge color="yellow" size="lg" radius="xl">
          {t('nav.reconnecting')}
        </Badge>
      )}
    </div>
  );
}
