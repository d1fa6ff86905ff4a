import { en } from './en.ts';
import { defineTexts } from './setup.ts';
import { zh } from './zh.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    common: typeof en;
  }
}

export const useCommonText = defineTexts('common', en, zh);
