import type { LifeWarning } from '@engine/errors'
import type { PatternData } from '@engine/pattern'
import { latticeOf, ruleOf, type RuleContext } from '@engine/rules'
import type { Pastes } from '../runner/driver'
import {
  findAnchor,
  keptAnchor,
  withAnchor,
  withoutAnchor,
  type Anchor,
  type Opened,
} from './anchor'
import { parseScript } from './parse'
import { pastesAt } from './pastes'
import type { Script } from './script'
import { warningFor } from './warning'

type Families = RuleContext['families']

/** A script, and where it lies on a board. */
export interface PlacedScript {
  script: Script
  anchor: Anchor
}

const PASTED_CELLS = 'pasted cells'
const ABOUT_PASTES = /^(PASTE|RLE|RECIPE|marks among)/

/** Each edit starts a new run, whose script need not be read again. */
let latest: { key: string; script?: Script } | undefined
const pastes = new WeakMap<PatternData, Pastes | undefined>()

/** It throws if the script is past the limit. */
export function scriptOf(start: PatternData, families?: Families): Script | undefined {
  const rule = ruleOf(start, families)
  const comments = withoutAnchor(start)
  const key = [rule.name, rule.file, ...comments].join('\n')
  if (key !== latest?.key) {
    const script = parseScript(comments, rule)
    const { slant, shapeAt } = latticeOf(rule)
    latest = { key, script: script && shapeAt ? onPolygons(script, slant[0]) : script }
  }
  return latest.script
}

/** A script that is past the limit counts as none. `<PatternScript>` reports that. */
export function readableScript(start: PatternData, families?: Families): Script | undefined {
  try {
    return scriptOf(start, families)
  } catch {
    return undefined
  }
}

/** The script of a run that has been through `placeScript`. */
export function placedScript(start: PatternData, families?: Families): PlacedScript | undefined {
  const anchor = keptAnchor(start)
  const script = anchor && readableScript(start, families)
  if (!script) return undefined
  return {
    anchor,
    script: anchor.finite === Boolean(start.grid) ? script : withoutPlaces(script),
  }
}

/** The document with its script's first pastes, and with the anchor among its comments. */
export function placeScript<Document extends Opened>(document: Document, script: Script): Document {
  const { anchor, guessed } = findAnchor(document, script)
  const start = pastesAt(script.pastes, anchor).into(document.start)
  // Dropped marks count toward the pattern's middle.
  const lostMarks = start.warnings.some(({ code }) => code === 'states-dropped')
  const scriptGuesses = [
    guessed && anchor.finite && script.pastes.length > 0 && PASTED_CELLS,
    guessed && lostMarks && aimsCamera(script) && 'camera',
  ].filter((guess) => guess !== false)
  // Even a board that plays no script must say which cells it has left out, or may have misplaced.
  const ofPastes = {
    ignored: new Set([...script.ignored].filter((name) => ABOUT_PASTES.test(name))),
    annotations: [],
    colors: new Map(),
  }
  const guesses = scriptGuesses.filter((guess) => guess === PASTED_CELLS)
  const warnings = [...ownWarnings(start), ...warningFor(ofPastes, guesses)]
  return { ...document, start: withAnchor({ ...start, warnings }, anchor), scriptGuesses }
}

/** Makes a pattern's first pastes on its own grid, unless it has none, or had them before it was saved. */
export function placePastes(start: PatternData, families?: Families): Opened {
  const document = { start, gridFrom: 'pattern' }
  if (keptAnchor(start)) return { ...document, start: { ...start, warnings: ownWarnings(start) } }
  const script = readableScript(start, families)
  const pastes =
    script &&
    (script.pastes.length > 0 || [...script.ignored].some((name) => ABOUT_PASTES.test(name)))
  return pastes ? placeScript(document, script) : document
}

/** A reader warns that a script's cells are missing, which is untrue once it is placed. */
const ownWarnings = ({ warnings }: PatternData): LifeWarning[] =>
  warnings.filter(({ code }) => code !== 'script-adds-cells')

/** Whether a pattern is a post with more to show than its cells: pastes, annotations, a caption or a tour. */
export function showsMore(pattern: PatternData, families?: Families): boolean {
  const script = !keptAnchor(pattern) && readableScript(pattern, families)
  if (!script) return false
  const { autostart, pastes, annotations, waypoints } = script
  return (
    pastes.length + annotations.length > 0 ||
    waypoints.length > 1 ||
    Boolean(autostart || waypoints[0].caption)
  )
}

/** What is still to be pasted into a run. It depends only on the run's start, so replays are exact. */
export function laterPastes(start: PatternData, families?: Families): Pastes | undefined {
  if (!pastes.has(start)) {
    const placed = placedScript(start, families)
    const all = placed && pastesAt(placed.script.pastes, placed.anchor)
    pastes.set(start, all && all.after(start.generation) < Infinity ? all : undefined)
  }
  return pastes.get(start)
}

const aimsCamera = ({ waypoints }: Script): boolean =>
  waypoints.some(({ x, y }) => (x ?? y) !== undefined)

/**
 * On hexagons, a script's camera goes straight down the screen, and so across the slanting columns.
 * LifeViewer turns the view only of squares.
 */
function onPolygons({ track, waypoints, ...script }: Script, shear: number): Script {
  return {
    ...script,
    track: track && { ...track, x: track.x + shear * track.y },
    waypoints: waypoints.map(({ x, y, ...waypoint }) => ({
      ...waypoint,
      x: shear && y ? (x ?? 0) + shear * y : x,
      y,
      angle: undefined,
    })),
  }
}

function withoutPlaces(script: Script): Script {
  const { annotations, pastes, waypoints, ignored } = script
  if (annotations.length + pastes.length === 0 && !aimsCamera(script)) return script
  return {
    ...script,
    annotations: [],
    pastes: [],
    waypoints: waypoints.map((waypoint) => ({ ...waypoint, x: undefined, y: undefined })),
    ignored: new Set([...ignored, 'its positions, which are for a board with other edges']),
  }
}
