import { readFile } from 'node:fs/promises';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { Box } from './geometry.ts';
import { PDF_LIMITS, PdfError } from './pdf-error.ts';

const PASSWORD_ERROR = 4;
const SECURITY_ERROR = 5;
const WASM_PAGE_BYTES = 65_536;
const SCRATCH_BYTES = 256;
/** WebAssembly memory never shrinks, so an instance that has grown past this is replaced. */
const KEPT_MEMORY_BYTES = 96 * 1024 * 1024;

// The part of WebAssembly.Memory that is used here; Node's own types do not declare it.
interface Memory {
  buffer: ArrayBuffer;
  grow: (pages: number) => number;
}

interface Instance {
  api: WrappedPdfiumModule;
  memory: Memory;
  /** The address of a small buffer for the results that PDFium writes through pointers. */
  scratch: number;
  exhausted: boolean;
}

/** An open document, with the helpers that PDFium's C interface needs. */
export class PdfDocument {
  readonly api: WrappedPdfiumModule;
  readonly scratch: number;
  readonly pageCount: number;
  readonly #handle: number;
  readonly #memory: Memory;
  #view: DataView;

  constructor({ api, memory, scratch }: Instance, handle: number) {
    this.api = api;
    this.scratch = scratch;
    this.pageCount = api.FPDF_GetPageCount(handle);
    this.#handle = handle;
    this.#memory = memory;
    this.#view = new DataView(memory.buffer);
  }

  /** PDFium's memory. Any call into PDFium can replace it, so never keep it across one. */
  get heap(): DataView {
    if (this.#view.buffer.byteLength === 0) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  scratchFloat(index: number): number {
    return this.heap.getFloat32(this.scratch + index * 4, true);
  }

  /** The rectangle whose two corners PDFium has just written, in PDF coordinates: `top` is the smaller y. */
  scratchBox(): Box {
    const [x0, y0, x1, y1] = [this.scratchFloat(0), this.scratchFloat(1), this.scratchFloat(2), this.scratchFloat(3)];
    return { left: Math.min(x0, x1), right: Math.max(x0, x1), top: Math.min(y0, y1), bottom: Math.max(y0, y1) };
  }

  withPage<T>(number: number, use: (page: number) => T): T {
    const page = this.api.FPDF_LoadPage(this.#handle, number - 1);
    if (!page) throw new PdfError('broken');
    const result = use(page);
    this.api.FPDF_ClosePage(page);
    return result;
  }
}

let spare: Instance | undefined;

/** After any failure the whole instance is dropped: nothing needs freeing, and no file can harm the next. */
export async function withDocument<T>(bytes: Uint8Array, use: (document: PdfDocument) => T): Promise<T> {
  const instance = spare ?? (await startInstance());
  spare = undefined;
  const { api, memory } = instance;
  try {
    const address = api.pdfium.wasmExports.malloc(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, address);
    const handle = api.FPDF_LoadMemDocument(address, bytes.length, '');
    if (!handle) {
      throw new PdfError([PASSWORD_ERROR, SECURITY_ERROR].includes(api.FPDF_GetLastError()) ? 'encrypted' : 'broken');
    }
    const document = new PdfDocument(instance, handle);
    if (document.pageCount === 0 || isCutShort(bytes)) throw new PdfError('broken');
    const result = use(document);
    api.FPDF_CloseDocument(handle);
    api.pdfium.wasmExports.free(address);
    if (memory.buffer.byteLength <= KEPT_MEMORY_BYTES && !instance.exhausted) spare = instance;
    return result;
  } catch (cause) {
    if (instance.exhausted) throw new PdfError('too_complex', { cause });
    // PDFium stops with a WebAssembly trap when one of its own checks fails.
    throw cause instanceof Error && cause.name === 'RuntimeError' ? new PdfError('broken', { cause }) : cause;
  }
}

/** PDFium repairs a download that broke off, and would give a part of the paper for the whole. */
function isCutShort(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return file.lastIndexOf('startxref') < file.lastIndexOf('endobj');
}

async function startInstance(): Promise<Instance> {
  const wasmBinary = await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')));
  const api = await init({ wasmBinary, printErr: () => {} });
  api.PDFiumExt_Init();
  const { memory } = api.pdfium.wasmExports as unknown as { memory: Memory };
  const instance = { api, memory, scratch: api.pdfium.wasmExports.malloc(SCRATCH_BYTES), exhausted: false };

  // A thread's resource limits do not cover WebAssembly memory, which would grow to 2 GB.
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * WASM_PAGE_BYTES <= PDF_LIMITS.memory_bytes) return grow(pages);
    instance.exhausted = true;
    throw new RangeError('The memory limit for one PDF is reached.');
  };
  return instance;
}
