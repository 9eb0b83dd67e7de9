/** A character of any script but Latin. Digits and punctuation belong to none. */
const NOT_LATIN = /[^\p{sc=Latin}\p{sc=Common}]/u

/**
 * An event's `key`, as shortcuts name it. A letter is upper case only with Shift. On a layout with no
 * Latin letters, it is the one that a US keyboard has in that place.
 */
export function shortcutKey({
  key,
  code,
  keyCode,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'shiftKey'>): string {
  const place = /^Key(.)/.exec(code)?.[1]
  // Only `keyCode` tells the "~" of an Arabic Shift+Z from the ":" that Dvorak has there.
  const name = place && (NOT_LATIN.test(key) || keyCode === place.charCodeAt(0)) ? place : key
  return name.length > 1 ? name : shiftKey ? name.toUpperCase() : name.toLowerCase()
}
