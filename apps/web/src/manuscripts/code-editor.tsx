import { historyField } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { diff } from '@codemirror/merge';
import { EditorState, Transaction } from '@codemirror/state';
import { basicSetup, EditorView } from 'codemirror';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Diagnostic } from '#contract';
import classes from './manuscripts.module.css';
import { type Known, texHelp } from './tex-help.ts';
import { texSetup } from './tex-setup.ts';

const FIELDS = { history: historyField };

interface Props {
  path: string;
  text: string;
  readOnly: boolean;
  known: Known;
  /** Of all files. */
  diagnostics: Diagnostic[] | undefined;
  /** A new object is a new jump. */
  jump: { line: number } | null;
  /** Keeps each file's undo history and cursor while others are on show. */
  memory: Map<string, object>;
  onChange: (text: string) => void;
}

const lineOf = ({ doc }: EditorState, line: number): { from: number; to: number } =>
  doc.line(Math.min(line, doc.lines));

export function CodeEditor({ path, text, readOnly, known, diagnostics, jump, memory, onChange }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useEffectEvent(() => ({ text, known, onChange }));

  useLayoutEffect(() => {
    const reporter = EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote));
      if (isTyped) latest().onChange(state.doc.toString());
    });
    const extensions = [
      basicSetup,
      texSetup(path),
      texHelp(() => latest().known),
      EditorState.readOnly.of(readOnly),
      reporter,
    ];
    const kept = memory.get(path);
    const state = kept
      ? EditorState.fromJSON(kept, { extensions }, FIELDS)
      : EditorState.create({ doc: latest().text, extensions });
    const scrollTo = EditorView.scrollIntoView(state.selection.main, { y: 'nearest' });
    const view = (editor.current = new EditorView({ state, scrollTo, parent: parent.current! }));
    return () => {
      memory.set(path, view.state.toJSON(FIELDS) as object);
      view.destroy();
    };
  }, [path, readOnly, memory]);

  // Only what differs is replaced, so that the cursor stays where it is when a newer version arrives.
  useLayoutEffect(() => {
    const view = editor.current!;
    const changes = diff(view.state.doc.toString(), text, { scanLimit: 500 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    if (changes.length > 0) view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [path, text]);

  useEffect(() => {
    const view = editor.current!;
    const marks = (diagnostics ?? []).flatMap(({ file, line, severity, message }) => {
      if (file !== path || !line) return [];
      const { from, to } = lineOf(view.state, line);
      return { from, to, message, severity: severity === 'layout' ? ('info' as const) : severity };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [path, diagnostics]);

  useEffect(() => {
    if (!jump) return;
    const view = editor.current!;
    const { from } = lineOf(view.state, jump.line);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }, [path, jump]);

  return <div ref={parent} className={classes.fill} />;
}
