import i18next from 'i18next';

/** Form rules that speak the reader's language. The server checks everything again. */
type Rule = (value: unknown) => string | null;

export const MIN_PASSWORD_LENGTH = 10;

export const filledIn: Rule = (value) =>
  value == null || (typeof value === 'string' && !value.trim()) ? i18next.t('required', { ns: 'common' }) : null;

export const emailAddress: Rule = (value) =>
  filledIn(value) ?? (/^\s*\S+@\S+\.\S+\s*$/.test(String(value)) ? null : i18next.t('not_an_email', { ns: 'common' }));

export const newPassword: Rule = (value) =>
  String(value).length < MIN_PASSWORD_LENGTH
    ? i18next.t('short_password', { ns: 'common', count: MIN_PASSWORD_LENGTH })
    : null;
