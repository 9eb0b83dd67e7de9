import { CompiledEvolution } from '../hashlife/compiled/compiledEvolution'
import { MEMOS } from '../hashlife/compiled/layout'
import { HashLifeStepper } from '../hashlife/hashLifeStepper'
import { importTiles } from '../hashlife/states/importTiles'
import type { Stepper } from '../stepper'
import { QuadStepper } from './quadStepper'

/** Copies the cells and the memos of quads into HashLife. Says whether the steppers are those two. */
export function intoHashLife(from: Stepper, to: Stepper): boolean {
  if (!(from instanceof QuadStepper && to instanceof HashLifeStepper)) return false
  to.rebuild((store) => {
    if (store instanceof CompiledEvolution) store.head.set(from.memos, MEMOS / 4)
    return importTiles(store, from.tiles, from.parity)
  })
  return true
}
