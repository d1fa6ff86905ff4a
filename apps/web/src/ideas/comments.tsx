import { ActionIcon, Avatar, Box, Button, Group, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Idea, IdeaComment } from '#contract';
import { usePages, useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Markdown } from '../parts/markdown.tsx';
import { Section } from '../parts/page.tsx';
import { filledIn } from '../parts/rules.ts';
import { Loaded, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

function Comment({ idea, comment: { id, text, author, created_at } }: { idea: Idea; comment: IdeaComment }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const me = useMe();
  const { can_manage } = useTopic();
  const remove = useSend('DELETE /ideas/:id/comments/:comment_id');
  const name = author?.name ?? t('comments.former_member');
  const askToRemove = (): void =>
    confirm({
      title: t('comments.delete_title'),
      message: t('comments.delete_message'),
      action: common('delete'),
      onConfirm: () => remove.mutate({ params: { id: idea.id, comment_id: id } }),
    });
  return (
    <Group component="article" gap="sm" align="flex-start" wrap="nowrap">
      <Avatar name={name} color="brand" size={26} aria-hidden />
      <Box flex={1} miw={0}>
        <Text size="sm" fw={500}>
          {name}{' '}
          <Text span size="xs" c="dimmed" ml={4}>
            <Time at={created_at} />
          </Text>
        </Text>
        <Markdown>{text}</Markdown>
      </Box>
      {(can_manage || author?.id === me.id) && (
        <ActionIcon variant="subtle" color="gray" aria-label={t('comments.delete')} onClick={askToRemove}>
          <Trash2 size={15} />
        </ActionIcon>
      )}
    </Group>
  );
}

export function Comments({ idea }: { idea: Idea }): ReactNode {
  const t = useText();
  const params = { id: idea.id };
  const comments = usePages('GET /ideas/:id/comments', { params });
  const form = useForm({ initialValues: { text: '' }, validate: { text: filledIn } });
  const send = useSend('POST /ideas/:id/comments', { form, onSuccess: () => form.reset() });
  return (
    <Section title={t('comments.title')} description={t('comments.about')}>
      {!idea.trashed_at && (
        <form noValidate onSubmit={form.onSubmit((body) => send.mutate({ params, body }))}>
          <Group gap="xs" align="flex-start">
            <Textarea
              aria-label={t('comments.write')}
              placeholder={t('comments.write')}
              autosize
              maxRows={12}
              flex="1 1 14rem"
              {...form.getInputProps('text')}
            />
            <Button type="submit" variant="default" loading={send.isPending}>
              {t('comments.send')}
            </Button>
          </Group>
        </form>
      )}
      <Loaded query={comments}>
        {(items) => items.map((comment) => <Comment key={comment.id} idea={idea} comment={comment} />)}
      </Loaded>
      <LoadMore pages={comments} />
    </Section>
  );
}
