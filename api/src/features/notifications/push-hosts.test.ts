import { expect, test } from 'vitest';
import { isPushService } from './push-hosts.ts';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://jmt17.google.com:443/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-ln2p.notify.windows.com/w/?token=abc',
])('%s is a push service', (endpoint) => expect(isPushService(endpoint)).toBe(true));

test.each([
  '',
  'fcm.googleapis.com/abc',
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://erin@fcm.googleapis.com/abc',
  'https://:secret@fcm.googleapis.com/abc',
  'https://fcm.googleapis.com.example/abc',
  'https://other.example/web.push.apple.com',
  'https://notpush.apple.com/abc',
])('"%s" is not', (endpoint) => expect(isPushService(endpoint)).toBe(false));
