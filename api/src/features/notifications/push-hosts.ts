const HOSTS = ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'];
const HOST_ENDINGS = ['.push.apple.com', '.notify.windows.com'];

/** The server posts to an address that a browser gave it, so that must be one of the browser makers' push services. */
export function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'https:' || url.port || url.username || url.password) return false;
  return HOSTS.includes(url.hostname) || HOST_ENDINGS.some((ending) => url.hostname.endsWith(ending));
}
