import { type Challenge, solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import { get, type Locator } from '../api.ts';
import { loadScript } from '../ui/load-script.ts';

export type CaptchaAction = 'dealerhub_contact' | 'dealerhub_register';

export interface Captcha {
  /** Starts the slow part, while the visitor types. */
  prepare(): void;
  /** Each answer is good for one request. */
  answer(): Promise<string>;
}

declare const grecaptcha: {
  ready(callback: () => void): void;
  execute(siteKey: string, options: { action: string }): Promise<string>;
};

function altcha(): Captcha {
  let prepared: Promise<string> | undefined;

  async function solve(): Promise<string> {
    const challenge = (await get('/v1/captcha/challenge', {})) as unknown as Challenge;
    return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
  }

  return {
    prepare() {
      prepared ??= solve();
      // `answer` deals with a failure.
      prepared.catch(() => {});
    },
    answer() {
      const answer = prepared?.catch(solve) ?? solve();
      prepared = undefined;
      return answer;
    },
  };
}

function recaptcha(siteKey: string, scriptUrl: string, action: CaptchaAction): Captcha {
  return {
    prepare: () => void loadScript(scriptUrl).catch(() => {}),
    async answer() {
      await loadScript(scriptUrl);
      await new Promise<void>((resolve) => grecaptcha.ready(resolve));
      return grecaptcha.execute(siteKey, { action });
    },
  };
}

export const createCaptcha = (settings: Locator['captcha'], action: CaptchaAction): Captcha =>
  settings.provider === 'altcha' ? altcha() : recaptcha(settings.siteKey, settings.scriptUrl, action);
