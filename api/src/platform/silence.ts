import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { Problem } from './problem.ts';

/**
 * How long a connection may carry nothing. Caddy reuses an idle one for 120 s, and answers 502 if we close it
 * just as it does so.
 */
const SILENCE_MS = 130_000;

/** The system buffers megabytes of a reply, so a slow reader can look silent for many minutes. */
const SILENCES_FOR_A_READER = 7;

/** Written to the socket, as Node's own 408 is, so that the route sees an upload that was cut off and clears up. */
function refuseStalled(socket: Socket): void {
  const body = JSON.stringify(new Problem('cut-off', 'The request stopped arriving. Send it again.').body);
  const head = [
    'HTTP/1.1 408 Request Timeout',
    'connection: close',
    'cache-control: no-store',
    'x-content-type-options: nosniff',
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
}

/** Closes a connection when the caller is the silent one. Left alone, Node would close it while we work too. */
export function closeSilentCallers(server: Server): void {
  server.timeout = server.headersTimeout = server.keepAliveTimeout = SILENCE_MS;
  server.on('request', (request, response) => {
    response.on('timeout', (socket: Socket) => {
      const readerMs = server.timeout * SILENCES_FOR_A_READER;
      if (!request.complete) {
        if (!response.headersSent) refuseStalled(socket);
        socket.destroy();
      } else if (socket.writableLength > 0) {
        if (socket.timeout === readerMs) socket.destroy();
        else socket.setTimeout(readerMs);
      }
    });
  });
}
