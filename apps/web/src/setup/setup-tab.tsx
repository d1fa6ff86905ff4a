import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { Loaded } from '../parts/states.tsx';
import { Checklist } from './checklist.tsx';

export function Component(): ReactNode {
  return <Loaded query={useApi('GET /setup')}>{(setup) => <Checklist setup={setup} />}</Loaded>;
}
