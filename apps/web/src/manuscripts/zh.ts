import type { Translation } from '../i18n/setup.ts';
import type { en } from './en.ts';

export const zh: Translation<typeof en> = {
  tabs: { label: '稿件的各部分', editor: '编辑', review: '评审' },
};
