import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';

/** Browsers offer the clipboard only over HTTPS and on localhost, so the text also selects itself. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const t = useCommonText();
  return (
    <Group gap="xs" wrap="nowrap">
      <TextInput
        flex={1}
        readOnly
        autoFocus
        data-autofocus
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.setSelectionRange(0, value.length, 'backward')}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      />
      {isSecureContext && (
        <CopyButton value={value}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy} leftSection={copied ? <Check size={16} /> : <Copy size={16} />}>
              {t(copied ? 'copied' : 'copy')}
            </Button>
          )}
        </CopyButton>
      )}
    </Group>
  );
}
