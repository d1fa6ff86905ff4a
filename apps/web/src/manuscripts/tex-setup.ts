import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { stex } from '@codemirror/legacy-modes/mode/stex';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import i18next from 'i18next';
import { PHRASES } from './zh.ts';

const tint = (color: string, share: number): string =>
  `color-mix(in srgb, var(--mantine-color-${color}-5) ${share}%, transparent)`;
const ink = (color: string): string => `light-dark(var(--mantine-color-${color}-8), var(--mantine-color-${color}-3))`;

const colors = HighlightStyle.define([
  { tag: tags.tagName, color: ink('brand') },
  { tag: [tags.atom, tags.number], color: ink('green') },
  { tag: [tags.keyword, tags.special(tags.variableName)], color: ink('orange') },
  { tag: tags.comment, color: 'var(--mantine-color-dimmed)', fontStyle: 'italic' },
]);

const surface = { backgroundColor: 'var(--surface)', color: 'inherit', borderColor: 'var(--line)' };

/** In the app's own colours, so that it follows the colour scheme. */
const look = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mantine-font-family-monospace)', lineHeight: '1.6' },
  '.cm-gutters': { ...surface, color: 'var(--mantine-color-dimmed)' },
  '.cm-cursor, .cm-dropCursor': { borderLeftColor: 'var(--mantine-color-text)' },
  '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: tint('brand', 9) },
  '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground': {
    backgroundColor: tint('brand', 30),
  },
  '.cm-selectionMatch, .cm-searchMatch': { backgroundColor: tint('yellow', 25) },
  '.cm-tooltip, .cm-panels': surface,
  '.cm-tooltip': { borderRadius: '6px', maxWidth: '28rem' },
  '.cm-textfield, .cm-button': { ...surface, backgroundImage: 'none', borderRadius: '4px', fontSize: '12px' },
  '.cm-panel.cm-search [name=close]': { color: 'inherit' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { backgroundColor: 'var(--selected)', color: 'inherit' },
  '.cm-result': { backgroundColor: tint('green', 14), borderRadius: '3px' },
  '.cm-source': { padding: '6px 10px', fontFamily: 'var(--mantine-font-family)' },
  '.cm-collapsedLines': { color: 'var(--mantine-color-dimmed)', background: 'var(--surface)' },
  '&.cm-merge-b .cm-changedLine': { backgroundColor: tint('green', 10) },
  '&.cm-merge-b .cm-changedText': { background: tint('green', 22) },
  '.cm-deletedChunk': { backgroundColor: tint('red', 10) },
  '&.cm-merge-b .cm-deletedChunk .cm-deletedText': { background: tint('red', 22) },
});

/** What the editor and the view of differences share. */
export const texSetup = (label: string): Extension => [
  StreamLanguage.define(stex),
  syntaxHighlighting(colors),
  look,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  EditorState.phrases.of(i18next.language === 'zh' ? PHRASES : {}),
];
