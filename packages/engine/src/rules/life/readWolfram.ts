import type { Refuse } from '../ruleBase'
import { lifeRule, type LifeRule } from './lifeRule'
import { neighbourBit } from './neighbourBit'

/** An elementary rule draws its history downward: cells stay, and the three above give birth. */
export function readWolfram(spelling: string, refuse: Refuse): LifeRule | undefined {
  if (!/^w\d+$/i.test(spelling)) return undefined
  const number = Number(spelling.slice(1))
  if (number > 255) refuse('needs a Wolfram number from 0 to 254')
  if (number % 2) {
    refuse(
      'is an odd Wolfram rule (birth from nothing), which is not supported',
      'unsupported-rule',
    )
  }
  const table = Uint8Array.from({ length: 512 }, (_, index) =>
    index & neighbourBit(0, 0) ? 1 : (number >> (index >> 6)) & 1,
  )
  return lifeRule(`W${number}`, table)
}
