import type { Quantity } from './document.ts';
import type { Prose, Span } from './prose.ts';

/** Not part of a name (GPT-4, F1, Recall@10, v1.2.3) and no index or exponent. */
const NUMBER = new RegExp(
  [
    String.raw`(?<![\p{sc=Latin}\p{sc=Greek}\d@_^\\]|[_^]\{[-−]?|[_^][-−]|\p{sc=Latin}-|[\p{sc=Latin}\d]\.)`,
    String.raw`(?<minus>(?<![\d%)] ?)[-−])?`,
    String.raw`(?<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?!\d|\.\d)`,
    String.raw`(?:[eE](?<exponent>[-−+]?\d{1,3})| ?[×·] ?10\^\{?(?<power>[-−+]?\d{1,3})\}?)?`,
    String.raw`(?<percent> ?(?:[%％]|per ?cent\b))?`,
  ].join(''),
  'gu',
);
const CONTEXT_LENGTH = 400;

type Found = Omit<Quantity, 'section' | 'cell'>;

/** The numbers in `span`, each with what surrounds it in `context`. */
export function numbersIn(prose: Prose, span: Span, context: Span = span): Found[] {
  return Array.from(prose.masked.slice(span.start, span.end).matchAll(NUMBER), ({ 0: text, index, groups }) => {
    const { minus, digits = '', exponent, power, percent } = groups!;
    const scale = Number((exponent ?? power ?? '0').replace('−', '-'));
    const [start, end] = [span.start + index, span.start + index + text.length];
    return {
      ...prose.placeAt(start),
      text,
      value: Number(`${minus ? '-' : ''}${digits.replaceAll(',', '')}e${scale}`),
      decimals: (digits.split('.')[1]?.length ?? 0) - scale,
      percent: percent !== undefined,
      result: prose.resultAt(start + (minus?.length ?? 0)),
      before: prose.text.slice(Math.max(context.start, start - CONTEXT_LENGTH), start),
      after: prose.text.slice(end, Math.min(context.end, end + CONTEXT_LENGTH)).trimEnd(),
    };
  });
}
