import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares in constant time, so that a key cannot be guessed a character at a time. */
export const isKey = (offered: string | undefined, key: string): boolean =>
  offered !== undefined && timingSafeEqual(digest(offered), digest(key));
