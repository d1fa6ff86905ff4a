import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Play } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useListText } from './texts.ts';

const DemoDialog = lazy(() => import('./demo-dialog.tsx'));

export function StartDemo({ project_id, ...button }: { project_id?: string } & ButtonProps): ReactNode {
  const t = useListText();
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<Play size={15} />} onClick={open} {...button}>
        {t('demo.start')}
      </Button>
      <Suspense>{isOpen && <DemoDialog project_id={project_id} onClose={close} />}</Suspense>
    </>
  );
}
