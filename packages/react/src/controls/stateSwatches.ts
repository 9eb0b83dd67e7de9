import { fadeOf, hexOf, legible, rgbOf, USUAL_GROUNDS } from '@engine/pictures'
import type { BoardState } from '../board/core/store/state'
import { cssColor } from '../render/colors'

type Colouring = Pick<BoardState, 'states' | 'stateInfo' | 'colorMode' | 'palette'>

const NEW_CELL = { mono: 'cell', age: 'young', change: 'survivor' } as const

export const colouringOf = ({ states, stateInfo, colorMode, palette }: BoardState): Colouring => ({
  states,
  stateInfo,
  colorMode,
  palette,
})

/** The CSS colour of a cell that is drawn in a state. */
export function swatchOf(
  state: number,
  { states, stateInfo, colorMode, palette }: Colouring,
): string {
  const ground = cssColor(colorMode === 'change' ? 'change-background' : 'background')
  const faded = `${Math.round(100 * fadeOf(state, states))}%`
  const usual =
    state === 1
      ? cssColor(NEW_CELL[colorMode], palette)
      : `color-mix(in srgb, ${cssColor('dying', palette)}, ${ground} ${faded})`
  const own = state && rgbOf(stateInfo?.[state].color ?? '')
  if (!own) return state ? usual : ground
  // As on the canvas, a colour that would be lost on the ground is shifted.
  const [onLight, onDark] = USUAL_GROUNDS.map((usualGround) => hexOf(legible(own, [usualGround])))
  return colorMode === 'change' || onLight === onDark ? onDark : `light-dark(${onLight}, ${onDark})`
}
