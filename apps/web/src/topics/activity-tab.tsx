import { Avatar, Text } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Activity } from '#contract';
import { usePages } from '../api/hooks.ts';
import { useLanguage } from '../i18n/setup.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { Empty } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import type { en } from './en.ts';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

type Texts = typeof en.activity;

interface Details {
  name?: string;
  title?: string;
  role?: keyof Texts['roles'];
  fields?: (keyof Texts['fields'])[];
}

function ActivityRow({ activity: { kind, user, details, created_at } }: { activity: Activity }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { name = '', title = '', role = 'member', fields = [] } = details as Details;
  const who = user?.name ?? 'Astrolabe';
  const deed = t([`activity.kinds.${kind.replace('.', '_') as keyof Texts['kinds']}`, 'activity.kinds.other'], {
    name,
    title,
    role: t(`activity.roles.${role}`),
    fields: new Intl.ListFormat(language).format(fields.map((field) => t(`activity.fields.${field}`))),
  });
  return (
    <Row
      icon={<Avatar name={who} color={user ? 'brand' : 'gray'} size={24} aria-hidden />}
      title={
        <>
          {who}{' '}
          <Text span inherit fw={400}>
            {deed}
          </Text>
        </>
      }
    >
      <Time at={created_at} />
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const pages = usePages('GET /projects/:id/activity', { params: { id: useTopic().id } });
  return (
    <Section title={t('tabs.activity')} description={t('activity.about')}>
      <PagedRows pages={pages} empty={<Empty icon={History} title={t('activity.empty')} />}>
        {(activity) => <ActivityRow activity={activity} />}
      </PagedRows>
    </Section>
  );
}
