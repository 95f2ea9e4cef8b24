import type { Outgoing } from './transport.ts';

function responseOf(request: XMLHttpRequest): Response {
  const lines = request.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm);
  const headers = [...lines].map(([, name = '', value = '']): [string, string] => [name, value]);
  return new Response(request.responseText || null, { status: request.status, headers });
}

/** `fetch`, except that a form goes by XMLHttpRequest, which alone tells whether an upload is moving. */
export function browserFetch(path: string, { onSending, ...init }: Outgoing): Promise<Response> {
  const { method, headers, body, signal } = init;
  if (!(body instanceof FormData)) return fetch(path, init);
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, path);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded }) => onSending(loaded));
    request.addEventListener('load', () => resolve(request));
    for (const end of ['error', 'abort']) request.addEventListener(end, reject);
    signal.addEventListener('abort', () => request.abort());
    request.send(body);
  }).then(responseOf);
}
