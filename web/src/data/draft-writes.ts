let underWay: Promise<unknown> = Promise.resolve();

export function noteDraftWrite(write: Promise<void>): Promise<void> {
  underWay = Promise.allSettled([underWay, write]).then(() => {});
  return write;
}

/** Resolves once this tab's writes of drafts have ended. Reloading sooner would lose the last words typed. */
export function draftsWritten(): Promise<unknown> {
  return underWay;
}
