import {
  Anchor,
  Button,
  FileInput,
  Group,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  Textarea,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { mapValues } from 'es-toolkit';
import { FileArchive, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { Idea, Place } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { Choices } from '../papers/choices.tsx';
import { errorText } from '../parts/errors.ts';
import { useFormat } from '../parts/format.ts';
import { Page, Section } from '../parts/page.tsx';
import { filledIn } from '../parts/rules.ts';
import { Empty, Loaded } from '../parts/states.tsx';
import { typedNumber } from '../parts/token-input.tsx';
import { useTopic } from '../topics/topic.ts';
import { experimentPage, experimentsTab } from './addresses.ts';
import { useTrail } from './current.ts';
import { useText } from './texts.ts';

const HOSTS_PAGE = '/settings/hosts';
const HINT_BELOW: ('label' | 'input' | 'description' | 'error')[] = ['label', 'input', 'description', 'error'];

const LIMITS = [
  { field: 'budget.max_hours', name: 'max_hours', min: 0.01, max: 720, allowDecimal: true },
  { field: 'budget.round_hours', name: 'round_hours', min: 0.01, max: 720, allowDecimal: true },
  { field: 'budget.max_runs', name: 'max_runs', min: 1, max: 100 },
  { field: 'budget.no_improve_stop', name: 'no_improve_stop', min: 1, max: 100 },
  { field: 'seeds', name: 'seeds', min: 1, max: 20 },
  { field: 'budget.max_tokens', name: 'max_tokens', min: 1000, max: 1e10 },
] as const;

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function StartForm({ places, ideas }: { places: Place[]; ideas: Idea[] }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const format = useFormat();
  const navigate = useNavigate();
  const { id } = useTopic();
  const [search] = useSearchParams();
  const idea = ideas.find((promoted) => promoted.id === search.get('idea')) ?? ideas[0];
  const form = useForm({
    initialValues: {
      from: idea ? 'idea' : 'goal',
      idea_id: idea?.id ?? '',
      goal: '',
      notes: '',
      host_id: places[0]!.id,
      datasets: '',
      file: null as File | null,
      seeds: 3,
      budget: { max_hours: 24, round_hours: '', max_runs: 10, no_improve_stop: 2, max_tokens: 2_000_000 },
    },
    validate: {
      goal: (goal, { from }) => (from === 'goal' ? filledIn(goal) : null),
      datasets: (text) => (linesOf(text).every((path) => path.startsWith('/')) ? null : t('start.datasets_wrong')),
    },
  });
  const upload = useSend('POST /projects/:id/experiments/code', { quiet: true });
  const start = useSend('POST /projects/:id/experiments', {
    form,
    onSuccess: (task) => navigate(experimentPage(id, task.id)),
  });
  const { from, host_id, file } = form.values;
  const offered = places.find((place) => place.id === host_id)?.datasets ?? [];
  const uploaded =
    upload.data && t('start.code_read', { count: upload.data.file_count, size: format.bytes(upload.data.size) });

  function chooseCode(chosen: File | null): void {
    form.setFieldValue('file', chosen);
    if (chosen) upload.mutate({ params: { id }, body: chosen });
    else upload.reset();
  }
  const submit = form.onSubmit(({ idea_id, goal, notes, datasets, seeds, budget }) => {
    const aim = from === 'idea' ? { idea_id } : { goal };
    const limits = { seeds: typedNumber(seeds), budget: mapValues(budget, typedNumber) };
    start.mutate({
      params: { id },
      body: { ...aim, ...limits, host_id, notes, datasets: linesOf(datasets), code_id: upload.data?.id },
    });
  });
  const text = { autosize: true, maxRows: 12, maxLength: 10_000, inputWrapperOrder: HINT_BELOW };

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="xl">
        <Section title={t('start.what')}>
          {idea && (
            <Choices
              label={t('start.from')}
              choices={(['idea', 'goal'] as const).map((value) => ({ value, label: t(`start.from_${value}`) }))}
              value={from}
              onChange={(to) => form.setFieldValue('from', to)}
            />
          )}
          {from === 'idea' ? (
            <NativeSelect
              label={t('start.idea')}
              data={ideas.map(({ id, title }) => ({ value: id, label: title }))}
              {...form.getInputProps('idea_id')}
            />
          ) : (
            <Textarea
              label={t('start.goal')}
              description={t('start.goal_hint')}
              placeholder={t('start.goal_example')}
              minRows={3}
              {...text}
              {...form.getInputProps('goal')}
            />
          )}
          <Textarea
            label={t('start.notes')}
            description={t('start.notes_hint')}
            minRows={2}
            {...text}
            {...form.getInputProps('notes')}
          />
          <FileInput
            label={t('start.code')}
            description={uploaded ?? t('start.code_hint')}
            placeholder={t('start.code_choose')}
            inputWrapperOrder={HINT_BELOW}
            accept=".zip,application/zip"
            leftSection={<FileArchive size={16} />}
            clearable
            clearButtonProps={{ 'aria-label': t('start.code_remove') }}
            value={file}
            onChange={chooseCode}
            error={upload.error && errorText(upload.error)}
          />
        </Section>
        <Section title={t('start.where')}>
          <NativeSelect
            label={t('start.host')}
            description={
              <Anchor component={Link} to={HOSTS_PAGE} inherit>
                {t('start.manage_hosts')}
              </Anchor>
            }
            inputWrapperOrder={HINT_BELOW}
            data={places.map(({ id, name, address }) => ({
              value: id,
              label: address ? `${name} (${address})` : t('start.sandbox'),
            }))}
            {...form.getInputProps('host_id')}
          />
          <Textarea
            label={t('start.datasets')}
            description={
              offered.length > 0 ? t('start.datasets_offered', { paths: offered.join(', ') }) : t('start.datasets_hint')
            }
            spellCheck={false}
            {...text}
            {...form.getInputProps('datasets')}
          />
        </Section>
        <Section title={t('start.limits')}>
          <SimpleGrid cols={{ base: 1, xs: 3 }}>
            {LIMITS.map(({ field, name, ...range }) => (
              <NumberInput
                key={name}
                label={t(`limit.${name}.label`)}
                description={t(`limit.${name}.hint`)}
                inputWrapperOrder={HINT_BELOW}
                allowDecimal={false}
                allowNegative={false}
                thousandSeparator=","
                hideControls
                {...range}
                {...form.getInputProps(field)}
              />
            ))}
          </SimpleGrid>
        </Section>
        <Group justify="flex-end" gap="xs">
          <Button component={Link} to={experimentsTab(id)} variant="default">
            {common('cancel')}
          </Button>
          <Button type="submit" loading={start.isPending || upload.isPending} disabled={upload.isError}>
            {t('start.submit')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function NoPlace(): ReactNode {
  const t = useText();
  const isAdmin = useMe().role === 'admin';
  const actions = (
    <Group gap="xs" justify="center">
      <Button component={Link} to={HOSTS_PAGE}>
        {t('start.add_host')}
      </Button>
      {isAdmin && (
        <Button component={Link} to="/admin/sandbox" variant="default">
          {t('start.open_sandbox')}
        </Button>
      )}
    </Group>
  );
  return <Empty icon={Server} title={t('start.no_place')} hint={t('start.no_place_hint')} action={actions} />;
}

export function Component(): ReactNode {
  const t = useText();
  const places = useApi('GET /places');
  const ideas = useApi('GET /projects/:id/ideas', {
    params: { id: useTopic().id },
    query: { status: 'promoted', limit: 200 },
  });
  return (
    <Page title={t('start.title')} description={t('start.about')} trail={useTrail()} width="narrow">
      <Loaded query={places}>
        {({ items }) => {
          const ready = items.filter(({ ready }) => ready);
          if (ready.length === 0) return <NoPlace />;
          return <Loaded query={ideas}>{(promoted) => <StartForm places={ready} ideas={promoted.items} />}</Loaded>;
        }}
      </Loaded>
    </Page>
  );
}
