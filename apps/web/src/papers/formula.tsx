import 'katex/dist/katex.min.css';
import { render } from 'katex';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { KATEX_OPTIONS } from '../parts/katex-options.ts';

export default function Formula({ tex }: { tex: string }): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => render(tex, place.current!, { ...KATEX_OPTIONS, throwOnError: false }), [tex]);
  return <span ref={place} />;
}
