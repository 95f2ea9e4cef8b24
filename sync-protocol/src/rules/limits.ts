const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBytes: MEGABYTE,
  textLength: 20_000,
  imageBytes: 30 * MEGABYTE,
  imagePixels: 50_000_000,
  fileBytes: 50 * MEGABYTE,
  importBytes: 200 * MEGABYTE,
  requestsPerMinute: 6000,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes >= 1024 * MEGABYTE) return `${Number((bytes / (1024 * MEGABYTE)).toFixed(1))} GB`;
  if (bytes >= MEGABYTE) return `${Number((bytes / MEGABYTE).toFixed(1))} MB`;
  return `${Math.ceil(bytes / 1024)} kB`;
}
