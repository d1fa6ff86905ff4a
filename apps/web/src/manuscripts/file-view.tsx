import { Image } from '@mantine/core';
import { File } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { useLocation } from 'react-router';
import type { ManuscriptFile } from '#contract';
import { urlOf } from '#contract/client';
import { isEditable } from '#contract/manuscript-files';
import { useApi } from '../api/hooks.ts';
import { useFormat } from '../parts/format.ts';
import { Empty, Loaded, Loading } from '../parts/states.tsx';
import { CodeEditor } from './code-editor.tsx';
import { useFileText } from './edits.ts';
import { useManuscript, useUnsaved } from './manuscript.ts';
import classes from './manuscripts.module.css';
import { useText } from './texts.ts';

const PdfView = lazy(() => import('./pdf-view.tsx'));

function Preview({ file: { path, size } }: { file: ManuscriptFile }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, version } = useManuscript();
  const url = urlOf('GET /manuscripts/:id/file', { params: { id }, query: { path, version } });
  if (/\.(?:png|jpe?g)$/i.test(path))
    return <Image src={url} alt={path} fit="scale-down" p="md" className={classes.fill} />;
  if (!/\.pdf$/i.test(path)) return <Empty icon={File} title={format.bytes(size)} hint={t('files.not_editable')} />;
  return (
    <Suspense fallback={<Loading />}>
      <PdfView url={url} zoom={1} />
    </Suspense>
  );
}

export function FileView({ path, file }: { path: string; file: ManuscriptFile | undefined }): ReactNode {
  const { id, version, files, build, trashed_at } = useManuscript();
  const edits = useUnsaved();
  const [memory] = useState(() => new Map<string, object>());
  const saved = useFileText(id, version, file && isEditable(file) ? file : null);
  const trace = useApi('GET /manuscripts/:id/facts', { params: { id } }).data;
  const location = useLocation();
  const jump = useMemo(() => {
    const line = Math.trunc(Number(new URLSearchParams(location.search).get('line')));
    return line > 0 ? { line } : null;
  }, [location]);

  const edit = edits.get(path);
  if (!edit && file && !isEditable(file)) return <Preview file={file} />;
  return (
    <Loaded query={edit ? { ...saved, error: null, data: edit.base } : saved}>
      {(base) => (
        <CodeEditor
          path={path}
          text={(edit ?? base).text}
          readOnly={Boolean(trashed_at)}
          known={{ trace, paths: files.map((each) => each.path) }}
          diagnostics={build?.version === version ? build.diagnostics : undefined}
          jump={jump}
          memory={memory}
          onChange={(text) => edits.type(base, text)}
        />
      )}
    </Loaded>
  );
}
