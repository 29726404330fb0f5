import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';

const LOWEST_SCORE = 0.5;

interface Verdict {
  success: boolean;
  score?: number;
  action?: string;
}

/** Asks reCAPTCHA v3, which itself accepts a token only once. */
export async function passesRecaptcha({ config, log }: Platform, token: string, action: string): Promise<boolean> {
  try {
    const response = await fetch(`${config.RECAPTCHA_URL}/api/siteverify`, {
      method: 'POST',
      body: new URLSearchParams({ secret: config.RECAPTCHA_SECRET ?? '', response: token }),
      redirect: 'error',
      signal: AbortSignal.timeout(10_000),
    });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    const verdict = (await response.json()) as Verdict;
    return verdict.success && verdict.action === action && (verdict.score ?? 0) >= LOWEST_SCORE;
  } catch (err) {
    log.warn({ err }, 'reCAPTCHA did not answer');
    throw new Problem(503, 'captcha_unavailable', 'The spam check is not answering. Please try again in a moment.');
  }
}
