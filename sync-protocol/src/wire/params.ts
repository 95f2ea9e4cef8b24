export type Params = Record<string, string | number | boolean | null | undefined>;

/** Adds a query to a path, leaving out empty parameters. */
export function withParams(path: string, params: Params = {}): string {
  const query = Object.entries(params)
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    .map((pair) => pair.map((part) => encodeURIComponent(String(part).toWellFormed())).join('='));
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
}
