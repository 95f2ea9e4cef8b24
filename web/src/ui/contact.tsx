import { Anchor } from '@mantine/core';
import { phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';
import type { ReactNode } from 'react';

/** A phone field may hold notes or a second number. The first number in it is the one to dial. */
export function dialLink(phone: string): string | undefined {
  const [first] = phoneNumbers(phone);
  return first && `tel:${first}`;
}

/** The first UK mobile in a phone field. 070 and most of 076 look like one, but take no texts. */
export function mobileIn(phone: string): string | undefined {
  return phoneNumbers(phone).find((number) => /^07(?:[1-57-9]\d\d|624)\d{6}$/.test(number));
}

/** Opens a text that is ready to send. iOS reads its body after an ampersand, and Android after a question mark. */
export function textLink(number: string, body: string): string {
  return `sms:${number}?&body=${encodeURIComponent(body.toWellFormed())}`;
}

export function mapLink(address: string): string {
  const query = encodeURIComponent(address.toWellFormed());
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent)
    ? `https://maps.apple.com/?q=${query}`
    : `https://www.google.com/maps/search/?api=1&query=${query}`;
}

const encoded = (text: string): string => encodeURIComponent(text.toWellFormed());

/** With `words`, it opens an email that is ready to send. */
export function mailLink(email: string, words?: { subject: string; text: string }): string {
  const addresses = email.toWellFormed().split(/\s*[,;]\s*/);
  const query = words
    ? `?subject=${encoded(words.subject)}&body=${encoded(words.text.replace(/\r?\n/g, '\r\n'))}`
    : '';
  return `mailto:${addresses.map((each) => encoded(each).replace('%40', '@')).join(',')}${query}`;
}

/** Text that links to `href`. Call it as a function, so that empty text stays empty for a `Fact`. */
export function linked(text: string, href: string | undefined): ReactNode {
  if (!text || !href) return text;
  const outside = href.startsWith('https:') && { target: '_blank', rel: 'noreferrer' };
  return (
    <Anchor href={href} inherit display="inline-block" py={2} {...outside}>
      {text}
    </Anchor>
  );
}
