import { LifeError } from '@engine/errors'
import { constrain, type Camera } from '../view/camera'
import type { Board } from './board'
import { checked, checkPositive, checkRegion } from './checks'
import type { Core } from './core'
import { overview, showing, type Home } from './framing'

const MAX_FIT_ZOOM = 24

type ViewingCommands = Pick<
  Board,
  'setCamera' | 'fit' | 'setFollowing' | 'setColorMode' | 'setPalette' | 'setInspecting' | 'inspect'
>

/** Commands that change what is seen, and never a cell. */
export function viewingCommands(core: Core): ViewingCommands {
  function moveCamera(camera: Camera, home: Home | null): void {
    core.home = home
    core.set({ camera: constrain(camera, core.state.grid) })
    core.requestFrame()
  }

  return {
    setCamera(changes) {
      const { camera } = core.state
      const { x = camera.x, y = camera.y, zoom = camera.zoom } = changes
      checkPositive('zoom', zoom)
      if (!Number.isFinite(x + y))
        throw new LifeError('bad-argument', `The camera cannot go to ${x}, ${y}.`)
      moveCamera({ x, y, zoom }, null)
    },
    fit(region) {
      const { state, size } = core
      if (region) return moveCamera(showing(checkRegion(region), size), region)
      const patternZoom = Math.max(state.cellSize, state.bounds ? MAX_FIT_ZOOM : 0)
      const maxZoom = state.fills ? state.cellSize : state.grid ? Infinity : patternZoom
      moveCamera(overview(state, size, maxZoom), 'overview')
    },
    setFollowing(following) {
      core.set(checked({ following }))
      if (following) core.background(() => core.refresh())
    },
    setColorMode: (colorMode) => core.set(checked({ colorMode })),
    setPalette: (palette) => core.set(checked({ palette })),
    setInspecting(inspecting) {
      if (inspecting) core.stop()
      core.set({ inspecting, inspection: null })
    },
    inspect: (x, y) =>
      core.queue.add(async () => core.set({ inspection: await core.driver.inspect(x, y) })),
  }
}
