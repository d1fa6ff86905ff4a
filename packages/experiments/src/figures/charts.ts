import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { CONDITION_COLORS, type ExperimentResult } from '#contract';
import { type Drawing, FONT_SIZE, type Point, type Shape } from './shapes.ts';

const WIDTH = 420;
const PLOT = { left: 62, right: WIDTH - 16, top: 12, bottom: 212 };
const LEGEND = { top: PLOT.bottom + 50, row: 14, swatch: 18 };
/** Generous for lower case. */
const CHARACTER_WIDTH = FONT_SIZE * 0.56;
const [AXIS, GRID] = ['#555555', '#e2e2e2'];
const MAX_MARKED_POINTS = 30;

type Scale = ScaleLinear<number, number>;

/** `place` is that of its condition in the plan. Lines also differ in their dashes, for print in grey. */
export interface Trace {
  label: string;
  place: number;
  points: Point[];
}

function scaleOf(values: number[], from: number, to: number): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = least === most ? Math.abs(least) / 10 || 1 : 0;
  return scaleLinear([least - margin, most + margin], [from, to]).nice(5);
}

function labelOf(scale: Scale): (tick: number) => string {
  const size = Math.max(...scale.domain().map(Math.abs));
  return scale.tickFormat(5, size >= 1e6 || size < 1e-3 ? '~e' : 'f');
}

function frame(y: Scale, y_label: string): Shape[] {
  const label = labelOf(y);
  return [
    ...y.ticks(5).flatMap((tick): Shape[] => [
      {
        line: [
          [PLOT.left, y(tick)],
          [PLOT.right, y(tick)],
        ],
        color: GRID,
        width: 0.5,
      },
      { text: label(tick), at: [PLOT.left - 5, y(tick) + 3.5], anchor: 'end' },
    ]),
    {
      line: [
        [PLOT.left, PLOT.top],
        [PLOT.left, PLOT.bottom],
        [PLOT.right, PLOT.bottom],
      ],
      color: AXIS,
      width: 0.75,
    },
    { text: y_label, at: [13, (PLOT.top + PLOT.bottom) / 2], anchor: 'middle', upright: true },
  ];
}

const strokeOf = (place: number): { color: string; width: number; dash: number } => ({
  color: CONDITION_COLORS[place]!,
  width: 1.5,
  dash: [5, 0, 1.5, 9][place % 4]!,
});

function withLegend(shapes: Shape[], entries: Pick<Trace, 'label' | 'place'>[], top: number): Drawing {
  let [x, y] = [PLOT.left, top];
  const legend = entries.flatMap(({ label, place }): Shape[] => {
    const width = LEGEND.swatch + 16 + label.length * CHARACTER_WIDTH;
    if (x > PLOT.left && x + width > WIDTH) [x, y] = [PLOT.left, y + LEGEND.row];
    const start = x;
    x += width;
    return [
      {
        line: [
          [start, y - 3],
          [start + LEGEND.swatch, y - 3],
        ],
        ...strokeOf(place),
      },
      { text: label, at: [start + LEGEND.swatch + 4, y], anchor: 'start' },
    ];
  });
  return { width: WIDTH, height: y + 10, shapes: [...shapes, ...legend] };
}

export function lineChart(traces: Trace[], x_label: string, y_label: string): Drawing {
  const all = traces.flatMap(({ points }) => points);
  const x = scaleOf(
    all.map(([step]) => step),
    PLOT.left + 8,
    PLOT.right - 8,
  );
  const y = scaleOf(
    all.map(([, value]) => value),
    PLOT.bottom - 6,
    PLOT.top,
  );
  const isCounted = all.every(([step]) => Number.isInteger(step)) && Math.max(...x.domain().map(Math.abs)) < 1e6;
  const ticks = x.ticks(5).filter((tick) => !isCounted || Number.isInteger(tick));
  const label = isCounted ? String : labelOf(x);
  const shapes: Shape[] = [
    ...frame(y, y_label),
    ...ticks.flatMap((tick): Shape[] => [
      {
        line: [
          [x(tick), PLOT.bottom],
          [x(tick), PLOT.bottom + 3],
        ],
        color: AXIS,
        width: 0.75,
      },
      { text: label(tick), at: [x(tick), PLOT.bottom + 14], anchor: 'middle' },
    ]),
    { text: x_label, at: [(PLOT.left + PLOT.right) / 2, PLOT.bottom + 30], anchor: 'middle' },
    ...traces.flatMap(({ place, points }): Shape[] => {
      const line = points.map(([step, value]): Point => [x(step), y(value)]);
      const marked = line.length <= MAX_MARKED_POINTS ? line : [];
      return [{ line, ...strokeOf(place) }, ...marked.map((dot) => ({ dot, color: strokeOf(place).color, radius: 2 }))];
    }),
  ];
  return withLegend(shapes, traces, LEGEND.top);
}

/** Each run as a dot, beside the mean and one standard deviation. Unlike bars, this needs no axis from zero. */
export function spreadChart(results: (ExperimentResult & Pick<Trace, 'place'>)[], y_label: string): Drawing {
  const reach = results.flatMap(({ values, mean, std }) => [...values, mean - (std ?? 0), mean + (std ?? 0)]);
  const y = scaleOf(reach, PLOT.bottom - 6, PLOT.top);
  const slot = (PLOT.right - PLOT.left) / results.length;
  const namesFit = results.every(({ condition }) => condition.length * CHARACTER_WIDTH < slot);
  const marks = results.flatMap(({ condition, place, values, mean, std }, column): Shape[] => {
    const x = PLOT.left + slot * (column + 0.5);
    const { color } = strokeOf(place);
    const across = (value: number, half: number): Point[] => [
      [x - half, y(value)],
      [x + half, y(value)],
    ];
    const [low, high] = [mean - (std ?? 0), mean + (std ?? 0)];
    return [
      ...[
        [
          [x, y(low)],
          [x, y(high)],
        ] as Point[],
        across(low, 4),
        across(high, 4),
      ].map((line) => ({ line, color, width: 1 })),
      { line: across(mean, 11), color, width: 2.5 },
      ...values.map((value): Shape => ({ dot: [x + 17, y(value)], color, radius: 2 })),
      ...(namesFit ? [{ text: condition, at: [x, PLOT.bottom + 15], anchor: 'middle' } satisfies Shape] : []),
    ];
  });
  const legend = namesFit ? [] : results.map(({ condition, place }) => ({ label: condition, place }));
  return withLegend([...frame(y, y_label), ...marks], legend, PLOT.bottom + 18);
}
