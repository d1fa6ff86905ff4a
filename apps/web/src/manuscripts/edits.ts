import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { FileChange, FileText, ManuscriptDetail, ManuscriptFile } from '#contract';
import { api, queryClient } from '../api/client.ts';

export interface Edit {
  text: string;
  /** The saved file that it was typed into. */
  base: FileText;
}

export interface Edits {
  byPath: ReadonlyMap<string, Edit>;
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

export function useEdits(): Edits {
  const [byPath, setByPath] = useState<Edits['byPath']>(new Map());
  function change(apply: (edits: Map<string, Edit>) => unknown): void {
    setByPath((before) => {
      const edits = new Map(before);
      apply(edits);
      return new Map([...edits].filter(([, { text, base }]) => text !== base.text));
    });
  }
  return {
    byPath,
    set: (base, text) => change((edits) => edits.set(base.path, { base, text })),
    discard: (path) => change((edits) => edits.delete(path)),
    saved(sent, { files }) {
      for (const { path, text } of sent) {
        const base = { ...files.find((file) => file.path === path)!, text: text! };
        queryClient.setQueryData(keyOf(base), base);
        change((edits) => edits.set(path, { base, text: (edits.get(path) ?? base).text }));
      }
    },
  };
}
