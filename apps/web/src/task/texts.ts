import { en } from './en.ts';
import { defineTexts } from '../i18n/setup.ts';
import { zh } from './zh.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    task: typeof en;
  }
}

export const useText = defineTexts('task', en, zh);
