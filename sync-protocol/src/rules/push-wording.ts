import { toOutcode } from 'postcode';
import type { Visit } from '../records/visit.ts';
import { visitWhen } from './visit-wording.ts';

const HEADLINES = {
  new: 'New visit',
  moved: 'Visit moved',
  cancelled: 'Visit cancelled',
  'taken-away': 'Visit taken off your diary',
  'made-urgent': 'Visit is now urgent',
  'call-out': 'Call-out logged',
  unsafe: 'Unsafe appliance or pipework',
};

const MOST_LINES = 4;

/** One thing to tell. It shows on a locked screen, so it has no place for a name or anything typed. */
export interface PushNews {
  event: keyof typeof HEADLINES;
  isUrgent: boolean;
  when?: Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'>;
  typeOfWork?: string;
  /** Only its district is told, and only if it is a real postcode. */
  postcode: string;
}

function headline({ event, isUrgent }: PushNews): string {
  return isUrgent && event !== 'made-urgent' ? `${HEADLINES[event]} (urgent)` : HEADLINES[event];
}

/** It names the day, since "tomorrow" would be untrue by the time that it is read in the morning. */
function detail({ event, when, typeOfWork, postcode }: PushNews): string {
  const time = when && (event === 'moved' ? `Now ${visitWhen(when)}` : visitWhen(when));
  return [time, typeOfWork, toOutcode(postcode)].filter(Boolean).join(' · ');
}

export function pushWording(news: PushNews[]): { title: string; body: string } {
  const [only] = news;
  if (only && news.length === 1) return { title: headline(only), body: detail(only) };
  const lines = news
    .toSorted((a, b) => Number(b.isUrgent) - Number(a.isUrgent))
    .slice(0, MOST_LINES)
    .map((each) => `${headline(each)}: ${detail(each)}`);
  if (news.length > MOST_LINES) lines.push(`and ${news.length - MOST_LINES} more`);
  const urgent = news.filter(({ isUrgent }) => isUrgent).length;
  return { title: `${news.length} updates${urgent > 0 ? `, ${urgent} urgent` : ''}`, body: lines.join('\n') };
}
