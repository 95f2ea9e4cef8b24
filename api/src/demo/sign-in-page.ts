import type { KoaContextWithOIDC } from 'oidc-provider';
import { escapeMarkup } from '../platform/markup.ts';
import { FLAME_PATH } from './markup.ts';
import type { DemoPerson } from './people.ts';
import type { ProviderOptions } from './provider-options.ts';
import { SIGN_IN_STYLE } from './sign-in-style.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

const PASSCODE_FIELD = `<label>Passcode
<input name="passcode" type="password" autocomplete="current-password" required autofocus></label>`;

function page(title: string, content: string): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${SIGN_IN_STYLE}</style>
</head>
<body><main>
<svg class="mark" viewBox="0 0 48 48" aria-hidden="true"><path fill-rule="evenodd" d="${FLAME_PATH}"/></svg>
<h1>${title}</h1>
${content}
</main></body>
</html>`;
}

function personButton({ subject, name, roles, about = roles.join(', ') }: DemoPerson): string {
  const initials = name.match(/(?<!\S)\S/gu)?.slice(0, 2) ?? [];
  return `<button name="person" value="${escapeMarkup(subject)}">
<span class="initials" aria-hidden="true">${escapeMarkup(initials.join(''))}</span>
<span><strong>${escapeMarkup(name)}</strong> <small>${escapeMarkup(about)}</small></span>
</button>`;
}

export function signInPage({ people, passcode }: ProviderOptions, refusal?: string): string {
  return page(
    'Sign in to Pilotlight',
    `<p>This is the demo. ${passcode ? 'Type its passcode, then choose' : 'Choose'} who to be.</p>
<form method="post">
${refusal ? `<p role="alert">${escapeMarkup(refusal)}</p>` : ''}
${passcode ? PASSCODE_FIELD : ''}
${people.map(personButton).join('\n')}
</form>
<p class="note">These people and their firm are invented.</p>`,
  );
}

export function faultPage({ appOrigin }: ProviderOptions, cause: string): string {
  return page(
    'That sign-in did not work',
    `<p>The cause: ${escapeMarkup(cause)}.</p><a href="${escapeMarkup(appOrigin)}/">Back to Pilotlight</a>`,
  );
}

export function showPage(context: Pick<KoaContextWithOIDC, 'set' | 'type' | 'body'>, html: string): void {
  context.set('content-security-policy', POLICY);
  context.type = 'html';
  context.body = html;
}
