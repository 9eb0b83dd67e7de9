import type { LifeError } from '@engine/errors'
import { createDirectStepper } from '@engine/steppers'
import { inThread, type Connection } from '../../runner/connection'
import { watchStrain } from '../../runner/strain'
import { extendTrace } from '../../runner/trace'
import { TracingRunner } from '../../runner/tracingRunner'
import { HEAVY, LIGHT } from '../../runner/weight'
import { show } from '../core/frames'
import type { Full } from './full'

/** The runner for a board that is not small: the kernels on this thread, or else a worker. */
export async function connect(
  { load }: Full,
  weight: number,
  onDeath: (error: LifeError) => void,
): Promise<Connection> {
  if (weight === HEAVY) return load.runner('board', { onDeath })
  const kernels = inThread(LIGHT, new TracingRunner(createDirectStepper))
  return { ...kernels, extendTrace, isStrained: watchStrain() }
}

/** Follows a new algorithm or memory budget. */
export async function retune(full: Full): Promise<void> {
  const { history, driver, view, document } = full
  history.trim()
  await show(full, await driver.open(await driver.save(), document().start, view.request()))
}
