import { notifications } from '@mantine/notifications';
import i18next from 'i18next';
import { errorText } from './errors.ts';

function show(message: string, color: string, autoClose: number): void {
  const closeButtonProps = { 'aria-label': i18next.t('close', { ns: 'common' }) };
  notifications.show({ message, color, autoClose, withBorder: true, closeButtonProps });
}

export const notify = (message: string): void => show(message, 'green', 4000);

export const warn = (message: string): void => show(message, 'orange', 10_000);

export const notifyError = (error: Error): void => show(errorText(error), 'red', 10_000);
