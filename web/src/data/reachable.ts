/** A Wi-Fi login page does not count. It needs none of the sync code, which may be what has not loaded. */
export function serverAnswers(): Promise<boolean> {
  return fetch('/api/health', { cache: 'no-store' })
    .then((reply) => reply.json())
    .then(
      () => true,
      () => false,
    );
}
