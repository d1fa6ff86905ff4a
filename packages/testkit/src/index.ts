export { makePdf, type PaperToPrint } from './pdf-maker.ts';
