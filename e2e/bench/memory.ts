import { readFileSync } from 'node:fs';

const SAMPLE_EVERY_MS = 10;

/** A process can end at any moment, and then has no files. */
function readIfThere(file: string) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** One of Linux's figures for a process, such as `VmRSS`. */
export function statusMb(pid: number | string, name: string) {
  const kib = new RegExp(`${name}:\\s*(\\d+)`).exec(readIfThere(`/proc/${pid}/status`))?.[1];
  return (Number(kib ?? 0) * 1024) / 1e6;
}

/**
 * The most that a process's children held between them during `work`, on Linux. Their program and libraries
 * are left out, because the parent's figure has those same pages.
 */
export async function childrensPeakMb(pid: number, work: () => Promise<unknown>) {
  let peakMb = 0;
  const sampler = setInterval(() => {
    const children = readIfThere(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
    // Until it has started its own program, a child is a view of its parent's memory.
    const own = readIfThere(`/proc/${pid}/cmdline`);
    const started = children.filter((child) => readIfThere(`/proc/${child}/cmdline`) !== own);
    peakMb = Math.max(
      peakMb,
      started.reduce((total, child) => total + statusMb(child, 'RssAnon'), 0),
    );
  }, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampler));
  return peakMb;
}
