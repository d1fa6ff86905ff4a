import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Library } from '#contract';
import { useText } from './texts.ts';

type Visibility = Library['visibility'];

export function VisibilityChoice(props: { value?: Visibility; onChange: (value: Visibility) => void }): ReactNode {
  const t = useText();
  return (
    <Radio.Group label={t('visibility.label')} {...props}>
      <Stack gap="xs" mt={8}>
        {(['personal', 'public'] as const).map((value) => (
          <Radio
            key={value}
            value={value}
            label={t(`visibility.${value}`)}
            description={t(`visibility.${value}_hint`)}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
