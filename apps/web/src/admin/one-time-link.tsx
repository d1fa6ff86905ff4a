import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { CopyField } from '../parts/copy-field.tsx';
import { useText } from './texts.ts';

export function OneTimeLink({ url, hint, onClose }: { url: string; hint: string; onClose: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const setup = useApi('GET /setup').data;
  return (
    <Stack>
      <Text size="sm">{hint}</Text>
      <CopyField label={t('link.label')} value={url} />
      {setup?.reachable === false && (
        <Alert color="yellow" py="xs">
          {t('link.local')}{' '}
          <Anchor component={Link} to="/admin/setup" inherit c="inherit" underline="always">
            {t('link.local_fix')}
          </Anchor>
        </Alert>
      )}
      <Group justify="flex-end">
        <Button onClick={onClose}>{common('done')}</Button>
      </Group>
    </Stack>
  );
}
