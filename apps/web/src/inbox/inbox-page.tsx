import { Anchor, Stack, Switch, Text } from '@mantine/core';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { InboxItem, Voyage } from '#contract';
import { useApi, usePages } from '../api/hooks.ts';
import { useFormat } from '../parts/format.ts';
import { Page } from '../parts/page.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { AskAnswer, GateDecision } from '../task/decisions.tsx';
import { useText } from '../task/texts.ts';
import { ownerOf } from '../tasks/rows.ts';
import { useWording } from '../tasks/wording.ts';
import { CAN_NOTIFY, useNotificationSetting } from './notifier.ts';

function NotificationSwitch(): ReactNode {
  const t = useText();
  const [isOn, setOn] = useNotificationSetting();
  const [problem, setProblem] = useState<'blocked' | 'unavailable'>();
  async function turnOn(): Promise<void> {
    if (!CAN_NOTIFY) return setProblem('unavailable');
    const isGranted = (await Notification.requestPermission()) === 'granted';
    setProblem(isGranted ? undefined : 'blocked');
    setOn(isGranted);
  }
  return (
    <Switch
      maw={280}
      mt={4}
      label={t('inbox.notify')}
      description={problem && t(`inbox.${problem}`)}
      checked={isOn}
      onChange={() => (isOn ? setOn(false) : void turnOn())}
    />
  );
}

function About({ task, since }: { task: Voyage; since: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const wording = useWording();
  const { total_tokens } = task.usage;
  const facts = [
    ownerOf(task).name,
    wording.kind(task.kind),
    wording.starter(task),
    wording.progress(task),
    total_tokens > 0 && t('inbox.spent', { tokens: format.tokens(total_tokens) }),
  ];
  return (
    <div>
      <Anchor component={Link} to={`/tasks/${task.id}`} c="var(--mantine-color-text)" fw={600} size="lg" lineClamp={2}>
        {task.goal.slice(0, 300)}
      </Anchor>
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(' · ')} · <Time at={since} />
      </Text>
    </div>
  );
}

function Item({ voyage, gate, ask, created_at }: InboxItem): ReactNode {
  const detail = useApi('GET /voyages/:id', { params: { id: voyage?.id ?? '' } }, { enabled: Boolean(voyage && gate) });
  return (
    <Stack component="article" gap="xs">
      {voyage && <About task={voyage} since={created_at} />}
      {gate && <GateDecision gate={gate} task={detail.data} />}
      {ask && voyage && <AskAnswer ask={ask} task={voyage} />}
    </Stack>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const items = usePages('GET /inbox', { query: { limit: 25 } });
  return (
    <Page width="narrow" title={t('inbox.title')} description={t('inbox.about')} actions={<NotificationSwitch />}>
      <Stack gap={28}>
        <Loaded query={items} empty={<Empty icon={Inbox} title={t('inbox.none')} hint={t('inbox.none_hint')} />}>
          {(items) => items.map((item) => <Item key={item.id} {...item} />)}
        </Loaded>
        <LoadMore pages={items} />
      </Stack>
    </Page>
  );
}
