import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback that notes who got a message and when. It parses none, so it keeps up with thousands. */
export async function countingMailServer() {
  const arrivals: { to: string; at: number }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      stream.resume().on('end', () => {
        arrivals.push(...envelope.rcptTo.map(({ address }) => ({ to: address, at: performance.now() })));
        done();
      });
    },
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    arrivals,
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    [Symbol.asyncDispose]: () => new Promise<void>((closed) => server.close(closed)),
  };
}
