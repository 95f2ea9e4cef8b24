import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import { Group, Text } from '@mantine/core';
import type { ReportDefinition } from '@pilotlight/sync-protocol/rules/reports';
import type { ReportRow } from '@pilotlight/sync-protocol/wire/reports';
import type { ReactNode } from 'react';
import { CHART_SCALES, formatFigure } from './figures.ts';
import classes from './reports.module.css';

const STRIPES = 'report-stripes';
/** The second series differs by its texture, and not by colour alone. */
const FILLS = ['var(--bar)', `url(#${STRIPES})`];
const MOST_NAMED_ROWS = 15;

interface ChartProps {
  columns: ReportDefinition['columns'];
  rows: ReportRow[];
  /** Months run across, and names down. */
  isOverTime: boolean;
}

/** It is a picture of the table below it, which is what a screen reader and a keyboard get. */
export function ReportChart({ columns, rows, isOverTime }: ChartProps): ReactNode {
  const charted = columns.filter(({ isCharted }) => isCharted);
  const { name: first, unit } = charted[0] ?? columns[0];
  const { divisor, tick } = CHART_SCALES[unit];
  const series = charted.map(({ name, label }, at) => ({ name, label, color: FILLS[at] }));
  const isCutShort = !isOverTime && rows.length > MOST_NAMED_ROWS;
  const shown = isCutShort
    ? rows.toSorted((a, b) => (b.figures[first] ?? 0) - (a.figures[first] ?? 0)).slice(0, MOST_NAMED_ROWS)
    : rows;
  const data = shown.map(({ label, figures }) => ({
    label,
    ...Object.fromEntries(charted.map(({ name }) => [name, figures[name] && figures[name] / divisor])),
  }));
  const scale = {
    tickFormatter: tick,
    allowDecimals: false,
    niceTicks: 'snap125' as const,
    ...(unit === 'percent' && { domain: [0, 100], ticks: [0, 25, 50, 75, 100] }),
  };
  // Within twelve months each name comes once, and needs no year.
  const monthTick = (label: string): string => (rows.length > 12 ? label : label.replace(/ \d+$/, ''));

  return (
    <div className={classes.chart} aria-hidden>
      <Group gap="4px 16px" mb="sm">
        {series.map(({ name, label, color }) => (
          <Text key={name} size="sm" c="dimmed" className={classes.key}>
            <svg width={14} height={14}>
              <rect width={14} height={14} rx={3} fill={color} />
            </svg>
            {label}
          </Text>
        ))}
        {isCutShort && (
          <Text size="sm" c="dimmed" ml="auto">
            The highest {MOST_NAMED_ROWS} of {rows.length}
          </Text>
        )}
      </Group>
      <BarChart
        h={isOverTime ? 260 : 40 + shown.length * (20 + 16 * series.length)}
        data={data}
        dataKey="label"
        series={series}
        orientation={isOverTime ? 'horizontal' : 'vertical'}
        gridAxis={isOverTime ? 'x' : 'y'}
        tickLine="none"
        gridColor="var(--strong-line)"
        textColor="var(--quiet-text)"
        cursorFill="var(--mantine-color-default-hover)"
        maxBarWidth={isOverTime ? 40 : 18}
        accessibilityLayer={false}
        barChartProps={{ barGap: 2, margin: { top: 8, right: 16 } }}
        barProps={{ radius: 2 }}
        valueFormatter={(value) =>
          formatFigure(unit, unit === 'minutes' ? Math.round(value * divisor) : value)
        }
        xAxisProps={
          isOverTime
            ? { interval: 'equidistantPreserveStart', minTickGap: 6, tickFormatter: monthTick }
            : scale
        }
        yAxisProps={isOverTime ? { ...scale, width: 56 } : { width: 104, interval: 0 }}
      >
        <defs>
          <pattern
            id={STRIPES}
            width={5}
            height={5}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={5} height={5} fill="var(--mantine-color-pilot-light)" />
            <rect width={2} height={5} fill="var(--bar)" />
          </pattern>
        </defs>
      </BarChart>
    </div>
  );
}
