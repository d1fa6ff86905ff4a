import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { FileChange, FileText, ManuscriptDetail, ManuscriptFile } from '#contract';
import { api, queryClient } from '../api/client.ts';

export interface Edit {
  text: string;
  /** The saved file that it was typed into. */
  base: FileText;
  /** The version that one's own last save of it made, which the page may not have yet. */
  saved_as?: number;
}

export interface Edits {
  byPath: ReadonlyMap<string, Edit>;
  /** What to show in place of the saved file. */
  get(this: void, path: string): Edit | undefined;
  type(this: void, base: FileText, text: string): void;
  set(this: void, base: FileText, text: string): void;
  discard(this: void, path: string): void;
  /** What was typed during the save stays unsaved. */
  saved(this: void, sent: FileChange[], manuscript: ManuscriptDetail): void;
}

const keyOf = (file: ManuscriptFile | null | undefined): unknown[] => ['manuscript text', file?.path, file?.file_hash];

/** A text is named by its content, so it is fetched once. */
export function useFileText(
  id: string,
  version: number,
  file: ManuscriptFile | null | undefined,
): UseQueryResult<FileText> {
  return useQuery({
    queryKey: keyOf(file),
    queryFn: ({ signal }) =>
      api('GET /manuscripts/:id/text', { params: { id }, query: { path: file!.path, version }, signal }),
    enabled: Boolean(file),
    staleTime: 'static',
  });
}

const isChanged = ({ text, base }: Edit): boolean => text !== base.text;

export function useEdits(version: number): Edits {
  const [all, setAll] = useState<Edits['byPath']>(new Map());
  const live = (edit: Edit | undefined): Edit | undefined =>
    edit && (isChanged(edit) || (edit.saved_as ?? 0) > version) ? edit : undefined;
  const change = (path: string, next: (edit: Edit | undefined) => Edit): void =>
    setAll((before) => new Map(before).set(path, next(before.get(path))));
  return {
    byPath: new Map([...all].filter(([, edit]) => isChanged(edit))),
    get: (path) => live(all.get(path)),
    // A key that is pressed just as a save returns still names the base from before it.
    type: (base, text) => change(base.path, (edit) => ({ base, ...live(edit), text })),
    set: (base, text) => change(base.path, () => ({ base, text })),
    discard: (path) => setAll((before) => new Map([...before].filter(([each]) => each !== path))),
    saved(sent, { files, version: saved_as }) {
      for (const { path, text } of sent) {
        const base = { ...files.find((file) => file.path === path)!, text: text! };
        queryClient.setQueryData(keyOf(base), base);
        change(path, (edit) => ({ base, saved_as, text: (edit ?? base).text }));
      }
    },
  };
}
