import { clamp } from '../board/core/camera/camera'
import type { BoardState, Camera } from '../board/core/store/state'
import type { PlacedScript } from '../script/placed'
import { moved, ORIGIN, type Annotation, type Script, type Waypoint } from '../script/script'

/** LifeViewer's steps a second, unless a script says otherwise. */
const FULL_SPEED = 60

/** A moment of a script. */
export interface Time {
  /** In the script's count, with a fraction on the way to the next. */
  generation: number
  /** For how long the run has waited at this generation. */
  seconds: number
}

/** What lies over the cells at one moment. */
export interface Commentary {
  /** In the board's coordinates, and as faded as they are now. */
  annotations: Annotation[]
  caption?: string
  captionColor?: string
  scenery?: Scenery
}

/** How the cells themselves are shown at one moment. */
export interface Scenery extends Pick<Waypoint, 'theme' | 'grid'>, PlacedScript {
  /** How far the view is turned clockwise, in degrees. */
  angle: number
}

/** What a script's words may quote. */
export type Facts = Pick<BoardState, 'about' | 'population' | 'rule'>

/** For how many seconds the run waits at a generation. */
export const pauseAt = ({ waypoints }: Script, generation: number): number =>
  waypoints.findLast((waypoint) => waypoint.generation === generation)?.seconds ?? 0

/** The next generation at which the run waits, stops or changes speed, or Infinity. */
export function nextHalt({ waypoints, stop = 0 }: Script, generation: number): number {
  const next = waypoints.find((waypoint) => waypoint.generation > generation)
  return Math.min(next?.generation ?? Infinity, stop > generation ? stop : Infinity)
}

/** The generation by which the tour is over, every annotation has come, and any loop has closed. */
export const lastEvent = ({ waypoints, annotations, loop = 0 }: Script): number =>
  Math.max(waypoints[waypoints.length - 1].generation, loop, ...annotations.map(({ from }) => from))

/** The generations a second from this one on, if the script has a say. */
export function speedAt({ waypoints }: Script, generation: number): number | undefined {
  const { stepsPerSecond, generationsPerStep } =
    waypoints.find((waypoint) => waypoint.generation > generation) ??
    waypoints[waypoints.length - 1]
  // LifeViewer takes longer steps only at full speed.
  if (generationsPerStep && generationsPerStep > 1) return FULL_SPEED * generationsPerStep
  return stepsPerSecond ?? (generationsPerStep || waypoints.length > 1 ? FULL_SPEED : undefined)
}

/** The stage of the tour that is under way, and how much of it is done. */
function stageAt(
  { waypoints }: Script,
  { generation, seconds }: Time,
): { from: Waypoint; to: Waypoint; share: number } {
  const index = waypoints.findIndex(
    (end) =>
      end.generation > generation || (end.generation === generation && end.seconds >= seconds),
  )
  const to = waypoints[index < 0 ? waypoints.length - 1 : index]
  if (index <= 0) return { from: to, to, share: 1 }
  const from = waypoints[index - 1]
  const share =
    to.generation > from.generation
      ? (generation - from.generation) / (to.generation - from.generation)
      : (seconds - from.seconds) / (to.seconds - from.seconds)
  return { from, to, share }
}

const eased = (share: number): number => share * share * (3 - 2 * share)

/** `opening` shows the cells of generation 0, and `fitted` those of the present. */
export function cameraAt(
  { script, anchor }: PlacedScript,
  time: Time,
  { opening, fitted }: Record<'opening' | 'fitted', Camera>,
): Camera {
  function cameraOf({ x, y, zoom = opening.zoom, fits }: Waypoint): Camera {
    const middle = {
      x: x === undefined ? opening.x : anchor.camera.x + x,
      y: y === undefined ? opening.y : anchor.camera.y + y,
    }
    return fits ? fitted : { ...moved(middle, script.track ?? ORIGIN, time.generation), zoom }
  }
  const { from, to, share } = stageAt(script, time)
  const [first, last] = [cameraOf(from), cameraOf(to)]
  const part = (name: keyof Camera): number => (to.linear[name] ? share : eased(share))
  if (share === 1) return last
  return {
    x: first.x + (last.x - first.x) * part('x'),
    y: first.y + (last.y - first.y) * part('y'),
    zoom: first.zoom * (last.zoom / first.zoom) ** part('zoom'),
  }
}

/** The view turns the shorter way round, and always eases. */
export function angleAt(script: Script, time: Time): number {
  const { from, to, share } = stageAt(script, time)
  const [first, last] = [from.angle ?? 0, to.angle ?? 0]
  const turn = ((last - first + 540) % 360) - 180
  return (first + turn * eased(share) + 360) % 360
}

export function commentaryAt(
  { script, anchor }: PlacedScript,
  time: Time,
  facts: Facts,
  angle = angleAt(script, time),
): Commentary {
  const whole = Math.floor(time.generation)
  const counts = { script: whole, board: whole + anchor.generation }
  const annotations = script.annotations
    .filter(({ from, to }) => from <= whole && whole <= to)
    .map((annotation): Annotation => {
      const { points, fixed, velocity, from, to, fade, alpha, text } = annotation
      const carried = moved(anchor.annotations, (!fixed && script.track) || ORIGIN, time.generation)
      const origin = moved(carried, velocity, time.generation - from)
      return {
        ...annotation,
        points: points.map((point) => moved(origin, point)),
        alpha: alpha * Math.min(1, (whole - from + 1) / fade, (to - whole + 1) / fade),
        text: text && fillIn(text, counts, facts),
      }
    })
  const { caption, theme, grid } = stageAt(script, time).to
  return {
    annotations,
    caption: caption && fillIn(caption, counts, facts),
    captionColor: script.captionColor,
    scenery: { script, anchor, theme, grid, angle },
  }
}

/** An annotation grows with the cells. It fades once they are twice or half its own zoom, and is gone at four times. */
export function annotationAtZoom(
  annotation: Annotation,
  zoom: number,
): { size: number; opacity: number } {
  const scale = zoom / annotation.zoom
  return {
    size: annotation.fixedSize ? annotation.size : annotation.size * scale,
    opacity: annotation.alpha * clamp(2 - Math.abs(Math.log2(scale)), 0, 1),
  }
}

function fillIn(
  text: string,
  { script, board }: Record<'script' | 'board', number>,
  { about, population, rule }: Facts,
): string {
  const generations = { G: script, H: script, I: board, J: board }
  const fields = {
    '#': '#',
    N: about.name,
    O: about.author,
    R: rule,
    P: population,
    ...generations,
  }
  return text.replace(/#([#NORPG-J])/g, (_, letter: keyof typeof fields) =>
    String(fields[letter] ?? ''),
  )
}
