import type { FactFinding } from '#contract';
import type { LatexDocument, Place } from '../../latex/index.ts';

/** Packages define these. */
const GIVEN_LABELS = new Set(['LastPage', 'TotPages', 'VeryLastPage']);

const finding = (kind: FactFinding['kind'], { file, line }: Place, text: string): FactFinding => ({
  kind,
  file,
  line,
  text,
  reason: null,
});

/** What the text points to and does not have. */
export function looseEnds({ figures, missing, labels, refs, unverified, results }: LatexDocument): FactFinding[] {
  const defined = Map.groupBy(labels, ({ name }) => name);
  return [
    ...missing.map((use) => finding('missing_file', use, use.path)),
    ...figures.filter(({ found }) => !found).map((figure) => finding('missing_figure', figure, figure.path)),
    ...refs
      .filter(({ name }) => !defined.has(name) && !GIVEN_LABELS.has(name))
      .map((ref) => finding('undefined_label', ref, ref.name)),
    ...defined.values().flatMap((same) => same.slice(1).map((label) => finding('duplicate_label', label, label.name))),
    ...unverified.map((mark) => finding('unverified', mark, mark.text)),
    ...results.filter(({ text }) => !/\d/.test(text)).map((quoted) => finding('unverified', quoted, quoted.name)),
  ];
}
