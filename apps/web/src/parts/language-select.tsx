import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../i18n/setup.ts';

const LANGUAGES = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label }));

export function LanguageSelect(props: NativeSelectProps): ReactNode {
  return <NativeSelect data={LANGUAGES} {...props} />;
}
