import { defineTexts } from '../i18n/setup.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    experiments: typeof en;
  }
}

export const useText = defineTexts('experiments', en, zh);
