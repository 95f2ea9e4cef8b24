/** One line of the benchmark's table. `ours` and `beside` carry their units. */
export interface Row {
  what: string;
  ours: string;
  beside?: string;
  /** Ours divided by what it is beside. */
  ratio?: number;
  target: string;
  holds: boolean;
}

export interface Scenario {
  /** What to type after `npm run bench --`. */
  name: string;
  /** Throws if anyone ends with the wrong data. */
  run(): Promise<Row[]>;
}

export function formatMs(ms: number) {
  const digits = ms < 10 ? 1 : 0;
  return `${ms.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits })} ms`;
}

interface Comparison {
  oursMs: number;
  besideMs: number;
  /** What took `besideMs`, such as "usual firm". */
  beside: string;
  /** The highest ratio that holds. With 1, ours must be the faster. */
  within: number;
}

export function ratioRow(what: string, { oursMs, besideMs, beside, within }: Comparison): Row {
  const ratio = oursMs / besideMs;
  return {
    what,
    ours: formatMs(oursMs),
    beside: `${formatMs(besideMs)}, ${beside}`,
    ratio,
    ...(within === 1
      ? { target: 'faster', holds: ratio < 1 }
      : { target: `within ${within}x`, holds: ratio <= within }),
  };
}

const MOST_MB = 400;

export function peakRow(what: string, peakMb: number): Row {
  return { what, ours: `${Math.round(peakMb)} MB`, target: `under ${MOST_MB} MB`, holds: peakMb < MOST_MB };
}

/** Progress goes to standard error, which leaves the table alone on standard output. */
export function say(line: string) {
  console.error(`  ${line}`);
}
