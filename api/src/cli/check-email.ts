import { decodeJwt } from 'jose';
import { tokenOutcome } from '../features/mail/graph.ts';
import { trySmtp } from '../features/mail/smtp.ts';
import type { GraphSettings } from '../platform/graph-settings.ts';
import type { Issuer } from '../platform/issuer.ts';
import type { SmtpSettings } from '../platform/mail-settings.ts';
import { graphToken } from '../platform/microsoft.ts';
import type { Settings } from '../platform/settings.ts';
import { issuerOf } from './check-sign-in.ts';
import { mend, note, ok } from './finding.ts';
import type { Finding } from './finding.ts';

const TIMEOUT_MS = 15_000;
const TRY_IT = 'Send a test from Settings to be sure.';

async function checkSmtp(smtp: SmtpSettings, from: string): Promise<Finding[]> {
  const fault = await trySmtp(smtp, TIMEOUT_MS);
  if (fault) return [mend(fault.reason ?? '')];
  const how = `${smtp.needsTls ? ' over TLS' : ''}${smtp.login ? ', and accepts the password' : ''}`;
  return [ok(`${smtp.host}:${smtp.port} answers${how}. Email goes from ${from}. ${TRY_IT}`)];
}

/** Microsoft does not promise that a Graph token can be read. */
function isGrantedInEntra(token: string): boolean {
  try {
    const { roles } = decodeJwt(token);
    return Array.isArray(roles) && roles.includes('Mail.Send');
  } catch {
    return false;
  }
}

/** A role that is assigned in Exchange shows in no token, so only sending can prove it. */
function checkGraph(graph: GraphSettings, issuer: Issuer, from: string): Promise<Finding[]> {
  return graphToken(graph, issuer, { timeoutMs: TIMEOUT_MS }).then(
    ({ value }) => [
      ok(
        `Microsoft accepts the secret. Only sending shows whether Exchange lets it send as ${from}. ${TRY_IT}`,
      ),
      ...(isGrantedInEntra(value)
        ? [
            note(
              'Mail.Send is granted in Entra, so the secret can send as anyone. Assign it in Exchange instead.',
            ),
          ]
        : []),
    ],
    (error: unknown) => [mend(tokenOutcome(error).reason ?? '')],
  );
}

/** Sends nothing. */
export async function checkEmail(settings: Settings): Promise<Finding[]> {
  const { demo, mail } = settings;
  if (demo) return [note('The demo sends nothing, and ignores MAIL_FROM, SMTP_URL and MAIL_PER_MINUTE.')];
  if (!mail)
    return [ok("Not set up, so each button opens the device's own mail app. MAIL_FROM turns it on.")];
  const { by, from } = mail;
  return 'smtp' in by ? checkSmtp(by.smtp, from) : checkGraph(by.graph, issuerOf(settings), from);
}
