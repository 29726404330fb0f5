import { z } from 'zod';

export const captchaAnswer = z
  .string()
  .min(1)
  .max(8000)
  .describe('ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once.');

export const captchaChallenge = z
  .object({ parameters: z.record(z.string(), z.unknown()), signature: z.string() })
  .meta({ id: 'CaptchaChallenge', description: 'An ALTCHA version 2 challenge (`PBKDF2/SHA-256`).' });
