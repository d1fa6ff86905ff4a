import { useNavigate } from 'react-router';
import { useUrlState } from '../parts/url-state.ts';

/** Which of a library's dialogs is open. It lives in the address, so any page can lead to one. */
export const useDialog = (): [open: string, show: (dialog: 'build' | 'import' | null) => void] => useUrlState('dialog');

/** Closes the dialog first, or the back button would open it again. */
export function useLeaveDialog(): (to: string) => Promise<void> {
  const navigate = useNavigate();
  return async (to) => {
    const search = new URLSearchParams(location.search);
    search.delete('dialog');
    await navigate(`${location.pathname}?${search.toString()}`, { replace: true });
    await navigate(to);
  };
}
