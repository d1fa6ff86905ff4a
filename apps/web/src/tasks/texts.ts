import { en } from './en.ts';
import { defineTexts } from '../i18n/setup.ts';
import { zh } from './zh.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    tasks: typeof en;
  }
}

export const useListText = defineTexts('tasks', en, zh);
