import type { ReplicaState } from './replica.ts';

/** The server's time at a pull, and how far ahead of it the device's clock was. */
export interface ClockReading {
  serverId: string;
  serverTime: number;
  aheadMs: number;
}

/**
 * The server read its clock at some moment between the request and the reply, which a frozen tab can make hours
 * apart. So the difference that was known before stands, as far as those two allow.
 */
export function aheadBy(
  serverTime: number,
  device: { asked: number; answered: number },
  knownMs = 0,
): number {
  return Math.min(Math.max(knownMs, device.asked - serverTime), device.answered - serverTime);
}

/** The server's time now. A result from before the reading means that the clock has been changed since. */
export function serverTimeAt(deviceTime: number, { serverTime, aheadMs }: ClockReading): number {
  const corrected = deviceTime - aheadMs;
  return corrected >= serverTime ? corrected : Math.max(deviceTime, serverTime);
}

/** A smaller difference may be a slow reply, or a tab that was frozen while it came. */
const WRONG_CLOCK_MS = 24 * 60 * 60 * 1000;

export function clockError(deviceTime: number, serverTime: number): number {
  return Math.abs(deviceTime - serverTime) > WRONG_CLOCK_MS ? deviceTime - serverTime : 0;
}

/** The device's time, corrected by the last sync. Someone may have put the clock right since, so it takes the nearer. */
export function trustedTime(deviceTime: number, lastSync: ReplicaState['completed']): number {
  if (!lastSync) return deviceTime;
  const corrected = deviceTime - lastSync.clockErrorMs;
  return Math.abs(corrected - lastSync.at) < Math.abs(deviceTime - lastSync.at) ? corrected : deviceTime;
}
