/** A recorded value as reports and pages show it: four significant digits, and every digit of a large one. */
export const formatValue = (value: number): string =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

export const formatDifference = (value: number): string => `${value > 0 ? '+' : ''}${formatValue(value)}`;

/** Both to the same decimals: those that give the deviation two digits. */
export function formatSpread({ mean, std }: { mean: number; std: number | null }): string {
  if (std === null) return formatValue(mean);
  if (std < 1e-6) return `${formatValue(mean)} ± ${formatValue(std)}`;
  const decimals = Math.max(0, 1 - Math.floor(Math.log10(std)));
  return `${mean.toFixed(decimals)} ± ${std.toFixed(decimals)}`;
}

/** For a plan's conditions, in their order. Colour-blind readers can tell them apart. */
export const CONDITION_COLORS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#7f7f7f',
  '#8c6d31',
];
