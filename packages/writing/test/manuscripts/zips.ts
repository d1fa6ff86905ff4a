import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export async function zipOf(files: Record<string, string | Buffer | { link: string }>, name = 'paper.zip') {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === 'object' && 'link' in content)
      zip.addBuffer(Buffer.from(content.link), path, { mode: 0o120777 });
    else zip.addBuffer(Buffer.from(content), path);
  }
  zip.end();
  return new File([await buffer(zip.outputStream)], name);
}

/** The zip with some of its bytes changed, as no honest program would write it. */
export async function tampered(zip: File, change: (bytes: string) => string) {
  return new File([Buffer.from(change(Buffer.from(await zip.bytes()).toString('latin1')), 'latin1')], zip.name);
}

export const VENUE = {
  'venue/sample.tex': String.raw`\documentclass{article}
\usepackage{venue}
\title{Formatting \textbf{Instructions}}
\author{Anonymous\thanks{As in \cite{sample99}.}}
\begin{document}
\maketitle
\begin{abstract}
The abstract is indented.
\end{abstract}
\section{Introduction}
Cite like this \cite{sample99}.
\input{margins}
\bibliographystyle{abbrv}
\bibliography{sample}
\appendix\section{More samples}\cite{sample99}
\end{document}`,
  'venue/margins.tex': '\\section{Margins}\nSee \\cite{sample99}.',
  'venue/sample.bib': '@book{sample99, title={A Sample Book}, author={A. Sample}, year=1999, publisher={P}}',
  'venue/venue.sty': '\\ProvidesPackage{venue}\\setlength{\\parindent}{0pt}',
};

/** The zip with this as the unpacked size of its first file. */
export async function declaring(zip: File, size: number) {
  const bytes = Buffer.from(await zip.bytes());
  bytes.writeUInt32LE(size, bytes.indexOf('504b0102', 0, 'hex') + 24);
  return new File([bytes], zip.name);
}
