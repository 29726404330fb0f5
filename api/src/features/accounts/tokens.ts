import { createHash, randomBytes } from 'node:crypto';

export const randomToken = (): string => randomBytes(32).toString('base64url');

/** Secrets are stored as this, so that a copy of the database opens no account. */
export const digest = (secret: string): string => createHash('sha256').update(secret).digest('hex');
