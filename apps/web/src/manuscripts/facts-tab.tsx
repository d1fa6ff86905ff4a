import { Anchor, Badge, Checkbox, Paper, Stack, Table, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { FactPack, ManuscriptTrace, TracedNumber } from '#contract';
import { useApi, useSend } from '../api/hooks.ts';
import { experimentPage } from '../experiments/addresses.ts';
import { useCommonText } from '../i18n/common.ts';
import { ideaPage } from '../ideas/addresses.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { DialogButton, DialogForm } from '../parts/form-dialog.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { Notice } from '../task/notice.tsx';
import { sourceLine } from './addresses.ts';
import { FactSourceFields, requestOf, type Sources } from './fact-sources.tsx';
import { useManuscript } from './manuscript.ts';
import { useText } from './texts.ts';

const COLORS: Record<TracedNumber['status'], string> = {
  recorded: 'green',
  altered: 'red',
  unknown: 'red',
  typed: 'gray',
};

function Place({ file, line }: { file: string; line: number }): ReactNode {
  return (
    <Anchor component={Link} to={sourceLine(useManuscript(), file, line)} inherit underline="always">
      {file}:{line}
    </Anchor>
  );
}

function Grid({ label, heads, children }: { label: string; heads: string[]; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder role="group" aria-label={label} tabIndex={0} style={{ overflowX: 'auto' }}>
      <Table fz="sm" miw={620} horizontalSpacing="md" verticalSpacing="xs" borderColor="var(--line)" tabularNums>
        <Table.Thead>
          <Table.Tr>
            {heads.map((head) => (
              <Table.Th key={head} fw={500} c="dimmed">
                {head}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>{children}</Table.Tbody>
      </Table>
    </Paper>
  );
}

function Numbers({ trace: { numbers, facts } }: { trace: ManuscriptTrace }): ReactNode {
  const t = useText();
  if (numbers.length === 0)
    return <Empty icon={Hash} title={t('facts.no_numbers')} hint={t('facts.no_numbers_hint')} />;
  const isWrong = ({ status }: TracedNumber): number => Number(COLORS[status] === 'red');
  return (
    <Grid label={t('facts.numbers')} heads={[t('facts.number'), t('facts.place'), t('facts.source')]}>
      {numbers
        .map((number, key) => ({ ...number, key, fact: facts.results.find(({ name }) => name === number.name) }))
        .sort((a, b) => isWrong(b) - isWrong(a))
        .map(({ key, text, status, sentence, name, fact, file, line }) => (
          <Table.Tr key={key}>
            <Table.Td fw={600}>{text}</Table.Td>
            <Table.Td w="48%">
              <Place file={file} line={line} />
              <Text inherit c="dimmed" lineClamp={2}>
                {sentence}
              </Text>
            </Table.Td>
            <Table.Td>
              <Badge color={COLORS[status]}>{t(`facts.status.${status}`, { text: fact?.text ?? '' })}</Badge>
              <Text inherit c="dimmed">
                {fact?.meaning ?? name}
              </Text>
            </Table.Td>
          </Table.Tr>
        ))}
    </Grid>
  );
}

function SourcesForm({ facts: { experiment, idea }, onDone }: { facts: FactPack; onDone: () => void }): ReactNode {
  const t = useText();
  const { id, template } = useManuscript();
  const sources: Sources = {
    experiment_id: experiment?.id ?? null,
    idea: idea && { value: idea.id, label: idea.title },
  };
  const form = useForm({ initialValues: { sources, add_files: template !== null } });
  const renew = useSend('PUT /manuscripts/:id/facts', { onSuccess: onDone });
  const submit = form.onSubmit((values) =>
    renew.mutate({ params: { id }, body: { ...requestOf(values.sources), add_files: values.add_files } }),
  );
  return (
    <DialogForm action={useCommonText()('save')} pending={renew.isPending} onCancel={onDone} onSubmit={submit}>
      <FactSourceFields value={form.values.sources} onChange={(value) => form.setFieldValue('sources', value)} />
      <Checkbox label={t('facts.add_files')} {...form.getInputProps('add_files', { type: 'checkbox' })} />
    </DialogForm>
  );
}

function Pack({ facts }: { facts: FactPack }): ReactNode {
  const t = useText();
  const { project_id, trashed_at } = useManuscript();
  const { experiment, idea, hypotheses, results, figures } = facts;
  const change = !trashed_at && (
    <DialogButton label={t('facts.change')} variant="default" width="lg">
      {(close) => <SourcesForm facts={facts} onDone={close} />}
    </DialogButton>
  );
  return (
    <Section title={t('facts.pack')} description={t('facts.pack_hint')} actions={change}>
      <Rows>
        <Row
          title={experiment?.title ?? t('facts.none')}
          to={experiment ? experimentPage(project_id, experiment.id) : undefined}
          hint={t('facts.experiment')}
        />
        <Row
          title={idea?.title ?? t('facts.none')}
          to={idea ? ideaPage(project_id, idea.id) : undefined}
          hint={t('facts.idea')}
        />
        {hypotheses.map(({ statement, verdict }) => (
          <Row key={statement} title={statement} hint={t(`facts.verdicts.${verdict as 'open'}`)} />
        ))}
        {figures.map(({ path, caption }) => (
          <Row key={path} title={path} hint={caption} />
        ))}
      </Rows>
      {results.length > 0 && (
        <Grid label={t('facts.results')} heads={[t('facts.result'), t('facts.value'), t('facts.meaning')]}>
          {results.map(({ name, text, meaning }) => (
            <Table.Tr key={name}>
              <Table.Td ff="monospace">{name}</Table.Td>
              <Table.Td fw={600}>{text}</Table.Td>
              <Table.Td>{meaning}</Table.Td>
            </Table.Tr>
          ))}
        </Grid>
      )}
    </Section>
  );
}

function Papers({ papers }: Pick<FactPack, 'papers'>): ReactNode {
  const t = useText();
  return (
    <Section title={t('facts.papers')} description={t(papers.length > 0 ? 'facts.papers_hint' : 'facts.no_papers')}>
      {papers.length > 0 && (
        <Rows>
          {papers.map(({ key, title, authors, year, paper_id, library_id, url }) => (
            <Row
              key={key}
              title={<MathsText>{title}</MathsText>}
              to={paper_id ? `/libraries/${library_id}/papers/${paper_id}` : (url ?? undefined)}
              badges={!paper_id && <Badge color="gray">{t('facts.outside')}</Badge>}
              hint={[authors.slice(0, 3).join(', '), year].filter(Boolean).join(' · ')}
            >
              <Text size="xs" ff="monospace" c="dimmed">
                {key}
              </Text>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}

export function Component(): ReactNode {
  const t = useText();
  return (
    <Loaded query={useApi('GET /manuscripts/:id/facts', { params: { id: useManuscript().id } })}>
      {(trace) => (
        <Stack gap="xl">
          {trace.unverified.length > 0 && (
            <Notice state="paused_ask" title={t('facts.unverified', { count: trace.unverified.length })}>
              {t('facts.unverified_hint')}
              {[...trace.unverified.entries()].map(([key, { text, ...place }]) => (
                <div key={key}>
                  <Place {...place} /> {text}
                </div>
              ))}
            </Notice>
          )}
          <Section title={t('facts.numbers')} description={t('facts.numbers_hint')}>
            <Numbers trace={trace} />
          </Section>
          <Pack facts={trace.facts} />
          <Papers papers={trace.facts.papers} />
        </Stack>
      )}
    </Loaded>
  );
}
