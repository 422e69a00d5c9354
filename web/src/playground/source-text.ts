// A source as the editor stores it.
import { areSame } from "../drive/files.ts";

/** Text that is more than ASCII gets a byte order mark, which leaves no doubt that it is UTF-8. */
export const encodeSource = (text: string): Uint8Array =>
  new TextEncoder().encode(/[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text);

/** Gives nothing for a file in any other form, which only the engine can read. */
export function decodeSource(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  const isPlain = !/[^\P{Cc}\t\n]/u.test(text);
  return isPlain && areSame(encodeSource(text), bytes) ? text : undefined;
}
