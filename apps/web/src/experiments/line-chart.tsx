import '@mantine/charts/styles.layer.css';
import { LineChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { formatValue } from '#contract/metric-values';

export interface Line {
  label: string;
  color: string;
  dashed?: boolean;
  points: [x: number, y: number][];
}

export interface ChartProps {
  title: string;
  x_label: string;
  lines: Line[];
}

const MAX_DOTS = 30;

export default function Chart({ title, x_label, lines }: ChartProps): ReactNode {
  const rows = new Map<number, Record<string, number>>();
  for (const [place, { points }] of lines.entries()) {
    for (const [x, y] of points) rows.set(x, { ...rows.get(x), x, [`line${place}`]: y });
  }
  const data = [...rows.values()].toSorted((a, b) => a.x! - b.x!);
  return (
    <LineChart
      h="100%"
      data={data}
      dataKey="x"
      series={lines.map(({ label, color, dashed }, place) => ({
        name: `line${place}`,
        label,
        color,
        strokeDasharray: dashed ? '5 3' : undefined,
      }))}
      curveType="linear"
      withDots={lines.some(({ points }) => points.length === 1) || data.length <= MAX_DOTS}
      dotProps={{ r: 2.5 }}
      valueFormatter={formatValue}
      tickLine="none"
      strokeDasharray="0"
      gridColor="var(--line)"
      xAxisLabel={x_label}
      xAxisProps={{
        type: 'number',
        domain: ['dataMin', 'dataMax'],
        allowDecimals: !data.every(({ x }) => Number.isInteger(x)),
        padding: { left: 12, right: 12 },
      }}
      yAxisProps={{ domain: ['auto', 'auto'], width: 56 }}
      lineProps={{ isAnimationActive: false }}
      lineChartProps={{ title }}
      withLegend
    />
  );
}
