import { createHash, randomBytes, randomInt } from 'node:crypto';

export const randomToken = (): string => randomBytes(32).toString('base64url');

/** Six digits, for a person to type. */
export const randomCode = (): string => String(randomInt(1_000_000)).padStart(6, '0');

/** Secrets are stored as this, so that a copy of the database opens no account. */
export const digest = (secret: string): string => createHash('sha256').update(secret).digest('hex');
