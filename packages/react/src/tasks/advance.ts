import type { Frame } from '../runner/runner'
import type { Core } from '../board/core'

/** One slice of stepping. After a failure, the board shows the last whole generation. */
export async function advance(core: Core, generations: number, sliceMs: number): Promise<Frame> {
  try {
    return await core.driver.advance(generations, sliceMs, core.viewport)
  } catch (error) {
    await core.refresh()
    throw error
  }
}
