import { LIMITS } from '../../shared/limits.ts';
import type { KitRow } from '../../shared/wire/kit.ts';
import { InputError } from '../errors.ts';
import { readUserFile } from '../files.ts';

/** Reads the file of `--kit`. Throws an `InputError` that names the file and the row. */
export async function loadKit(path: string): Promise<KitRow[]> {
  const [{ readKit }, bytes] = await Promise.all([import('./csv.ts'), readUserFile(path, LIMITS.kitBytes)]);
  const rows = readKit(bytes);
  if (!rows.ok) throw new InputError(`${path}: ${rows.error}`);
  return rows.value;
}
