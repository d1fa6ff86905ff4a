export { presentation, startPresentation } from './kind.ts';
export { listPresentations, presentationFile, showPresentation, slideFigure } from './records.ts';
