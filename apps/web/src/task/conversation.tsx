import { Avatar, Badge, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { getHotkeyHandler } from '@mantine/hooks';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Message, VoyageDetail } from '#contract';
import { isFinished } from '#contract/statuses';
import { type Pages, useSend } from '../api/hooks.ts';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { AskAnswer, NotMine } from './decisions.tsx';
import { Reason } from './notice.tsx';
import { useText } from './texts.ts';

function Said({ role, author, created_at, choice, kind, status, text }: Message): ReactNode {
  const t = useText();
  const name = role === 'agent' ? t('conversation.task') : (author?.name ?? t('conversation.someone'));
  return (
    <Group component="article" align="flex-start" wrap="nowrap" gap="sm">
      <Avatar size={26} aria-hidden {...(role === 'agent' ? { src: '/icon.svg', alt: '' } : { name, color: 'gray' })} />
      <Stack gap={2} miw={0}>
        <Group gap={8} mih={26}>
          <Text size="sm" fw={600}>
            {name}
          </Text>
          <Text size="xs" c="dimmed">
            <Time at={created_at} />
          </Text>
          {kind === 'answer' && choice && <Badge>{t(`choice.${choice}`)}</Badge>}
          {status === 'superseded' && <Badge color="gray">{t('conversation.superseded')}</Badge>}
        </Group>
        <Reason>{text}</Reason>
      </Stack>
    </Group>
  );
}

function Suggest({ taskId }: { taskId: string }): ReactNode {
  const t = useText();
  const form = useForm({ initialValues: { text: '' } });
  const suggest = useSend('POST /voyages/:id/messages', { form, onSuccess: () => form.reset() });
  const isBlank = form.values.text.trim() === '';
  function send(): void {
    if (!isBlank && !suggest.isPending) suggest.mutate({ params: { id: taskId }, body: form.values });
  }
  return (
    <form onSubmit={form.onSubmit(send)}>
      <Textarea
        aria-label={t('conversation.suggestion')}
        placeholder={t('conversation.suggestion')}
        autosize
        minRows={2}
        maxRows={10}
        onKeyDown={getHotkeyHandler([['mod+Enter', send]])}
        {...form.getInputProps('text')}
      />
      <Group justify="flex-end" mt="xs" gap="sm">
        <Text size="xs" c="dimmed" visibleFrom="sm">
          {t('conversation.shortcut')}
        </Text>
        <Button type="submit" variant="default" disabled={isBlank} loading={suggest.isPending}>
          {t('conversation.send')}
        </Button>
      </Group>
    </form>
  );
}

export function Conversation({ task, messages }: { task: VoyageDetail; messages: Pages<Message> }): ReactNode {
  const t = useText();
  const { open_ask } = task;
  const hasEnded = isFinished(task.status);
  const empty = hasEnded ? (
    <Empty icon={MessagesSquare} title={t('conversation.none_finished')} />
  ) : (
    <Empty icon={MessagesSquare} title={t('conversation.none')} hint={t('conversation.none_hint')} />
  );
  return (
    <Stack pt={4}>
      <Loaded query={messages} empty={empty}>
        {(messages) => messages.map((message) => message.id !== open_ask?.id && <Said key={message.id} {...message} />)}
      </Loaded>
      <LoadMore pages={messages} />
      {open_ask && <AskAnswer key={open_ask.id} ask={open_ask} task={task} />}
      {!hasEnded && task.can_steer && <Suggest taskId={task.id} />}
      {!hasEnded && !task.can_steer && !open_ask && <NotMine task={task} />}
    </Stack>
  );
}
