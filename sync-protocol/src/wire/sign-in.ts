import * as z from 'zod';

/** What the app needs to start MSAL. The server hands it over, so one build serves every firm. */
export const signInConfigSchema = z.object({
  issuer: z.string(),
  clientId: z.string(),
  audience: z.string(),
  scope: z.string(),
  redirectUri: z.string(),
  demo: z.boolean(),
  /** The issuer's discovery document. */
  metadata: z.record(z.string(), z.unknown()),
});

export type SignInConfig = z.infer<typeof signInConfigSchema>;
