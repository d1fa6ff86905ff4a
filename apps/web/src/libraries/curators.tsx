import { Badge, Button, Group } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Library, Person } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Section } from '../parts/page.tsx';
import { PeoplePicker } from '../parts/people-picker.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { emailAddress } from '../parts/rules.ts';
import { useText } from './texts.ts';

export function Curators({ library: { id, creator, curators } }: { library: Library }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const me = useMe();
  const navigate = useNavigate();
  const form = useForm({ initialValues: { email: '' }, validate: { email: emailAddress } });
  const add = useSend('POST /libraries/:id/curators', { form, onSuccess: () => form.reset() });
  const remove = useSend('DELETE /libraries/:id/curators/:user_id', {
    onSuccess: (_, { params }) => params.user_id === me.id && navigate('/libraries'),
  });
  const ask = ({ id: user_id, name }: Person): void =>
    confirm({
      title: t('curators.remove', { name }),
      message: t('curators.remove_message'),
      action: common('remove'),
      onConfirm: () => remove.mutate({ params: { id, user_id } }),
    });
  return (
    <Section title={t('curators.title')} description={t('curators.hint')}>
      <Rows>
        <Row title={creator.name} badges={<Badge color="gray">{t('curators.creator')}</Badge>} />
        {curators.map((curator) => (
          <Row key={curator.id} title={curator.name}>
            <Button variant="default" size="xs" aria-label={t('curators.remove', curator)} onClick={() => ask(curator)}>
              {common('remove')}
            </Button>
          </Row>
        ))}
      </Rows>
      <form noValidate onSubmit={form.onSubmit((body) => add.mutate({ params: { id }, body }))}>
        <Group gap="xs" align="flex-start">
          <PeoplePicker
            aria-label={t('curators.who')}
            placeholder={t('curators.who')}
            flex={1}
            except={[creator, ...curators].map((person) => person.id)}
            {...form.getInputProps('email')}
          />
          <Button type="submit" variant="default" loading={add.isPending}>
            {t('curators.add')}
          </Button>
        </Group>
      </form>
    </Section>
  );
}
