import type { Challenge } from 'altcha-lib';
import { loadScript } from '../../../widget/src/ui/load-script.ts';
import { api } from '../api/client.ts';
import { ApiError } from '../api/problem.ts';
import { useSite } from '../app/site.ts';
import { confirm } from './confirm.ts';
import { commonText } from './texts.ts';

export type CaptchaAction = 'dealerhub_login' | 'dealerhub_recovery' | 'dealerhub_sign_up';

declare const grecaptcha: {
  ready(callback: () => void): void;
  execute(siteKey: string, options: { action: string }): Promise<string>;
};

/** It lasts until the page is loaded anew, so there is nothing stored to withdraw. */
let hasConsent = false;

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
    hasConsent ||= await confirm({
      title: commonText('captcha.title'),
      text: commonText('captcha.text', { host: captcha.host }),
      confirmLabel: commonText('captcha.allow'),
    });
    if (!hasConsent) throw new ApiError(0, 'captcha_refused', 'The spam check was not allowed.');
    await loadScript(captcha.scriptUrl);
    await new Promise<void>((resolve) => grecaptcha.ready(resolve));
    return grecaptcha.execute(captcha.siteKey, { action });
  };
}
