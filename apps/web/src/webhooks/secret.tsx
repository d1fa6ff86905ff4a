import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { CopyField } from '../parts/copy-field.tsx';
import { useText } from './texts.ts';

export function Secret({ secret, onDone }: { secret: string; onDone: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  return (
    <Stack>
      <Text size="sm">{t('secret.shown_once')}</Text>
      <CopyField label={t('secret.label')} value={secret} />
      <Group justify="flex-end">
        <Button onClick={onDone}>{common('done')}</Button>
      </Group>
    </Stack>
  );
}
