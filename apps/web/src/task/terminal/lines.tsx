import { attempt, isPlainObject } from 'es-toolkit';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { LogLine } from '#contract';
import { useFormat } from '../../parts/format.ts';
import { useText } from '../texts.ts';
import classes from './terminal.module.css';
import type { OpenCall } from './transcript.ts';

const PREVIEW_LENGTH = 1200;
const CALLS_ON_SHOW = 8;
const TAIL_LENGTH = { alone: 4000, amongOthers: 200 };

function outline(value: unknown, indent = ''): string {
  const entries = Array.isArray(value)
    ? value.map((item) => ['-', item])
    : isPlainObject(value)
      ? Object.entries(value).map(([key, item]) => [`${key}:`, item])
      : null;
  if (!entries) return ` ${String(value)}`;
  return entries.map(([name, item]) => `\n${indent}${name}${outline(item, `${indent}  `)}`).join('');
}

/** A structured reply reads better without its braces and quotes. */
function readable({ event, message }: LogLine): string {
  if (event !== 'llm' || !message.startsWith('{')) return message;
  const [, text] = attempt(() => outline(JSON.parse(message)).trim());
  return text || message;
}

function Marked({ text, search }: { text: string; search: RegExp | undefined }): ReactNode {
  if (!search) return text;
  return text.split(search).map((piece, place) => (place % 2 === 1 ? <mark key={place}>{piece}</mark> : piece));
}

function Caller({ stage, label, search }: Pick<LogLine, 'stage' | 'label'> & { search?: RegExp }): ReactNode {
  const t = useText();
  return (
    <span className={classes.caller}>
      <Marked text={label ?? `${t('terminal.model')} · ${stage}`} search={search} />
    </span>
  );
}

interface LineProps {
  line: LogLine;
  /** Has one group, around the whole match. */
  search: RegExp | undefined;
  isOpen: boolean;
  onToggle: (id: number) => void;
}

/** A structured reply, or the output for one item of a batch, takes one row until it is opened, and any long text its first part. */
export const Line = memo(function Line({ line, search, isOpen, onToggle }: LineProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const text = readable(line);
  const isItem = (line.label !== undefined || text !== line.message) && line.level !== 'error';
  const canFold = !search && (isItem || text.length > PREVIEW_LENGTH);
  const isFolded = canFold && !isOpen;
  return (
    <div className={classes.line} data-level={line.level} data-event={line.event}>
      <time dateTime={line.at}>{format.clock(line.at)}</time>
      {canFold && (
        <button
          aria-label={t(isOpen ? 'facts.show_less' : 'facts.show_all')}
          aria-expanded={isOpen}
          onClick={() => onToggle(line.id)}
        >
          <ChevronRight size={13} />
        </button>
      )}
      <div className={classes.text} data-row={(isFolded && isItem) || undefined}>
        {line.event === 'llm' && <Caller stage={line.stage} label={line.label} search={search} />}
        <span>
          <Marked
            text={isFolded && text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}
            search={search}
          />
        </span>
      </div>
    </div>
  );
});

/** One call streams in full; several get a row each, so that their outputs never mix. */
export function OpenCalls({ calls }: { calls: OpenCall[] }): ReactNode {
  const t = useText();
  const isAlone = calls.length === 1 && calls[0]!.label === undefined;
  const tail = TAIL_LENGTH[isAlone ? 'alone' : 'amongOthers'];
  return (
    <>
      {calls.slice(0, CALLS_ON_SHOW).map(({ call_id, stage, label, text }) => (
        <div key={call_id} className={classes.line} data-event="llm" data-open>
          <div className={classes.text} data-row={!isAlone || undefined}>
            <Caller stage={stage} label={label} />
            <span className={classes.tail}>
              <bdi>{text.length > tail ? `…${text.slice(-tail)}` : text}</bdi>
            </span>
          </div>
        </div>
      ))}
      {calls.length > CALLS_ON_SHOW && (
        <div className={classes.line} data-event="llm">
          <div className={classes.text}>{t('terminal.more_calls', { count: calls.length - CALLS_ON_SHOW })}</div>
        </div>
      )}
    </>
  );
}
