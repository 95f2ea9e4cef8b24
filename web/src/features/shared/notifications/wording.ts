import type { NotificationStatus } from '../../../data/notifications.ts';

interface Reader {
  shouldInstall: boolean;
  isEngineer: boolean;
}

const VISITS = 'when a visit of yours for today or tomorrow is new, moved, cancelled or made urgent';
const NIGHT = 'From 21:00 to 07:00 only urgent work comes through.';

function whenOn({ choices, trouble }: Extract<NotificationStatus, { state: 'on' }>, reader: Reader): string {
  if (trouble)
    return `The last one may not have reached you. ${trouble} If this lasts, turn them off and on again, then tell the office.`;
  if (reader.isEngineer) return `You are told ${VISITS}. ${NIGHT}`;
  return choices.callOuts || choices.unsafeAppliances
    ? `You are told of what is ticked. ${NIGHT}`
    : 'You are told of nothing until you tick it.';
}

/** What the state means for this reader, and what they can do about it. */
export function explain(status: NotificationStatus, reader: Reader): string {
  switch (status.state) {
    case 'on':
      return whenOn(status, reader);
    case 'off':
      return reader.isEngineer
        ? `Be told ${VISITS}, even with the app closed.`
        : 'Be told of call-outs and unsafe appliances, even with the app closed.';
    case 'unknown':
      return status.isHeld
        ? `This device has them on, but the server cannot be asked whether it is sending them. ${status.advice}`
        : `Turning them on needs the server. ${status.advice}`;
    case 'blocked':
      return "This device has blocked them. Allow notifications for Pilotlight in the phone's settings, or in the browser's settings for this site, then come back here.";
    case 'unsupported':
      return reader.shouldInstall
        ? 'This phone gives notifications only to an installed app. Add Pilotlight to the home screen, open it from there and come back here.'
        : 'This browser cannot show them. Use Chrome, Edge, Firefox or Safari, outside a private window.';
    case 'not-stored':
      return 'They can be turned on once the app has been stored on this device. Keep it open, with a signal.';
    case 'demo':
      return "The demo sends no notifications. A real firm's engineers turn them on here, and hear of changes to today's and tomorrow's visits with the app closed.";
    default:
      return 'Asking this device and the server.';
  }
}
