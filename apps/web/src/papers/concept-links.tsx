import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Concept } from '#contract';
import { conceptPage } from './addresses.ts';

export function ConceptLinks({ libraryId, concepts }: { libraryId: string; concepts: Concept[] }): ReactNode {
  return (
    <Group gap={6}>
      {concepts.map(({ id, name, definition }) => (
        <Button
          key={id}
          component={Link}
          to={conceptPage(libraryId, id)}
          title={definition ?? undefined}
          variant="default"
          size="compact-sm"
          fz="xs"
          fw={400}
          maw="100%"
        >
          {name}
        </Button>
      ))}
    </Group>
  );
}
