import { ActionIcon, Button, Stack, Text, UnstyledButton } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentFile, AgentTask, CitedPaper, VoyageDetail } from '#contract';
import { replaceCitations } from '#contract/citations';
import { isFinished } from '#contract/statuses';
import { api } from '../api/client.ts';
import { Cited, References } from '../ideas/cited.tsx';
import { useFormat } from '../parts/format.ts';
import { notifyError } from '../parts/notify.ts';
import { Section } from '../parts/page.tsx';
import { saveFile } from '../parts/save-file.ts';
import { Empty, Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Artifact } from '../task/results.tsx';
import classes from './agents.module.css';
import { useText } from './texts.ts';
import { useAgentTask } from './use-agent.ts';

const FILE = 'GET /agent-tasks/:id/file';

function citedIn(text: string, papers: CitedPaper[]): CitedPaper[] {
  const cited: string[] = [];
  replaceCitations(text, (keys) => String(cited.push(...keys)));
  return papers.filter(({ key }) => cited.includes(key));
}

async function saveAll({ id, files }: AgentTask): Promise<void> {
  const { downloadZip } = await import('client-zip');
  async function* inputs(): AsyncGenerator<{ name: string; input: Response }> {
    for (const { path } of files) yield { name: path, input: await api(FILE, { params: { id }, query: { path } }) };
  }
  saveFile(`agent-${id.slice(-8)}.zip`, await downloadZip(inputs()).blob());
}

function FileList({
  files,
  open,
  onOpen,
}: {
  files: AgentFile[];
  open: string;
  onOpen: (path: string) => void;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <ul className={classes.files}>
      {files.map(({ path, bytes, url }) => (
        <li key={path}>
          <UnstyledButton aria-current={path === open} onClick={() => onOpen(path)}>
            {path}
          </UnstyledButton>
          <Text span size="xs" c="dimmed">
            {format.bytes(bytes)}
          </Text>
          <ActionIcon
            component="a"
            href={url}
            download
            variant="subtle"
            color="gray"
            aria-label={t('result.download', { path })}
          >
            <Download size={15} />
          </ActionIcon>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ agent }: { agent: AgentTask }): ReactNode {
  const t = useText();
  const { id, output, stop_reason, files, papers } = agent;
  const [chosen, choose] = useUrlState('file');
  const file = files.find(({ path }) => path === chosen) ?? files[0];
  const content = useQuery({
    queryKey: [FILE, id, file?.path],
    queryFn: async ({ signal }) => (await api(FILE, { params: { id }, query: { path: file!.path }, signal })).text(),
    enabled: file !== undefined,
    staleTime: 0,
  });
  const zip = useMutation({ mutationFn: saveAll, onError: notifyError });
  const cited = citedIn(`${output}\n\n${content.data ?? ''}`, papers);
  const downloadAll = files.length > 1 && (
    <Button variant="default" size="xs" loading={zip.isPending} onClick={() => zip.mutate(agent)}>
      {t('result.download_all')}
    </Button>
  );

  return (
    <Stack gap="lg">
      {output && (
        <Artifact
          name={t(stop_reason === 'stop' ? 'result.reply' : 'result.partial_reply')}
          filename="reply.md"
          text={output}
          prose={<Cited papers={papers}>{output}</Cited>}
        />
      )}
      {file && (
        <Section title={t('result.files')} actions={downloadAll}>
          {files.length > 1 && <FileList files={files} open={file.path} onOpen={choose} />}
          <Loaded query={content}>
            {(text) => (
              <Artifact
                name={file.path}
                filename={file.path.split('/').at(-1)}
                text={text}
                prose={<Cited papers={papers}>{text}</Cited>}
              />
            )}
          </Loaded>
        </Section>
      )}
      {cited.length > 0 && (
        <Section title={t('result.references')}>
          <References papers={cited} />
        </Section>
      )}
    </Stack>
  );
}

export default function AgentResults({ task }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  const empty = (
    <Empty icon={FileText} title={t('result.none')} hint={!isFinished(task.status) && t('result.none_yet')} />
  );
  return (
    <Loaded query={useAgentTask(task.id)}>
      {(agent) => (agent.output || agent.files.length > 0 ? <Outcome agent={agent} /> : empty)}
    </Loaded>
  );
}
