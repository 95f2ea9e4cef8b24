/** How an attempt ended. `queued` is a refusal for now, and is only for what certainly was not taken. */
export interface Outcome {
  state: 'sent' | 'queued' | 'failed' | 'unsure' | 'withdrawn';
  /** Fit to show. It must hold no secret. */
  reason?: string;
  /** The fault is the provider's or the settings', so the rows behind this one would meet it too. */
  holdsAll?: boolean;
  /** It was sent, but not to these of its addresses. */
  refused?: string[];
  /** How long the provider asked us to wait. */
  waitMs?: number;
}
