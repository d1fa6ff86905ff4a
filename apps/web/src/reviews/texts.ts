import { defineTexts } from '../i18n/setup.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    reviews: typeof en;
  }
}

export const useText = defineTexts('reviews', en, zh);
