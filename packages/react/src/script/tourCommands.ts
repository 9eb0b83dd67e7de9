import type { Point } from '@engine/topology'
import { moved, type Script, type Waypoint } from './script'
import { readTheme } from './themes'
import type { Commands, Words } from './words'

const MAX_TRACK_SPEED = 8

/** The commands for the run, the camera and tours. */
export function tourCommands(script: Script): Commands {
  const { waypoints } = script
  /** What the camera's commands set. */
  let current = waypoints[0]

  function begin(generation: number, seconds: number): void {
    const last = waypoints[waypoints.length - 1]
    const takesTime = generation > last.generation || seconds > last.seconds
    current = takesTime ? { ...last, generation, seconds, fits: false, caption: undefined } : last
    if (takesTime) waypoints.push(current)
  }

  const pace = (isLinear: boolean) => (words: Words) => {
    const axis = words.take('ALL', 'X', 'Y', 'ZOOM', 'Z') ?? words.refuse()
    const names = axis === 'ALL' ? ['x', 'y', 'zoom'] : [axis[0] === 'Z' ? 'zoom' : axis]
    const changes = names.map((name) => [name.toLowerCase(), isLinear])
    current.linear = { ...current.linear, ...Object.fromEntries(changes) }
  }
  const track = (words: Words): Point => ({
    x: words.number(-MAX_TRACK_SPEED, MAX_TRACK_SPEED),
    y: words.number(-MAX_TRACK_SPEED, MAX_TRACK_SPEED),
  })
  const zoom = (words: Words): number => (current.zoom = words.zoom())
  const last = (): Waypoint => waypoints[waypoints.length - 1]

  return {
    AUTOSTART: (words) => (script.autostart = !words.take('OFF')),
    STARTFROM: (words) => (script.startFrom = words.integer(0)),
    LOOP: (words) => (script.loop = words.take('OFF') ? undefined : words.integer(1)),
    STOP: (words) => (script.stop = words.take('OFF') ? undefined : words.integer(1)),
    VIEWONLY: () => (script.viewOnly = true),
    GPS: (words) => (current.stepsPerSecond = words.number(1)),
    STEP: (words) => (current.generationsPerStep = words.integer(1)),

    ZOOM: zoom,
    Z: zoom,
    X: (words) => (current.x = words.number()),
    Y: (words) => (current.y = words.number()),
    ANGLE: (words) => (current.angle = words.number(0, 360)),
    XOFFSET: (words) => (script.offset = { ...script.offset, x: words.integer() }),
    YOFFSET: (words) => (script.offset = { ...script.offset, y: words.integer() }),
    AUTOFIT: (words) => (current.fits = !words.take('OFF')),
    HISTORYFIT: (words) => (script.fitsHistory = !words.take('OFF')),
    TRACK: (words) => (script.track = track(words)),
    TRACKLOOP: (words) =>
      Object.assign(script, { trackPeriod: words.integer(1), track: track(words) }),
    TRACKBOX(words) {
      const [southEast, northWest] = [track(words), track(words)]
      const spread = moved(southEast, northWest, -1)
      if (spread.x < 0 || spread.y < 0) words.refuse()
      Object.assign(script, { spread, track: moved(northWest, spread, 1 / 2) })
    },

    THEME: (words) => (current.theme = readTheme(words)),
    GRID: (words) => (current.grid = !words.take('OFF')),

    T: (words) => begin(words.integer(last().generation), 0),
    PAUSE: (words) => begin(last().generation, last().seconds + words.number(0)),
    LINEAR: pace(true),
    BEZIER: pace(false),
    '"': (words) => (current.caption = words.text()),
    POI() {
      // A point of interest's camera and caption are no part of the tour.
      current = { ...current }
      script.ignored.add('POI')
    },
  }
}
