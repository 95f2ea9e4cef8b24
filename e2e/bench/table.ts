import { availableParallelism, cpus, totalmem, type } from 'node:os';
import type { Row } from './scenario.ts';

function line(cells: string[]) {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
}

function cellsOf({ what, ours, beside = '', ratio, target, holds }: Row) {
  return [
    what,
    ours,
    beside,
    ratio === undefined ? '' : `${ratio.toFixed(2)}x`,
    target,
    holds ? 'yes' : '**no**',
  ];
}

export function markdownTable(rows: Row[]) {
  const headings = ['What', 'Pilotlight', 'Beside', 'Ratio', 'Target', 'Holds'];
  return [headings, headings.map(() => '---'), ...rows.map(cellsOf)].map(line).join('\n');
}

export function hardware() {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
  return `${processor}, ${Math.round(totalmem() / 2 ** 30)} GB of memory, ${type()} and Node ${process.versions.node}`;
}
