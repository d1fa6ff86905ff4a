export interface PdfBlock {
  /** An `aside` stands outside the running text: a footnote, a table, or prose framed in a figure. */
  kind: 'heading' | 'paragraph' | 'caption' | 'aside' | 'reference';
  text: string;
  /** The page on which it starts, from 1. */
  page: number;
}

export interface PdfFigure {
  /** As the paper writes it: "Figure 3", "Fig. 3". */
  label: string;
  /** Without the label. */
  caption: string;
  page: number;
  png: Uint8Array;
  width: number;
  height: number;
}

export interface PdfContent {
  /** PNGs of the first pages, if asked for, without those that are blank. */
  page_images: Uint8Array[];
  page_count: number;
  /** The blocks with a blank line between them. A heading starts with "## ". */
  text: string;
  blocks: PdfBlock[];
  title: string | null;
  affiliations: string[];
  /** The paper's own identifiers, where its first page prints them. The arXiv id has no version. */
  arxiv_id: string | null;
  doi: string | null;
  figures: PdfFigure[];
}
