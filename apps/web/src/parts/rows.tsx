import { Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './rows.module.css';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper component="ul" withBorder className={classes.rows}>
      {children}
    </Paper>
  );
}

interface RowProps {
  title: ReactNode;
  /** Makes the whole row a link. */
  to?: string;
  icon?: ReactNode;
  badges?: ReactNode;
  hint?: ReactNode;
  /** Facts and controls, at the end of the row. */
  children?: ReactNode;
}

export function Row({ title, to, icon, badges, hint, children }: RowProps): ReactNode {
  return (
    <li className={classes.row}>
      <div className={classes.lead}>
        {icon}
        <div>
          <Group gap="2px 8px">
            <Text size="sm" fw={500} miw={0}>
              {to ? (
                <Link to={to} className={classes.link}>
                  {title}
                </Link>
              ) : (
                title
              )}
            </Text>
            {badges}
          </Group>
          {hint && (
            <Text component="div" size="sm" c="dimmed">
              {hint}
            </Text>
          )}
        </div>
      </div>
      {children && <div className={classes.end}>{children}</div>}
    </li>
  );
}
