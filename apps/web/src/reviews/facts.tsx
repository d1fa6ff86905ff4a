import { Badge, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CheckedNumber, FactCheck } from '#contract';
import { Aside, Checks, PlaceLink } from './parts.tsx';
import { useText } from './texts.ts';
import { Vouching } from './vouching.tsx';

const COLORS = { correct: 'green', wrong: 'red', not_checked: 'gray' };
const URGENCY = { correct: 0, not_checked: 1, wrong: 2 };

function NumberCells({ number, reviewId }: { number: CheckedNumber; reviewId: string }): ReactNode {
  const t = useText();
  const { before, text, after, status, basis, results, vouch } = number;
  return (
    <>
      <Table.Td c="dimmed">
        {before}
        <Text span inherit fw={700} c="var(--mantine-color-text)">
          {text}
        </Text>
        {after}
      </Table.Td>
      <Table.Td>
        <Badge color={vouch ? 'green' : COLORS[status]}>{t(vouch ? 'vouch.badge' : `numbers.status.${status}`)}</Badge>
        {basis !== 'recorded' && basis !== 'no_metrics' && <div>{t(`numbers.basis.${basis}`)}</div>}
        {results.map((result) => (
          <Aside key={result.name}>
            {result.name} = {result.text}
          </Aside>
        ))}
        <Vouching reviewId={reviewId} of={number} kind="number" name={text} />
      </Table.Td>
      <Table.Td>
        <PlaceLink {...number} />
      </Table.Td>
    </>
  );
}

export function Facts({ facts, reviewId }: { facts: FactCheck; reviewId: string }): ReactNode {
  const t = useText();
  const columns: [string, string?][] = [[t('in_text'), '38%'], [t('result'), '30%'], [t('place')]];
  const scope = t(facts.claims_checked ? 'findings.about' : 'findings.about_without_claims', {
    figures: facts.figures,
    refs: facts.refs,
  });
  return (
    <>
      <Checks
        title={t('numbers.title')}
        description={t(facts.has_metrics ? 'numbers.about' : 'numbers.no_metrics')}
        columns={columns}
        items={facts.numbers}
        urgencyOf={({ status }) => (facts.has_metrics ? URGENCY[status] : 0)}
        empty={t('numbers.none')}
      >
        {(number) => <NumberCells number={number} reviewId={reviewId} />}
      </Checks>
      <Checks
        title={t('findings.title')}
        description={scope}
        columns={columns}
        items={facts.findings}
        empty={`${t('findings.none')} ${scope}`}
      >
        {({ kind, text, reason, ...place }) => (
          <>
            <Table.Td>{text}</Table.Td>
            <Table.Td>
              <Badge color={kind === 'unverified' ? 'red' : 'orange'}>{t(`findings.kind.${kind}`)}</Badge>
              <div>{reason}</div>
            </Table.Td>
            <Table.Td>
              <PlaceLink {...place} />
            </Table.Td>
          </>
        )}
      </Checks>
    </>
  );
}
