import { Alert, Badge, Button, Stack, Switch, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DailySettings, DailyStatus } from '#contract';
import { isIn } from '#contract/statuses';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { categoryLabel } from '../papers/categories.ts';
import { CategoryInput } from '../papers/category-input.tsx';
import { listInputProps } from '../papers/list-input.ts';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { SaveButton } from '../parts/save-button.tsx';
import { Loaded } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { StatusBadge } from '../tasks/status.tsx';
import { useText } from './texts.ts';

function SettingsForm({ settings }: { settings: DailySettings }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const format = useFormat();
  const form = useForm({ initialValues: settings });
  const save = useSend('PUT /daily/settings', { form, success: common('saved'), onSuccess: form.setValues });
  const hasNoEmbedder = useApi('GET /models').data?.embedding_model === null;
  const { sync_time } = form.values;
  const localTime = sync_time && format.clock(`${new Date().toISOString().slice(0, 10)}T${sync_time}Z`).slice(0, 5);
  return (
    <form noValidate onSubmit={form.onSubmit((body) => save.mutate({ body }))}>
      <Stack maw={560}>
        <CategoryInput description={t('admin.categories_hint')} {...listInputProps(form, 'categories')} />
        <TextInput
          type="time"
          label={t('admin.time')}
          description={t('admin.time_hint', { time: localTime || '–' })}
          styles={{ wrapper: { width: 140 } }}
          {...form.getInputProps('sync_time')}
        />
        <Switch
          label={t('admin.embed')}
          description={t(hasNoEmbedder ? 'admin.no_embedder' : 'admin.embed_hint')}
          {...form.getInputProps('embed_enabled', { type: 'checkbox' })}
        />
        <SaveButton pending={save.isPending} />
      </Stack>
    </form>
  );
}

function LastFetch({ status: { last_run, last_result, last_probe } }: { status: DailyStatus }): ReactNode {
  const t = useText();
  return (
    <>
      <Rows>
        {last_run ? (
          <Row
            title={t('admin.last_run')}
            to={`/tasks/${last_run.id}`}
            badges={<StatusBadge task={last_run} />}
            hint={last_run.status_reason ?? (last_result && t('admin.result', last_result))}
          >
            <Text size="xs" c="dimmed">
              <Time at={last_run.created_at} />
            </Text>
          </Row>
        ) : (
          <Row title={t('admin.never')} hint={t('admin.never_hint')} />
        )}
        {last_probe && (
          <Row title={t('admin.last_probe')} hint={last_probe.finding}>
            <Text size="xs" c="dimmed">
              <Time at={last_probe.at} />
            </Text>
          </Row>
        )}
      </Rows>
      {last_result?.embed_error && (
        <Alert color="yellow" title={t('admin.embed_failed')}>
          {last_result.embed_error}
        </Alert>
      )}
    </>
  );
}

function Batches({ categories }: Pick<DailyStatus, 'categories'>): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Rows>
      {categories.map(({ category, from_library, announced_on, papers }) => (
        <Row
          key={category}
          title={categoryLabel(category)}
          badges={from_library && <Badge color="gray">{t('admin.from_library')}</Badge>}
        >
          <Text size="xs" c="dimmed">
            {announced_on ? t('admin.batch', { date: format.date(announced_on), count: papers }) : t('admin.no_batch')}
          </Text>
        </Row>
      ))}
    </Rows>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const status = useApi('GET /daily/status');
  const fetchNow = useSend('POST /daily/refresh');
  const run = status.data?.last_run;
  const refreshNow = (
    <Button
      variant="default"
      leftSection={<RefreshCw size={15} />}
      loading={fetchNow.isPending || Boolean(run && isIn('active', run.status))}
      onClick={() => fetchNow.mutate({})}
    >
      {t('admin.refresh')}
    </Button>
  );
  return (
    <Stack gap={40}>
      <Section title={t('admin.state')} actions={refreshNow}>
        <Loaded query={status}>{(data) => <LastFetch status={data} />}</Loaded>
      </Section>
      <Section title={t('settings')}>
        <Loaded query={useApi('GET /daily/settings')}>{(settings) => <SettingsForm settings={settings} />}</Loaded>
      </Section>
      {!!status.data?.categories.length && (
        <Section title={t('admin.batches')}>
          <Batches categories={status.data.categories} />
        </Section>
      )}
    </Stack>
  );
}
