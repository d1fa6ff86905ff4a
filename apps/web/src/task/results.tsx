import { ActionIcon, Button, Code, Divider, Group, Paper, Stack, Text, Tooltip } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy, Download, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { VoyageDetail } from '#contract';
import { isFinished } from '#contract/statuses';
import { useCommonText } from '../i18n/common.ts';
import { Markdown } from '../parts/markdown.tsx';
import { saveFile } from '../parts/save-file.ts';
import { Empty } from '../parts/states.tsx';
import { useText } from './texts.ts';

/** Parsing more Markdown than this would freeze the page. */
const LONGEST_RENDERED = 200_000;

const hasExtension = (name: string): boolean => /\.[a-z]\w{0,7}$/i.test(name);

function IconButton({ label, ...props }: { label: string; onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" aria-label={label} {...props} />
    </Tooltip>
  );
}

interface ArtifactProps {
  name: string;
  text: string;
  /** To save it under. By default its name, and as Markdown if that has no extension. */
  filename?: string;
  /** Shows the text where it is Markdown. */
  prose?: ReactNode;
}

export function Artifact({
  name,
  text,
  filename = hasExtension(name) ? name : `${name}.md`,
  prose,
}: ArtifactProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const clipboard = useClipboard();
  const isMarkdown = /\.(md|markdown)$/i.test(filename) && text.length <= LONGEST_RENDERED;
  return (
    <Paper component="article" aria-label={name} withBorder>
      <Group gap={4} py={6} pl="md" pr="xs" wrap="nowrap">
        <Text fw={600} size="sm" truncate flex={1}>
          {name}
        </Text>
        {isSecureContext && (
          <IconButton label={common(clipboard.copied ? 'copied' : 'copy')} onClick={() => clipboard.copy(text)}>
            {clipboard.copied ? <Check size={15} /> : <Copy size={15} />}
          </IconButton>
        )}
        <IconButton
          label={t('action.download')}
          onClick={() => saveFile(filename, new Blob([text], { type: 'application/octet-stream' }))}
        >
          <Download size={15} />
        </IconButton>
      </Group>
      <Divider color="var(--line)" />
      <Stack p="md">
        {isMarkdown ? (
          (prose ?? <Markdown>{text}</Markdown>)
        ) : (
          <Code block tabIndex={0} mah="70vh" bg="none" p={0}>
            {text}
          </Code>
        )}
      </Stack>
    </Paper>
  );
}

const RESULTS_AT_FIRST = 20;

export function Results({ task }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [shown, setShown] = useState(RESULTS_AT_FIRST);
  // What was written last is usually what the task was for, so it comes first.
  const writers = new Map(task.steps.map(({ params }, place) => [params.artifact ?? params.name, place]));
  const writerOf = (name: string): number => writers.get(name) ?? -1;
  const artifacts = Object.entries(task.artifacts).sort(([a], [b]) => writerOf(b) - writerOf(a));
  if (artifacts.length === 0) {
    if (isFinished(task.status)) return <Empty icon={FileText} title={t('result.none_finished')} />;
    return <Empty icon={FileText} title={t('result.none')} hint={t('result.none_hint')} />;
  }
  return (
    <Stack>
      {artifacts.slice(0, shown).map(([name, text]) => (
        <Artifact key={name} name={name} text={text} />
      ))}
      {shown < artifacts.length && (
        <Button variant="default" onClick={() => setShown(shown * 2)}>
          {common('load_more')}
        </Button>
      )}
    </Stack>
  );
}
