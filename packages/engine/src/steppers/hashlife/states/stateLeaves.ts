import type { Rule } from '../../../rules/rule'
import { learn } from '../../bytes/memo'
import { activeKernel, type KernelKind } from '../../kernel/support'
import { learnWindow } from '../../quads/emitWindow'
import { masksFor } from '../../quads/memos'
import { compile, CompiledEvolution } from '../compiled/compiledEvolution'
import { MEMOS } from '../compiled/layout'
import type { Evolution } from '../evolution'
import { quickest, type Leaves } from '../leaves'
import type { LeafShape } from '../nodeStore'
import { PlainEvolution } from '../plain/plainEvolution'
import { exportTree, importTree, LEAF_LEVEL } from './convert'
import { HOST, stepLeaves } from './emitStep'
import { plainStep } from './plainStep'

const SHAPE: LeafShape = { level: LEAF_LEVEL, cellBits: 8 }

/** It asks the rule through a memo, so one module serves every rule. */
let module: WebAssembly.Module | undefined

/** Leaves of a byte a cell, for a rule of any number of states. */
export function stateLeaves(rule: Rule, kind: KernelKind = activeKernel()): Leaves {
  function simd(memoryLimit: number): Evolution {
    module ??= compile(SHAPE, stepLeaves, learnWindow(HOST))
    const evolution = new CompiledEvolution(memoryLimit, SHAPE, module, (words, entry) =>
      learn(rule, 0, words, entry),
    )
    evolution.head.set(masksFor(rule), MEMOS / 4)
    return evolution
  }
  const plain = (memoryLimit: number): Evolution =>
    new PlainEvolution(memoryLimit, SHAPE, plainStep(rule))
  return { createEvolution: quickest(kind, { simd, plain }), importTree, exportTree }
}
