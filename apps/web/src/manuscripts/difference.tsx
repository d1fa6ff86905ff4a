import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { texSetup } from './tex-setup.ts';

/** What `after` removes from `before`, and what it adds. */
export function Difference({ label, before, after }: { label: string; before: string; after: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const merge = unifiedMergeView({ original: before, mergeControls: false, collapseUnchanged: { margin: 2 } });
    const extensions = [texSetup(label), lineNumbers(), merge, EditorState.readOnly.of(true)];
    const view = new EditorView({ doc: after, extensions, parent: parent.current! });
    return () => view.destroy();
  }, [label, before, after]);
  return <div ref={parent} />;
}
