import { slantOf } from '@engine/pictures'
import { forwardRef } from 'react'
import type { ColorMode } from '../board/core/options/options'
import { hasOwnColors } from '../board/core/store/selectors'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { isSmallGrid } from '../board/core/camera/camera'
import { cssColor, type ColorName } from '../render/colors'
import type { CONTROL_LABELS } from '../components/controlLabels'
import { useControlLabels } from '../components/useControlLabels'
import type { ControlProps } from './parts'
import { colouringOf, swatchOf } from './stateSwatches'
import { Swatch } from './Swatch'

type Keys = Partial<Record<keyof typeof CONTROL_LABELS.legendKeys, ColorName>>

const KEYS: Record<ColorMode, Keys> = {
  mono: { alive: 'cell', dead: 'background' },
  age: { young: 'young', mature: 'mature', old: 'old', dead: 'background' },
  change: { birth: 'birth', survivor: 'survivor', death: 'death', empty: 'change-background' },
}

const DENSITY_KEYS: Record<'plain' | 'dark', Keys> = {
  plain: { crowded: 'cell', empty: 'background' },
  dark: { crowded: 'survivor', empty: 'change-background' },
}

/** With more entries, the legend scrolls. */
const MOST_IN_VIEW = 12

/** What each colour means: a rule's own states, the present colour mode, or shades of density. */
export const Legend = forwardRef<HTMLDivElement, ControlProps>(function Legend(
  { className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const colouring = useBoardState(colouringOf)
  const { colorMode, palette, states, stateInfo } = colouring
  const zoomedOut = useBoardState(
    ({ camera, grid, geometry }) =>
      camera.zoom * Math.min(1, slantOf(geometry)[1]) < 1 && !(grid && isSmallGrid(grid)),
  )
  const keys: Keys = zoomedOut
    ? DENSITY_KEYS[colorMode === 'change' ? 'dark' : 'plain']
    : { ...KEYS[colorMode], ...(states > 2 && { dying: 'dying' }) }
  const entries =
    stateInfo && hasOwnColors(colouring)
      ? stateInfo.map(({ name }, state) => [
          labels.stateName(state, name),
          swatchOf(state, colouring),
        ])
      : Object.entries(keys).map(([key, color]) => [
          labels.legendKeys[key as keyof Keys],
          cssColor(color, palette),
        ])
  return (
    <div
      role="list"
      aria-label={labels.legend}
      data-state={colorMode}
      {...(entries.length > MOST_IN_VIEW && { tabIndex: 0, 'data-long': '' })}
      {...props}
      ref={ref}
      className={classes('life-legend', className)}
    >
      {entries.map(([name, color], index) => (
        <span key={index} role="listitem">
          <Swatch color={color} />
          {name}
        </span>
      ))}
    </div>
  )
})
