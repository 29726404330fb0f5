import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import type { Db } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';
import { isGuessable } from './guessable-passwords.ts';

const LONGEST = 200;
const CLASSES = [/\p{Lu}/u, /\p{Ll}/u, /\p{N}/u, /[^\p{L}\p{N}]/u];

export const typedPassword = z.string().min(1).max(LONGEST);

export const newPassword = z
  .string()
  .max(LONGEST)
  .refine((password) => password.length >= 8 && CLASSES.every((pattern) => pattern.test(password)), {
    error: 'Needs 8 characters, with a capital, a small letter, a digit and another sign',
    params: { code: 'weak_password' },
  })
  .describe(
    'At least 8 characters, with a capital, a small letter, a digit and another sign. Common ones are refused.',
  );

// Keyboards differ in how they encode an accent.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

/** For a password that a user has chosen, in the field `password`. */
export async function hashNewPassword(db: Db, password: string): Promise<string> {
  if (!(await isGuessable(db, password))) return hashPassword(password);
  throw invalidInput([{ pointer: '/password', code: 'common_password', detail: 'This password is too easy to guess' }]);
}

/** Takes as long without a hash as with one, so that the time does not tell whether an account exists. */
export async function isPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
