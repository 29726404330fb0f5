import { type Api, publicOperation } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { createAltchaChallenge } from './altcha.ts';
import { captchaChallenge } from './schemas.ts';

export function captchaRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/captcha/challenge',
    {
      schema: {
        ...publicOperation('Forms', 'createCaptchaChallenge', 'Get a proof-of-work challenge for a public form', {
          response: {
            parameters: { algorithm: 'PBKDF2/SHA-256', cost: 1000, nonce: '5b1e…', salt: '09af…', keyPrefix: 'c2d4…' },
            signature: '7f3a…',
          },
        }),
        response: { 200: captchaChallenge },
      },
    },
    async () => {
      const { parameters, signature = '' } = await createAltchaChallenge(db, clock());
      return { parameters: { ...parameters }, signature };
    },
  );
}
