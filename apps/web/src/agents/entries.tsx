import { Badge, Divider, Text } from '@mantine/core';
import { attempt, isPlainObject } from 'es-toolkit';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { AgentCall, AgentEntry, CitedPaper } from '#contract';
import { Cited } from '../ideas/cited.tsx';
import { isKeyOf } from '../parts/words.ts';
import classes from './agents.module.css';
import { en } from './en.ts';
import { useText } from './texts.ts';

/** Its content is made only once it is opened, since a transcript may hold thousands. */
function Fold({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={classes.fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight size={14} />
        {title}
      </summary>
      {isOpen && children}
    </details>
  );
}

/** Names and values, or null where the model wrote no JSON object. */
function argumentsOf(call: AgentCall): [string, string][] | null {
  const [, parsed] = attempt((): unknown => JSON.parse(call.arguments || '{}'));
  if (!isPlainObject(parsed)) return null;
  return Object.entries(parsed).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}

const SUBJECTS = ['path', 'paper', 'query', 'name', 'containing'];

function Call({ call, papers }: { call: AgentCall; papers: CitedPaper[] }): ReactNode {
  const t = useText();
  const given = argumentsOf(call);
  const [kind, subject] = given?.find(([name]) => SUBJECTS.includes(name)) ?? [];
  const paper = kind === 'paper' ? papers.find(({ key }) => key === subject!.replaceAll(/\W/g, '')) : undefined;
  const parts = [...(given ?? [[t('transcript.arguments'), call.arguments]]), [t('transcript.result'), call.result]];
  const title = (
    <>
      <b>{isKeyOf(en.tool, call.name) ? t(`tool.${call.name}`) : call.name.slice(0, 40)}</b>
      <Text span inherit c="dimmed" truncate>
        {paper?.title ?? subject}
      </Text>
      {call.is_error && (
        <Badge color="orange" flex="none">
          {t('transcript.refused')}
        </Badge>
      )}
    </>
  );
  return (
    <Fold title={title}>
      <dl>
        {parts.map(([name, text], place) => (
          <div key={place}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}

function Said({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className={classes.said}>
      <Text size="xs" fw={600} c="dimmed">
        {label}
      </Text>
      {children}
    </div>
  );
}

export const Entry = memo(function Entry({ entry, papers }: { entry: AgentEntry; papers: CitedPaper[] }): ReactNode {
  const t = useText();
  const { event, turn } = entry;
  switch (event.type) {
    case 'instructions':
    case 'answer':
      return <Said label={t(`transcript.${event.type}`)}>{event.text}</Said>;
    case 'continue':
      return <Said label={turn > 0 ? t('transcript.turn', { turn }) : t('transcript.instructions')}>{event.text}</Said>;
    case 'summary':
      return (
        <Fold title={t('transcript.summary')}>
          <div className={classes.notes}>{event.text}</div>
        </Fold>
      );
    case 'stop':
      return (
        <>
          <Divider label={t(`stop.${event.reason}`)} />
          {event.error && <Text size="sm">{event.error}</Text>}
        </>
      );
    case 'step': {
      const calls = event.calls.filter(({ name, is_error }) => name !== 'ask_researchers' || is_error);
      return (
        <>
          {event.text.trim() && <Cited papers={papers}>{event.text}</Cited>}
          {calls.map((call, place) => (
            <Call key={place} call={call} papers={papers} />
          ))}
          {event.question && <Said label={t('transcript.question')}>{event.question}</Said>}
        </>
      );
    }
  }
});
