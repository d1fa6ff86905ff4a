import { Badge, Button, Menu } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { countBy } from 'es-toolkit';
import { Plus, Server } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SshHost } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Dialog } from '../parts/dialog.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { ConnectionTest } from './connection-test.tsx';
import { HostForm } from './host-form.tsx';
import { useText } from './texts.ts';

const STATE_COLORS = { unconfirmed: 'yellow', unchecked: 'gray', ready: 'green' };
const REFRESH_MS = 10_000;

function stateOf({ host_key, jump, machine }: SshHost): keyof typeof STATE_COLORS {
  if (!host_key || (jump && !jump.host_key)) return 'unconfirmed';
  return machine ? 'ready' : 'unchecked';
}

function HostRow({ host, onTest, onEdit }: { host: SshHost; onTest: () => void; onEdit: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, name, username, address, port, jump, machine, running_jobs, pending_stops } = host;
  const remove = useSend('DELETE /hosts/:id');
  const askToRemove = (): void =>
    confirm({
      title: t('remove_title', { name }),
      message: t('remove_message'),
      action: common('remove'),
      onConfirm: () => remove.mutate({ params: { id } }),
    });
  const state = stateOf(host);
  const facts = [
    `${username}@${address}${port === 22 ? '' : `:${port}`}`,
    jump && t('through', jump),
    machine && `Python ${machine.python}`,
    ...Object.entries(countBy(machine?.gpus ?? [], (gpu) => gpu.name)).map(([model, count]) => `${count} × ${model}`),
    pending_stops && t('stopping_hint'),
  ];
  return (
    <Row
      icon={<Server size={16} />}
      title={name}
      badges={
        <>
          <Badge color={STATE_COLORS[state]}>{t(`states.${state}`)}</Badge>
          {running_jobs > 0 && <Badge color="blue">{t('running', { count: running_jobs })}</Badge>}
          {pending_stops > 0 && <Badge color="yellow">{t('stopping', { count: pending_stops })}</Badge>}
        </>
      }
      hint={facts.filter(Boolean).join(' · ')}
    >
      <Button variant="default" size="xs" aria-haspopup="dialog" onClick={onTest}>
        {common('connection.test')}
      </Button>
      <MoreMenu of={name}>
        <Menu.Item onClick={onEdit}>{common('edit')}</Menu.Item>
        <Menu.Item color="red" onClick={askToRemove}>
          {common('remove')}
        </Menu.Item>
      </MoreMenu>
    </Row>
  );
}

type Shown = { view: 'form'; host?: SshHost } | { view: 'test'; host: SshHost };

export function Component(): ReactNode {
  const t = useText();
  const hosts = useApi('GET /hosts', {}, { refetchInterval: REFRESH_MS });
  const hasSandbox = useApi('GET /places').data?.items.some(({ address }) => address === null);
  const trial = useSend('POST /hosts/:id/test', { quiet: true });
  const [isOpen, { open, close }] = useDisclosure();
  const [shown, setShown] = useState<Shown>({ view: 'form' });
  function show(next: Shown): void {
    setShown(next);
    open();
    if (next.view === 'test') trial.mutate({ params: { id: next.host.id } });
  }
  const test = (host: SshHost): void => show({ view: 'test', host });

  const add = (
    <Button leftSection={<Plus size={16} />} aria-haspopup="dialog" onClick={() => show({ view: 'form' })}>
      {t('add')}
    </Button>
  );
  const title = shown.host ? t(shown.view === 'test' ? 'test.title' : 'edit', { name: shown.host.name }) : t('add');
  return (
    <Section title={t('title')} description={t('about')} actions={add}>
      <Loaded query={hosts}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={Server}
              title={t('empty')}
              hint={`${t('empty_hint')} ${hasSandbox ? t('empty_sandbox') : ''}`}
            />
          ) : (
            <Rows>
              {items.map((host) => (
                <HostRow
                  key={host.id}
                  host={host}
                  onTest={() => test(host)}
                  onEdit={() => show({ view: 'form', host })}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <Dialog opened={isOpen} onClose={close} title={title} size={700} closeOnClickOutside={false}>
        {shown.view === 'test' ? (
          <ConnectionTest host={shown.host} trial={trial} onRetry={() => test(shown.host)} onClose={close} />
        ) : (
          <HostForm host={shown.host} onSaved={test} onCancel={close} />
        )}
      </Dialog>
    </Section>
  );
}
