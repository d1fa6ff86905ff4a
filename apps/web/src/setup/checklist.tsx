import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Circle, CircleCheck } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import type { Setup } from '#contract';

import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { StartDemo } from '../tasks/start-demo.tsx';

import { useText } from './texts.ts';

export const SETUP_STEPS = ['has_task', 'has_model', 'has_library', 'reachable', 'has_colleagues'] as const;
type SetupStep = (typeof SETUP_STEPS)[number];

const PAGES = { has_model: '/admin/models', has_library: '/libraries/new', has_colleagues: '/admin/people' };

const HowToBeReached = lazy(() => import('./how-to-be-reached.tsx'));

function Reach({ url, ...button }: { url: string } & ButtonProps): ReactNode {
  const t = useText();
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button aria-haspopup="dialog" onClick={open} {...button}>
        {t('reachable.action')}
      </Button>
      <Suspense>{isOpen && <HowToBeReached url={url} onClose={close} />}</Suspense>
    </>
  );
}

function StepAction({ step, setup, isNext }: { step: SetupStep; setup: Setup; isNext: boolean }): ReactNode {
  const t = useText();
  const look = { size: 'xs', variant: isNext ? 'filled' : 'default' };
  if (step === 'has_task') return <StartDemo {...look} />;
  if (step === 'reachable') return <Reach url={setup.public_url} {...look} />;
  return (
    <Button component={Link} to={PAGES[step]} {...look}>
      {t(`${step}.action`)}
    </Button>
  );
}

interface ChecklistProps {
  setup: Setup;
  /** Leaves out what is done. */
  brief?: boolean;
  actions?: ReactNode;
}

export function Checklist({ setup, brief, actions }: ChecklistProps): ReactNode {
  const t = useText();
  const open = SETUP_STEPS.filter((step) => !setup[step]);
  const progress = t('progress', { done: SETUP_STEPS.length - open.length, total: SETUP_STEPS.length });
  const tick = <CircleCheck size={18} role="img" aria-label={t('done')} color="var(--mantine-color-green-text)" />;
  return (
    <Section title={t('title')} description={progress} actions={actions}>
      <Rows>
        {(brief ? open : SETUP_STEPS).map((step) =>
          setup[step] ? (
            <Row key={step} icon={tick} title={t(`${step}.title`)} />
          ) : (
            <Row
              key={step}
              icon={<Circle size={18} />}
              title={t(`${step}.title`)}
              hint={t(`${step}.hint`, { url: setup.public_url })}
            >
              <StepAction step={step} setup={setup} isNext={step === open[0]} />
            </Row>
          ),
        )}
      </Rows>
    </Section>
  );
}
