import { Alert, Button, Code, Group, Loader, Stack, Text } from '@mantine/core';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlaceTest, SshHost } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { CopyField } from '../parts/copy-field.tsx';
import { errorText } from '../parts/errors.ts';
import { TestOutcome } from './test-outcome.tsx';
import { useText } from './texts.ts';

const WRAPPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

type OfferedKey = NonNullable<PlaceTest['offered_key']>;

function KeyQuestion({ host, offered }: { host: SshHost; offered: OfferedKey }): ReactNode {
  const t = useText();
  const { address, host_key } = offered.hop === 'jump' ? host.jump! : host;
  const kind = ['ecdsa', 'rsa'].find((name) => offered.type.includes(name)) ?? 'ed25519';
  return (
    <Stack gap="sm">
      {host_key && host_key !== offered.fingerprint && (
        <Alert color="red" icon={<ShieldAlert size={18} />} title={t('problems.host_key_changed')}>
          {t('test.changed')}
        </Alert>
      )}
      <Text fw={600}>{t('test.is_this_host', { address })}</Text>
      <Code block fz="sm" style={WRAPPED}>
        {offered.fingerprint}
      </Code>
      <Text size="sm">{t('test.compare')}</Text>
      <Code block style={WRAPPED}>{`ssh-keygen -lf /etc/ssh/ssh_host_${kind}_key.pub`}</Code>
    </Stack>
  );
}

function HowToAuthorize({ hop: { address, username, public_key } }: { hop: NonNullable<SshHost['jump']> }): ReactNode {
  const t = useText();
  return (
    <Stack gap={6}>
      <Text size="sm">{t('test.authorize', { address, username })}</Text>
      <CopyField
        label={t('test.command')}
        value={`(umask 077; mkdir -p ~/.ssh; printf '\\n%s\\n' '${public_key}' >> ~/.ssh/authorized_keys)`}
      />
    </Stack>
  );
}

interface ConnectionTestProps {
  host: SshHost;
  trial: { data?: PlaceTest; error: Error | null; isPending: boolean };
  onRetry: () => void;
  onClose: () => void;
}

export function ConnectionTest({
  host,
  trial: { data, error, isPending },
  onRetry,
  onClose,
}: ConnectionTestProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const trust = useSend('PUT /hosts/:id/host-key', { onSuccess: onRetry });
  const offered = data?.offered_key;
  function proceed(): void {
    if (!offered) return onRetry();
    trust.mutate({ params: { id: host.id }, body: { hop: offered.hop, fingerprint: offered.fingerprint } });
  }
  return (
    <Stack>
      <Stack aria-live="polite">
        {isPending && (
          <Group justify="center" py="xl" gap="sm">
            <Loader size="sm" color="gray" />
            <Text c="dimmed">{t('test.running')}</Text>
          </Group>
        )}
        {error && <Alert color="red">{errorText(error)}</Alert>}
        {offered && <KeyQuestion host={host} offered={offered} />}
        {data && !offered && <TestOutcome result={data} allowed_gpus={host.allowed_gpus} />}
        {data?.refused_by && <HowToAuthorize hop={data.refused_by === 'jump' ? host.jump! : host} />}
      </Stack>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {common('close')}
        </Button>
        <Button variant={data?.machine ? 'default' : 'filled'} loading={isPending || trust.isPending} onClick={proceed}>
          {t(offered ? 'test.trust' : 'test.again')}
        </Button>
      </Group>
    </Stack>
  );
}
