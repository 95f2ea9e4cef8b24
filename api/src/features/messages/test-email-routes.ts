import { testEmailSchema, testResultSchema } from '@pilotlight/sync-protocol/wire/test-email';
import type { Api } from '../../platform/http.ts';
import type { Services } from '../services.ts';
import { sendTestEmail } from './test-email.ts';

export function testEmailRoutes(api: Api, services: Services): void {
  api.post(
    '/api/messages/test',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Send one email at once, past the queue, and say what is wrong if it does not go',
        body: testEmailSchema,
        response: { 200: testResultSchema },
      },
    },
    ({ actor, body }) => sendTestEmail(services, actor, body.to),
  );
}
