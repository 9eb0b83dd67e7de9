import { ruleNamed } from '../names'
import { COUNTS } from './readLife'

/** Whether a text is a well-known name, or looks like a rule spelt out, perhaps with a typo. */
export const isSpeltOrNamed = (text: string): boolean =>
  ruleNamed(text) !== undefined || COUNTS.test(text) || /^map|^r\d|,/i.test(text)
