import type { Challenge } from 'altcha-lib';
import { loadScript } from '../../../widget/src/ui/load-script.ts';
import { api } from '../api/client.ts';
import { useSite } from '../app/site.ts';

export type CaptchaAction = 'dealerhub_login' | 'dealerhub_recovery' | 'dealerhub_sign_up';

declare const grecaptcha: {
  ready(callback: () => void): void;
  execute(siteKey: string, options: { action: string }): Promise<string>;
};

async function solveAltcha(): Promise<string> {
  const [{ solveChallenge }, { deriveKey }, answer] = await Promise.all([
    import('altcha-lib'),
    import('altcha-lib/algorithms/web/pbkdf2'),
    api.get('/v1/captcha/challenge'),
  ]);
  const challenge = answer as unknown as Challenge;
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}

/** Gives a function that gets a value for `captcha`, good for one request. Nobody is contacted before it is called. */
export function useCaptcha(action: CaptchaAction): () => Promise<string> {
  const { captcha } = useSite();
  if (captcha.provider === 'altcha') return solveAltcha;
  return async () => {
    await loadScript(captcha.scriptUrl);
    await new Promise<void>((resolve) => grecaptcha.ready(resolve));
    return grecaptcha.execute(captcha.siteKey, { action });
  };
}
