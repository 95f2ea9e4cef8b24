import type { Message } from '@pilotlight/sync-protocol/records/message';
import {
  countSchema,
  messageRest,
  releaseRest,
  sendAgainRest,
} from '@pilotlight/sync-protocol/wire/messages';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../platform/http.ts';
import type { Write } from '../../store/write.ts';
import { idParams, orNoBody, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import {
  dismissMessage,
  releaseHeld,
  sendAgain,
  sendFailedAgain,
  withdrawBulk,
  withdrawMessage,
} from './commands.ts';
import { readMessage } from './queries.ts';

export function queueRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const one = { params: idParams, response: { 200: messageRest.reply } };
  const many = { response: { 200: countSchema } };

  function onOne(
    request: FastifyRequest,
    id: number,
    command: (write: Write, id: number) => void,
  ): Rest<Message> {
    restCommand(store, request, (write) => command(write, id));
    return messageRest.write(readMessage(store.db, id));
  }

  api.post(
    '/api/messages/:id/again',
    {
      config,
      schema: {
        summary: 'Queue again an email that failed, may not have gone or was withdrawn',
        body: orNoBody(sendAgainRest.body),
        ...one,
      },
    },
    (request) => onOne(request, request.params.id, (write, id) => sendAgain(write, id, request.body.to)),
  );

  api.post(
    '/api/messages/:id/withdraw',
    { config, schema: { summary: 'Take an email off the queue', ...one } },
    (request) => onOne(request, request.params.id, withdrawMessage),
  );

  api.post(
    '/api/messages/:id/dismiss',
    { config, schema: { summary: 'Take a failure off the dashboard', ...one } },
    (request) => onOne(request, request.params.id, dismissMessage),
  );

  api.post(
    '/api/messages/sendFailedAgain',
    { config, schema: { summary: 'Queue again every failed email that needs attention', ...many } },
    (request) => ({ messages: restCommand(store, request, sendFailedAgain) }),
  );

  api.post(
    '/api/messages/withdrawBulk',
    { config, schema: { summary: 'Withdraw every reminder and chase that is waiting', ...many } },
    (request) => ({ messages: restCommand(store, request, withdrawBulk) }),
  );

  api.post(
    '/api/messages/release',
    {
      config,
      schema: {
        summary: 'End the hold that follows a restore, and send or withdraw what is held',
        body: releaseRest.bodyNeeding('send'),
        ...many,
      },
    },
    (request) => ({
      messages: restCommand(store, request, (write) => releaseHeld(write, request.body.send ?? false)),
    }),
  );
}
