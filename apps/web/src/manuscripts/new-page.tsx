import { Button, FileInput, Group, Radio, SimpleGrid, Stack, TagsInput, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { Manuscript } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { LanguageSelect } from '../parts/language-select.tsx';
import { Page } from '../parts/page.tsx';
import { useTopic } from '../topics/topic.ts';
import { manuscriptPage, manuscriptsTab } from './addresses.ts';
import { FactSourceFields, requestOf, type Sources } from './fact-sources.tsx';
import classes from './manuscripts.module.css';
import { useText } from './texts.ts';

const STARTS = ['one_column', 'two_column', 'venue', 'project'] as const;
type Start = (typeof STARTS)[number];

function StartCard({ start }: { start: Start }): ReactNode {
  const t = useText();
  return (
    <Radio.Card value={start} p="sm" className={classes.start}>
      <Group wrap="nowrap" align="flex-start" gap="sm">
        <Radio.Indicator size="xs" mt={2} />
        <div>
          <Text size="sm" fw={500}>
            {t(`new.starts.${start}.label`)}
          </Text>
          <Text size="sm" c="dimmed">
            {t(`new.starts.${start}.hint`)}
          </Text>
        </div>
      </Group>
    </Radio.Card>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const topic = useTopic();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const form = useForm({
    initialValues: {
      start: 'one_column' as Start,
      title: '',
      authors: [useMe().name],
      affiliation: '',
      language: topic.language,
      file: null as File | null,
      sources: { experiment_id: search.get('experiment'), idea: null } as Sources,
    },
    validate: {
      title: (title, { start }) => (title.trim() || start === 'project' ? null : common('required')),
      file: (file, { start }) => (file || start.endsWith('column') ? null : t('new.file_needed')),
    },
  });
  const onSuccess = ({ id }: Manuscript): unknown => navigate(manuscriptPage(topic.id, id));
  const create = useSend('POST /projects/:id/manuscripts', { form, onSuccess });
  const upload = useSend('POST /projects/:id/manuscripts/import', { form, onSuccess });
  const submit = form.onSubmit(({ start, file, sources, ...page }) => {
    const [params, facts] = [{ id: topic.id }, requestOf(sources)];
    if (start === 'one_column' || start === 'two_column') {
      return create.mutate({ params, body: { ...page, ...facts, template: start } });
    }
    const query = { ...facts, title: page.title.trim() || undefined, as_template: start === 'venue' };
    upload.mutate({ params, query, body: file! });
  });
  const { start } = form.values;
  const isOwn = start.endsWith('column');

  return (
    <Page
      title={t('new.heading')}
      width="narrow"
      trail={[
        { label: topic.name, to: `/t/${topic.id}` },
        { label: t('title'), to: manuscriptsTab(topic.id) },
      ]}
    >
      <form noValidate onSubmit={submit}>
        <Stack>
          <Radio.Group label={t('new.start')} {...form.getInputProps('start')}>
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" verticalSpacing="xs" mt={6}>
              {STARTS.map((each) => (
                <StartCard key={each} start={each} />
              ))}
            </SimpleGrid>
          </Radio.Group>
          {!isOwn && (
            <FileInput
              label={t('new.file')}
              description={t('new.file_hint')}
              placeholder={t('new.choose')}
              accept=".zip,.tex"
              leftSection={<Upload size={15} />}
              leftSectionPointerEvents="none"
              {...form.getInputProps('file')}
            />
          )}
          <TextInput
            label={t('new.title')}
            placeholder={start === 'project' ? t('new.own_title') : undefined}
            maxLength={300}
            {...form.getInputProps('title')}
          />
          {isOwn && (
            <>
              <TagsInput
                label={t('new.authors')}
                description={t('new.authors_hint')}
                {...form.getInputProps('authors')}
              />
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                <TextInput label={t('new.affiliation')} {...form.getInputProps('affiliation')} />
                <LanguageSelect label={t('new.language')} {...form.getInputProps('language')} />
              </SimpleGrid>
            </>
          )}
          <FactSourceFields
            value={form.values.sources}
            onChange={(sources) => form.setFieldValue('sources', sources)}
          />
          <Group gap="xs" mt="xs">
            <Button type="submit" loading={create.isPending || upload.isPending}>
              {common('create')}
            </Button>
            <Button component={Link} to={manuscriptsTab(topic.id)} variant="default">
              {common('cancel')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Page>
  );
}
