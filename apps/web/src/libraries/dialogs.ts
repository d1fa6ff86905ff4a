import { useUrlState } from '../parts/url-state.ts';

/** Which of a library's dialogs is open. It lives in the address, so any page can lead to one. */
export const useDialog = (): [open: string, show: (dialog: 'build' | 'import' | null) => void] => useUrlState('dialog');
