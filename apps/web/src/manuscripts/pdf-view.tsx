import { useDebouncedValue, useElementSize, useIntersection } from '@mantine/hooks';
import { range } from 'es-toolkit';
// oxlint-disable-next-line import/default -- Vite gives the file's address.
import workerSrc from 'pdfjs-dist/build/pdf.worker.min.mjs?url';
import { type ReactNode, useState } from 'react';
import { Document, Page, pdfjs } from 'react-pdf';
import 'react-pdf/dist/Page/TextLayer.css';
import { Loading } from '../parts/states.tsx';
import classes from './manuscripts.module.css';
import { useText } from './texts.ts';

pdfjs.GlobalWorkerOptions.workerSrc = workerSrc;

/** Without these, Chinese, Japanese and Korean text is left out. Each is fetched when a PDF needs it. */
const CHARACTER_MAPS = import.meta.glob<string>('./Adobe-*-UCS2.bcmap', {
  base: '../../../../node_modules/pdfjs-dist/cmaps',
  exhaustive: true,
  eager: true,
  query: '?url',
  import: 'default',
});
const OPTIONS = {
  BinaryDataFactory: class {
    async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
      const url = CHARACTER_MAPS[`./${filename}`];
      if (!url) throw new Error(`${filename} is not served.`);
      return (await fetch(url)).bytes();
    }
  },
};

const A4 = Math.SQRT2;
const MARGIN = 24;

interface SheetProps {
  number: number;
  width: number;
  root: HTMLElement | null;
}

/** Drawn only while it is near the view. */
function Sheet({ number, width, root }: SheetProps): ReactNode {
  const { ref, entry } = useIntersection({ root, rootMargin: '100% 0px' });
  const [shape, setShape] = useState(A4);
  return (
    <div ref={ref} className={classes.sheet} style={{ width, height: width * shape }}>
      {entry?.isIntersecting && (
        <Page
          pageNumber={number}
          width={width}
          devicePixelRatio={Math.max(2, devicePixelRatio)}
          renderAnnotationLayer={false}
          loading={<Loading />}
          onLoadSuccess={(page) => setShape(page.originalHeight / page.originalWidth)}
        />
      )}
    </div>
  );
}

export default function PdfView({ url, zoom }: { url: string; zoom: number }): ReactNode {
  const t = useText();
  const { ref, width: room } = useElementSize();
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const [width] = useDebouncedValue(Math.floor((room - MARGIN) * zoom), 100, { leading: true });
  const [pages, setPages] = useState(0);
  // The room of the pages stays while another version loads, and with it the place that one was reading.
  const minHeight = Math.max(0, width) * pages * 1.25;
  return (
    <div ref={setRoot} className={classes.desk} role="document" tabIndex={0} aria-label={t('build.pdf')}>
      <div ref={ref} style={{ minHeight }}>
        <Document
          file={url}
          options={OPTIONS}
          suspense={false}
          loading={<Loading />}
          error={t('build.unreadable')}
          onLoadSuccess={({ numPages }) => setPages(numPages)}
        >
          {({ pdf }) =>
            width > 0 &&
            range(1, pdf.numPages + 1).map((number) => <Sheet key={number} number={number} width={width} root={root} />)
          }
        </Document>
      </div>
    </div>
  );
}
