/** The address parameter that opens the form, and its one value. */
export const PAYMENT_PANEL = 'doorstep';
export const NEW_PAYMENT = 'payment';
