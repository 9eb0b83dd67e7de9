import type { LifeRule } from './life/lifeRule'
import { lifeTraits } from './life/lifeTraits'
import type { RuleBase, Traits } from './ruleBase'

/** A rule that another is made of, such as either half of an alternating rule. */
export type Part = LifeRule | FurtherPart
type FurtherPart = RuleBase & Traits & { readonly family: string }

/** Reads a part of any family. */
export type ReadPart = (spelling: string) => Part

export const isLife = (part: Part): part is LifeRule => part.family === 'life'

export const traitsOfPart = (part: Part): Traits => (isLife(part) ? lifeTraits(part) : part)
