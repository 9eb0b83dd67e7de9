/** A prime below 2^45, so that each step stays exact. */
const MODULUS = 35_184_372_088_777

/**
 * Nine characters that stand for a code of any length. They are small enough for the worker to hold
 * every name, and a code that has no name matches one about once in 10^11 times.
 */
export function fingerprint(code: string): string {
  let hash = 0
  for (let at = 0; at < code.length; at++) hash = (hash * 251 + code.charCodeAt(at)) % MODULUS
  return hash.toString(36).padStart(9, '0')
}
