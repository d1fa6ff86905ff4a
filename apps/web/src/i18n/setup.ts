import i18next, { type FlatNamespace, type ResourceNamespaceMap, type TFunction } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import type { Language } from '#contract';

/** The same keys as the English texts, less the singular forms that Chinese does not have. */
export type Translation<Texts> = {
  [Key in keyof Texts as Key extends `${string}_one` ? never : Key]: Texts[Key] extends string
    ? string
    : Translation<Texts[Key]>;
};

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '简体中文' };

const STORAGE_KEY = 'language';

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
});

void i18next.use(initReactI18next).init({
  lng: (localStorage.getItem(STORAGE_KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
  fallbackLng: 'en',
  resources: {},
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

export function setLanguage(language: Language): void {
  localStorage.setItem(STORAGE_KEY, language);
  void i18next.changeLanguage(language);
}

export const useLanguage = (): Language => useTranslation().i18n.language as Language;

/** Adds an area's texts when its code loads, and returns the hook that reads them. */
export function defineTexts<Name extends FlatNamespace>(
  name: Name,
  en: ResourceNamespaceMap[Name],
  zh: Translation<ResourceNamespaceMap[Name]>,
): () => TFunction<Name> {
  i18next.addResourceBundle('en', name, en).addResourceBundle('zh', name, zh);
  return function useText() {
    return useTranslation(name).t as unknown as TFunction<Name>;
  };
}
