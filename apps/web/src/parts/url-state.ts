import { useSearchParams } from 'react-router';

/** A filter or tab that lives in the address. The empty string stands for none. */
export function useUrlState(name: string): [value: string, setValue: (value: string | null) => void] {
  const [params, setParams] = useSearchParams();
  function setValue(value: string | null): void {
    // Read anew, since a debounced caller may hold the parameters of an earlier render.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true, preventScrollReset: true });
  }
  return [params.get(name) ?? '', setValue];
}
