import type { Rule } from '../../../rules/rule'
import { learn, masksOf } from '../../bytes/memo'
import { activeKernel, type KernelKind } from '../../kernel/support'
import { compile, CompiledEvolution } from '../compiled/compiledEvolution'
import { VARIABLES } from '../compiled/layout'
import type { Evolution } from '../evolution'
import { quickest, type Leaves } from '../leaves'
import type { LeafShape } from '../nodeStore'
import { PlainEvolution } from '../plain/plainEvolution'
import { exportTree, importTree, LEAF_LEVEL } from './convert'
import { stepLeaves } from './emitStep'
import { learnWindow } from './emitWindow'
import { plainStep } from './plainStep'

const SHAPE: LeafShape = { level: LEAF_LEVEL, cellBits: 8 }

/** It asks the rule through a memo, so one module serves every rule. */
let module: WebAssembly.Module | undefined

/** Leaves of a byte a cell, for a rule of any number of states. */
export function stateLeaves(rule: Rule, kind: KernelKind = activeKernel()): Leaves {
  function simd(memoryLimit: number): Evolution {
    module ??= compile(SHAPE, stepLeaves, learnWindow)
    const evolution = new CompiledEvolution(memoryLimit, SHAPE, module, (words, entry) =>
      learn(rule, 0, words, entry),
    )
    evolution.head.set(masksOf(rule), VARIABLES.masks)
    return evolution
  }
  const plain = (memoryLimit: number): Evolution =>
    new PlainEvolution(memoryLimit, SHAPE, plainStep(rule))
  return { createEvolution: quickest(kind, { simd, plain }), importTree, exportTree }
}
