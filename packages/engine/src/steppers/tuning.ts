import { checkChoice, checkInteger, DEFAULT_MEMORY_LIMIT } from '../limits'
import type { Algorithm } from './stepper'

/** Options that change speed and memory, and never a result. */
export interface TuningOptions {
  /**
   * The default, 'auto', picks and switches during a run. Finite boards, tubes, Larger than Life
   * and B0 rules that strobe are stepped directly, whatever this says.
   */
  algorithm?: Algorithm
  /** The most memory that the cells may take, in bytes. The default is 512 MiB. */
  memoryLimit?: number
}

/** The options with their defaults filled in, and checked. */
export function resolveTuning({
  algorithm = 'auto',
  memoryLimit = DEFAULT_MEMORY_LIMIT,
}: TuningOptions): Required<TuningOptions> {
  checkChoice('algorithm', algorithm, ['auto', 'direct', 'hashlife'])
  checkInteger('memoryLimit', memoryLimit, 1)
  return { algorithm, memoryLimit }
}
