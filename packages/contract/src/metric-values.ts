/** A recorded value as reports and pages show it: four significant digits, and every digit of a large one. */
export const formatValue = (value: number): string =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

export const formatDifference = (value: number): string => `${value > 0 ? '+' : ''}${formatValue(value)}`;

export const formatSpread = ({ mean, std }: { mean: number; std: number | null }): string =>
  std === null ? formatValue(mean) : `${formatValue(mean)} ± ${formatValue(std)}`;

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
