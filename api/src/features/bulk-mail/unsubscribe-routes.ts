import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Api } from '../../platform/http.ts';
import { runCommand } from '../../store/write.ts';
import { sellerOf } from '../invoices/parties.ts';
import { uidIn, UNSUBSCRIBE_PATH } from '../messages/unsubscribe-link.ts';
import type { Services } from '../services.ts';
import { optOut } from './commands.ts';
import { unsubscribePage } from './unsubscribe-page.ts';
import type { Step } from './unsubscribe-page.ts';

const page = { description: 'A page for the person', content: { 'text/html': { schema: z.string() } } };

export async function unsubscribeRoutes(api: Api, { store }: Services): Promise<void> {
  const url = `${UNSUBSCRIBE_PATH}/:token`;
  const config = { access: 'public' } as const;
  const schema = { params: z.object({ token: z.string() }), response: { 200: page } };
  const show = (reply: FastifyReply, step: Step): never =>
    reply
      .code(step === 'unknown' ? 404 : 200)
      .type('text/html; charset=utf-8')
      .send(unsubscribePage(sellerOf(store.db), step)) as never;

  await api.register(async (open: Api) => {
    // Mail programs post a form in either encoding (RFC 8058), and the link alone says who is asking.
    open.removeAllContentTypeParsers();
    open.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));

    open.get(
      url,
      {
        config,
        schema: {
          summary: 'A button that stops reminders. Mail programs fetch links, so this changes nothing',
          ...schema,
        },
      },
      ({ params }, reply) => show(reply, uidIn(store, params.token) ? 'ask' : 'unknown'),
    );

    open.post(url, { config, schema: { summary: 'Stop reminders', ...schema } }, ({ params }, reply) => {
      const uid = uidIn(store, params.token);
      if (uid) runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => optOut(write, uid));
      return show(reply, uid ? 'done' : 'unknown');
    });
  });
}
