import { forwardRef } from 'react'
import type { ColorMode } from '../board/options/options'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { isSmall } from '../board/camera/camera'
import { cssColor, type ColorName } from '../render/colors'
import { useControlLabels, type CONTROL_LABELS } from '../components/controlLabels'
import type { ControlProps } from './parts'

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

/** What each colour means in the present colour mode, or when zoomed out to shades of density. */
export const Legend = forwardRef<HTMLDivElement, ControlProps>(function Legend(
  { className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { colorMode, palette, states } = useBoardState(({ colorMode, palette, states }) => ({
    colorMode,
    palette,
    states,
  }))
  const zoomedOut = useBoardState(({ camera, grid }) => camera.zoom < 1 && !(grid && isSmall(grid)))
  const keys: Keys = zoomedOut
    ? DENSITY_KEYS[colorMode === 'change' ? 'dark' : 'plain']
    : { ...KEYS[colorMode], ...(states > 2 && { dying: 'dying' }) }
  return (
    <div
      role="list"
      aria-label={labels.legend}
      data-state={colorMode}
      {...props}
      ref={ref}
      className={classes('life-legend', className)}
    >
      {Object.entries(keys).map(([key, color]) => (
        <span key={key} role="listitem">
          <i className="life-swatch" style={{ background: cssColor(color, palette) }} />
          {labels.legendKeys[key as keyof Keys]}
        </span>
      ))}
    </div>
  )
})
