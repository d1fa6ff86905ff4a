import { createContext, use } from 'react';
import type { Library } from '#contract';
import { useCommonText } from '../i18n/common.ts';

export const CurrentLibrary = createContext<Library | null>(null);

/** Only for pages below /libraries/:libraryId. */
export const useLibrary = (): Library => use(CurrentLibrary)!;

/** The way up from a page: to the libraries, and to the one that it belongs to. */
export function useTrail(library?: { id: string; name: string } | null): { label: string; to: string }[] {
  const all = { label: useCommonText()('nav.libraries'), to: '/libraries' };
  return library ? [all, { label: library.name, to: `/libraries/${library.id}` }] : [all];
}
