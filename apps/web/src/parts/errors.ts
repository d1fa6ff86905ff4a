import i18next from 'i18next';
import { ApiError, type FieldProblem } from '#contract/errors';
import { CHINESE_ERRORS, CHINESE_FIELD_ERRORS } from '../i18n/errors.zh.ts';

/** What went wrong, in the reader's language where the code is known, and otherwise in the server's words. */
export function errorText(error: Error): string {
  if (!(error instanceof ApiError) || error.code === 'SERVER_UNAVAILABLE') {
    return i18next.t('failure.unreachable', { ns: 'common' });
  }
  if (i18next.language !== 'zh') return error.message;
  return (
    CHINESE_ERRORS[error.code] ??
    (error.status === 404 ? i18next.t('failure.not_found_hint', { ns: 'common' }) : error.message)
  );
}

/** The server's messages follow a field's name, as in "must be a number". Beside the field they need a subject. */
function fieldText(message: string): string {
  const translated = i18next.language === 'zh' ? CHINESE_FIELD_ERRORS[message] : undefined;
  return translated ?? message.replace(/^(?:must|is|belongs|cites) .*/, 'This $&.');
}

/** The messages of an INVALID_REQUEST by dotted field path, as a Mantine form takes them. */
export function fieldErrors(error: Error | null): Record<string, string> {
  if (!(error instanceof ApiError) || error.code !== 'INVALID_REQUEST' || !Array.isArray(error.details)) return {};
  return Object.fromEntries((error.details as FieldProblem[]).map(({ field, message }) => [field, fieldText(message)]));
}
