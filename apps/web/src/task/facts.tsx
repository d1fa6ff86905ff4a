import { Anchor } from '@mantine/core';
import { isPlainObject } from 'es-toolkit';
import { Fragment, type ReactNode, useState } from 'react';
import { useFormat } from '../parts/format.ts';
import { inWords, isKeyOf } from '../parts/words.ts';
import { en } from './en.ts';
import classes from './task-page.module.css';
import { useText } from './texts.ts';

const FOR_THE_ENGINE = /^(self_check|plan_signal|finish_reason|action|mode|diagnosis)$|(^|_)(ids?|hash)$/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const SHORT_TEXT = 40;
const PREVIEW_LENGTH = 280;
const PREVIEW_LINES = 5;
const ITEMS_ON_SHOW = 10;

function isWorthShowing(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isWorthShowing);
  if (isPlainObject(value)) return factsOf(value).length > 0;
  return value != null && value !== '' && !(typeof value === 'string' && UUID.test(value));
}

/** The fields that mean something to a person. */
export const factsOf = (fields: object | null): [string, unknown][] =>
  Object.entries(fields ?? {}).filter(([key, value]) => !FOR_THE_ENGINE.test(key) && isWorthShowing(value));

export function useFactName(): (key: string) => string {
  const t = useText();
  return (key) => (isKeyOf(en.fact, key) ? t(`fact.${key}`) : inWords(key));
}

export function LongText({ children: text }: { children: string }): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const preview = text.trim().split(/\n+/, PREVIEW_LINES).join('\n').slice(0, PREVIEW_LENGTH).trimEnd();
  if (text.length <= PREVIEW_LENGTH && text.trim().split('\n').length <= PREVIEW_LINES) return text;
  return (
    <>
      {isOpen ? text : `${preview}…`}{' '}
      <Anchor component="button" type="button" inherit aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t(isOpen ? 'facts.show_less' : 'facts.show_all')}
      </Anchor>
    </>
  );
}

function Value({ value }: { value: unknown }): ReactNode {
  const t = useText();
  const format = useFormat();
  if (typeof value === 'boolean') return t(value ? 'facts.yes' : 'facts.no');
  if (typeof value === 'number') return format.number(value);
  if (typeof value === 'string') {
    return /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value) && Date.parse(value) ? (
      format.dateTime(value)
    ) : (
      <LongText>{value}</LongText>
    );
  }
  if (!Array.isArray(value)) return <Facts of={value as object} />;
  const items = value.filter(isWorthShowing);
  return (
    <ul>
      {items.slice(0, ITEMS_ON_SHOW).map((item, place) => (
        <li key={place}>
          <Value value={item} />
        </li>
      ))}
      {items.length > ITEMS_ON_SHOW && <li>{t('facts.more', { count: items.length - ITEMS_ON_SHOW })}</li>}
    </ul>
  );
}

/** Shows an observation, a step's parameters or a gate's payload as named values. */
export function Facts({ of: fields }: { of: object | null }): ReactNode {
  const nameOf = useFactName();
  const facts = factsOf(fields);
  if (facts.length === 0) return null;
  return (
    <dl className={classes.facts}>
      {facts.map(([key, value]) => {
        const isWide =
          typeof value === 'object' || (typeof value === 'string' && value.length > SHORT_TEXT) || undefined;
        return (
          <Fragment key={key}>
            <dt data-wide={isWide}>{nameOf(key)}</dt>
            <dd data-wide={isWide}>
              <Value value={value} />
            </dd>
          </Fragment>
        );
      })}
    </dl>
  );
}
