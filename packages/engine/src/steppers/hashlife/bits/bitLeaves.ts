import { circuitOf } from '../../../rules/life/circuit'
import type { LifeRule } from '../../../rules/life/lifeRule'
import { activeKernel, type KernelKind } from '../../kernel/support'
import { compile, CompiledEvolution } from '../compiled/compiledEvolution'
import { quickest, type Leaves } from '../leaves'
import type { LeafShape } from '../nodeStore'
import { PlainEvolution } from '../plain/plainEvolution'
import { exportTree, importTree, LEAF_LEVEL } from './convert'
import { stepLeaves } from './emitStep'
import { plainStep } from './plainStep'

const SHAPE: LeafShape = { level: LEAF_LEVEL, cellBits: 1 }
const MOST_RULES = 32

/** A base case keeps nothing between runs, so all universes of a rule share one. */
function shared<T>(make: (rule: LifeRule) => T): (rule: LifeRule) => T {
  const known = new Map<string, T>()
  return (rule) => {
    const made = known.get(rule.name) ?? make(rule)
    if (known.size === MOST_RULES) known.clear()
    known.set(rule.name, made)
    return made
  }
}

const moduleOf = shared((rule) => compile(SHAPE, stepLeaves(circuitOf(rule))))
const plainStepOf = shared((rule) => plainStep(circuitOf(rule)))

/** Leaves of 32×32 bits, for a rule of two states. */
export function bitLeaves(rule: LifeRule, kind: KernelKind = activeKernel()): Leaves {
  const createEvolution = quickest(kind, {
    simd: (memoryLimit) => new CompiledEvolution(memoryLimit, SHAPE, moduleOf(rule)),
    plain: (memoryLimit) => new PlainEvolution(memoryLimit, SHAPE, plainStepOf(rule)),
  })
  return { createEvolution, importTree, exportTree }
}
