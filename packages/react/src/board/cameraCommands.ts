import { LifeError } from '@engine/errors'
import type { Board } from './board'
import { constrain } from './camera/camera'
import { overview, showing, type Home } from './camera/framing'
import { checkPositive, checkRegion } from './options/checks'
import { checked } from './options/table'
import type { Parts } from './playback/parts'
import type { Camera } from './store/state'

const MAX_FIT_ZOOM = 24

/** Commands that change what is seen, and never a cell. */
export function cameraCommands({
  store,
  queue,
  view,
  screen,
}: Parts): Pick<Board, 'setCamera' | 'fit' | 'setFollowing'> {
  function moveCamera(camera: Camera, home: Home | null): void {
    view.home = home
    store.setState({ camera: constrain(camera, store.getState().grid) })
    screen.requestFrame()
  }

  return {
    setCamera(changes) {
      const { camera } = store.getState()
      const { x = camera.x, y = camera.y, zoom = camera.zoom } = changes
      checkPositive('zoom', zoom)
      if (!Number.isFinite(x + y))
        throw new LifeError('bad-argument', `The camera cannot go to ${x}, ${y}.`)
      moveCamera({ x, y, zoom }, null)
    },
    fit(region) {
      const state = store.getState()
      if (region) return moveCamera(showing(checkRegion(region), view.size), region)
      const patternZoom = Math.max(state.cellSize, state.bounds ? MAX_FIT_ZOOM : 0)
      const maxZoom = state.fills ? state.cellSize : state.grid ? Infinity : patternZoom
      moveCamera(overview(state, view.size, maxZoom), 'overview')
    },
    setFollowing(following) {
      store.setState(checked({ following }))
      if (following) queue.background(() => screen.refresh())
    },
  }
}
