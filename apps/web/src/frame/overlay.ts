import { type ReactNode, useSyncExternalStore } from 'react';

let overlay: ReactNode = null;
let onChange: (() => void) | undefined;

/** Shows a dialog from outside React. The caller brings the dialog's code, so the first page does without it. */
export function setOverlay(next: ReactNode): void {
  overlay = next;
  onChange?.();
}

function watch(watcher: () => void): () => void {
  onChange = watcher;
  return () => (onChange = undefined);
}

export const useOverlay = (): ReactNode => useSyncExternalStore(watch, () => overlay);
