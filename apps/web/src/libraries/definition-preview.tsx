import { Button, Paper, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { isEqual } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Definition } from '#contract';
import type { Described } from './definition-fields.tsx';
import { USUAL_KNOBS } from './knobs.ts';
import { PreviewResult } from './preview.tsx';
import { useText } from './texts.ts';

interface DefinitionPreviewProps {
  form: UseFormReturnType<Described>;
  libraryId?: string;
  otherWay: ReactNode;
}

/** Tries a definition on arXiv while it is being written. */
export function DefinitionPreview({ form, libraryId, otherWay }: DefinitionPreviewProps): ReactNode {
  const t = useText();
  const [tried, setTried] = useState<Definition>();
  const { definition } = form.values;
  return (
    <Paper component="section" aria-label={t('preview.title')} withBorder p="md" bg="var(--surface)">
      <Stack gap="sm">
        {!tried && (
          <div>
            <Text fw={600}>{t('preview.title')}</Text>
            <Text size="sm" c="dimmed">
              {t('preview.hint')}
            </Text>
          </div>
        )}
        {!isEqual(tried, definition) && (
          <Button
            variant="default"
            onClick={() => form.validateField('definition.statement').hasError || setTried(definition)}
          >
            {t(tried ? 'preview.again' : 'preview.show')}
          </Button>
        )}
        {tried && (
          <PreviewResult
            request={{ definition: tried, knobs: USUAL_KNOBS.bootstrap, library_id: libraryId }}
            otherWay={otherWay}
          />
        )}
      </Stack>
    </Paper>
  );
}
