import { resolve } from 'node:path';
import { z } from 'zod';
import { isProxyList } from './http/trusted-proxies.ts';
import { Problem } from './platform/problem.ts';

const webAddress = z.url({ protocol: /^https?$/ });
const baseAddress = webAddress.transform((url) => url.replace(/\/+$/, ''));
const origin = baseAddress
  .refine((url) => new URL(url).pathname === '/', 'Must have no path')
  .transform((url) => new URL(url).origin);

const environment = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: z.string().regex(/^\d+$/, 'Must be a number').transform(Number).pipe(z.int().max(65_535)).default(3000),
    PUBLIC_URL: origin.optional(),
    DATA_DIR: z
      .string()
      .default('data')
      .transform((path) => resolve(path)),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'Must start with postgres://')
      .optional(),
    LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
    RATE_LIMIT: z.enum(['on', 'off']).default('on'),
    TRUST_PROXY: z
      .string()
      .refine(isProxyList, "Must be the proxies' addresses or ranges, with commas, such as 127.0.0.1,10.0.0.0/8")
      .optional(),
    METRICS_TOKEN: z
      .string()
      .regex(/^\S{16,}$/, 'Must have at least 16 characters, and no spaces')
      .optional(),
    DRAIN_SECONDS: z.string().regex(/^\d+$/, 'Must be a number').transform(Number).pipe(z.int().max(15)).default(0),

    S3_BUCKET: z.string().optional(),
    S3_ENDPOINT: baseAddress.optional(),
    S3_REGION: z.string().default('us-east-1'),
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),

    SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
    SMS_URL: webAddress.optional(),
    SMS_TOKEN: z.string().optional(),
    DEEPL_KEY: z.string().optional(),
    DEEPL_URL: baseAddress.optional(),
    TRANSLATION_URL: webAddress.optional(),
    TRANSLATION_TOKEN: z.string().optional(),
    ALLOW_PRIVATE_URLS: z.enum(['on', 'off']).default('off'),

    MAP_STYLE_URL: z.union([webAddress, z.literal('off')]).default('https://tiles.openfreemap.org/styles/positron'),
    MAPBOX_TOKEN: z.string().startsWith('pk.', 'Must be a public token (pk.…), since browsers get it').optional(),
    MAPBOX_STYLE_URL: z.url().default('mapbox://styles/mapbox/light-v11'),
    MAPBOX_SCRIPT_URL: webAddress.default('https://api.mapbox.com/mapbox-gl-js/v3.35.1/mapbox-gl.js'),
    MAPBOX_STYLESHEET_URL: webAddress.default('https://api.mapbox.com/mapbox-gl-js/v3.35.1/mapbox-gl.css'),

    MAPBOX_GEOCODING_TOKEN: z.string().optional(),
    MAPBOX_GEOCODING_URL: baseAddress.default('https://api.mapbox.com'),
    NOMINATIM_URL: baseAddress.optional(),
    POSTCODES_URL: baseAddress.default('https://download.geonames.org/export/zip'),

    RECAPTCHA_SITE_KEY: z.string().optional(),
    RECAPTCHA_SECRET: z.string().optional(),
    RECAPTCHA_URL: baseAddress.default('https://www.google.com/recaptcha'),
    ANALYTICS_URL: webAddress.default('https://www.googletagmanager.com/gtag/js'),
  })
  .refine(
    ({ S3_BUCKET, S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }) => {
      const needed = [S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY];
      return needed.every(Boolean) || ![...needed, S3_ENDPOINT].some(Boolean);
    },
    { path: ['S3_BUCKET'], error: 'To keep files in S3, set this, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY' },
  )
  .refine((env) => !env.RECAPTCHA_SITE_KEY === !env.RECAPTCHA_SECRET, {
    path: ['RECAPTCHA_SECRET'],
    error: 'Set both this and RECAPTCHA_SITE_KEY, or neither',
  });

export const ENVIRONMENT_VARIABLES: string[] = Object.keys(environment.shape);

/** What the operator sets for a process. What staff set for a brand is a setting. */
export type Config = z.infer<typeof environment> & { isDemo?: boolean; isWorker?: boolean };

/** The demo shows its mail on a page. */
export const canDeliverMail = ({ SMTP_URL, isDemo }: Config): boolean => Boolean(SMTP_URL || isDemo);

export function readConfig(env: Record<string, string | undefined>): Config {
  const result = environment.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `\n  ${issue.path.join('.')}: ${issue.message}`);
  throw new Problem(400, 'invalid_configuration', `The configuration is invalid:${faults.join('')}`);
}

export function publicUrl({ PUBLIC_URL, HOST, PORT }: Config): string {
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST.includes(':') ? `[${HOST}]` : HOST;
  return PUBLIC_URL ?? `http://${host}:${PORT}`;
}
