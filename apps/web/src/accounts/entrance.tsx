import { Alert, Button, Center, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { isEmptyObject } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Language } from '#contract';
import { Logo } from '../frame/logo.tsx';
import { LANGUAGE_NAMES, setLanguage, useLanguage } from '../i18n/setup.ts';
import { errorText, fieldErrors } from '../parts/errors.ts';

interface EntranceProps {
  title: string;
  hint?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages that need no account. */
export function Entrance({ title, hint, children }: EntranceProps): ReactNode {
  const current = useLanguage();
  const others = (Object.keys(LANGUAGE_NAMES) as Language[]).filter((language) => language !== current);
  return (
    <Center component="main" mih="100dvh" p="md" pb="12dvh" bg="var(--surface)">
      <title>{`${title} · Astrolabe`}</title>
      <Stack w="100%" maw={400}>
        <Group justify="space-between">
          <Logo />
          {others.map((language) => (
            <Button
              key={language}
              lang={language}
              variant="subtle"
              color="gray"
              c="dimmed"
              size="compact-sm"
              onClick={() => setLanguage(language)}
            >
              {LANGUAGE_NAMES[language]}
            </Button>
          ))}
        </Group>
        <Paper withBorder p={28}>
          <Stack gap="lg">
            <div>
              <Title>{title}</Title>
              {hint && (
                <Text component="div" c="dimmed" size="sm" mt={6}>
                  {hint}
                </Text>
              )}
            </div>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Center>
  );
}

/** A refusal that belongs to no field. */
export function Refusal({ error }: { error: Error | null }): ReactNode {
  return (
    error &&
    isEmptyObject(fieldErrors(error)) && (
      <Alert color="red" py="xs">
        {errorText(error)}
      </Alert>
    )
  );
}
