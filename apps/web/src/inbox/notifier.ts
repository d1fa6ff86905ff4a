import { useLocalStorage } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';

/** Browsers notify only from HTTPS and localhost, and some phones not at all. */
export const CAN_NOTIFY = isSecureContext && 'Notification' in window;

export function useNotificationSetting(): [isOn: boolean, setOn: (isOn: boolean) => void] {
  const [isOn, setOn] = useLocalStorage({ key: 'notifications', defaultValue: false, getInitialValueInEffect: false });
  return [isOn && CAN_NOTIFY && Notification.permission === 'granted', setOn];
}

/** True in exactly one of the tabs that want it. */
function useElection(isCandidate: boolean): boolean {
  const [isElected, setElected] = useState(false);
  useEffect(() => {
    if (!isCandidate) return;
    const resignation = Promise.withResolvers<void>();
    let hasResigned = false;
    void navigator.locks.request('notifier', () => {
      setElected(!hasResigned);
      return resignation.promise;
    });
    return () => {
      hasResigned = true;
      setElected(false);
      resignation.resolve();
    };
  }, [isCandidate]);
  return isElected;
}

/** Announces what arrives in the inbox. Returns whether this tab is the one that does. */
export function useNotifier(): boolean {
  const t = useCommonText();
  const navigate = useNavigate();
  const isNotifier = useElection(useNotificationSetting()[0]);
  const items = useApi('GET /inbox', { query: { limit: 10 } }, { enabled: isNotifier }).data?.items;
  const newest = useRef<number>(undefined);

  useEffect(() => {
    if (!items) return;
    const known = newest.current;
    newest.current = Math.max(known ?? 0, ...items.map(({ created_at }) => Date.parse(created_at)));
    if (known === undefined) return;
    for (const { id, voyage, gate, ask, created_at } of items) {
      if (Date.parse(created_at) <= known) continue;
      const body = [voyage?.goal, gate?.title ?? ask?.text].filter(Boolean).join('\n');
      new Notification(t(gate ? 'needs.approval' : 'needs.answer'), { body, tag: id }).onclick = () => {
        window.focus();
        void navigate(voyage ? `/tasks/${voyage.id}` : '/inbox');
      };
    }
  }, [items, navigate, t]);

  return isNotifier;
}
