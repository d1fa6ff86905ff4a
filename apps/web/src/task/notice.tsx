import { Stack, Text } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';
import { LOOKS, type TaskState } from '../tasks/status.tsx';
import classes from './task-page.module.css';

export function Notice({
  state,
  title,
  children,
}: {
  state: TaskState;
  title: string;
  children: ReactNode;
}): ReactNode {
  const { icon: Icon, color } = LOOKS[state];
  const tint = { '--tint': `var(--mantine-color-${color}-5)` } as CSSProperties;
  return (
    <div role="group" aria-label={title} className={classes.notice} style={tint}>
      <Icon size={18} />
      <Stack gap={6} fz="sm">
        <Text fw={600}>{title}</Text>
        {children}
      </Stack>
    </div>
  );
}

/** Words from the server, whose line breaks are kept. */
export function Reason({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ whiteSpace: 'pre-wrap' }}>{children}</div>;
}
