/** Without that answer, MSAL locks its tokens with a key that lasts only as long as the browser runs. */
export const STAY_SIGNED_IN =
  'If you are asked to stay signed in, choose Yes. Without that, your sign-in ends whenever the phone closes the app.';
