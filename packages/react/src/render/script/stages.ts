import { shallow } from 'zustand/vanilla/shallow'
import type { Pane } from '../../board/core/camera/camera'
import type { Shared } from '../../board/core/core'
import type { Scenery } from '../../scriptPlayer/playback'
import { pixelRatio, watchedCanvas, withinLimits } from '../canvases'
import type { Scene, Stage } from '../renderer'
import { drawRulings } from './drawRulings'
import { paletteFor, type Palette } from './palette'
import { turnedPixel } from './turnedPixel'

/** A square that covers a view however far that is turned. */
function cover(size: Pane): Pane {
  const side = Math.ceil(Math.hypot(size.width, size.height))
  return { ...size, width: side, height: side }
}

/** Gives a function that takes a script's scenery, and hands on a new stage whenever that has changed. */
export function createStages(
  { view, host }: Shared,
  overrides: boolean,
  onStage: (stage?: Stage) => void,
): (scenery?: Scenery) => void {
  let current: Scenery | undefined
  /** The same theme again spares the renderers their painting. */
  let colored: { from: unknown[]; palette: Palette } | undefined
  /** What a turned view is drawn on first. */
  let sheet: HTMLCanvasElement | undefined

  const stageFor = ({ angle, ...scenery }: Scenery): Stage => ({
    unturned: (pixel, size) => turnedPixel(pixel, size, -angle),
    draw(context, scene, paint, probe) {
      const { theme, state, size, look } = scene
      const { colorMode } = host.options
      const hasMode = state.colorMode !== (colorMode ?? 'mono') || (colorMode && !overrides)
      const isChosen = Boolean(hasMode || look?.color || look?.trail)
      const from = [theme, state.rule, isChosen, ...Object.values(scenery)]
      if (!colored || !shallow(from, colored.from))
        colored = {
          from,
          palette: paletteFor(scenery, scene, { isChosen, overrides }, context.canvas, probe),
        }
      const { palette } = colored
      view.setTrail(onStage, palette.depth)
      const paintOn = (target: CanvasRenderingContext2D, pane: Pane): void => {
        const themed: Scene = { ...scene, size: pane, theme: palette.theme }
        drawRulings(paint(target, themed), themed, palette, scenery.anchor.camera)
      }
      if (angle) drawTurned(context, (sheet ??= watchedCanvas()), size, angle, paintOn)
      else paintOn(context, size)
      return { angle, ink: palette.ink }
    },
  })

  return (scenery) => {
    if (shallow(scenery, current)) return
    const wasTurned = Boolean(current?.angle)
    current = scenery
    if (!scenery) view.setTrail(onStage, 0)
    if (!scenery?.angle) sheet = undefined
    if (Boolean(scenery?.angle) !== wasTurned) view.setCover(wasTurned ? undefined : cover)
    onStage(scenery && stageFor(scenery))
  }
}

/** Renderers draw only upright, so they draw on a larger sheet, which is then laid on at an angle. */
function drawTurned(
  context: CanvasRenderingContext2D,
  sheet: HTMLCanvasElement,
  size: Pane,
  degrees: number,
  paint: (context: CanvasRenderingContext2D, size: Pane) => void,
): void {
  const [{ width, height }, pane] = [context.canvas, cover(size)]
  const side = Math.round(pane.width * pixelRatio(context.canvas, size))
  const pixels = withinLimits({ width: side, height: side })
  if (sheet.width !== pixels.width || sheet.height !== pixels.height) Object.assign(sheet, pixels)
  const upright = sheet.getContext('2d')
  if (!upright) return
  paint(upright, pane)
  context.clearRect(0, 0, width, height)
  context.imageSmoothingEnabled = true
  context.translate(width / 2, height / 2)
  context.rotate((degrees * Math.PI) / 180)
  context.drawImage(sheet, -side / 2, -side / 2, side, side)
  context.resetTransform()
}
