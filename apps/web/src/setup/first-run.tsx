import { Button } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { notify } from '../parts/notify.ts';
import { Checklist, SETUP_STEPS } from './checklist.tsx';
import { useText } from './texts.ts';

/** For admins, until all is done or they hide it. */
export default function FirstRun(): ReactNode {
  const t = useText();
  const [isHidden, setHidden] = useLocalStorage({
    key: 'setup-hidden',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const setup = useApi('GET /setup', {}, { enabled: !isHidden }).data;
  if (isHidden || !setup || SETUP_STEPS.every((step) => setup[step])) return null;
  function hide(): void {
    setHidden(true);
    notify(t('hidden'));
  }
  const actions = (
    <Button variant="default" size="xs" onClick={hide}>
      {t('hide')}
    </Button>
  );
  return <Checklist setup={setup} brief actions={actions} />;
}
