import type { Palette } from '../board/options/options'
import { COLOR_NAMES, cssColor, type ColorName } from './colors'

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number]
export type Theme = Record<ColorName, Rgba>

export const toCss = ([red, green, blue, alpha]: Rgba, opacity = 1): string =>
  `rgb(${red} ${green} ${blue} / ${(alpha / 255) * opacity})`

/**
 * Resolves the colour variables for a canvas. Each is given to a hidden element, so the browser does
 * the parsing, and a brief transition on that element announces any change, whatever its cause.
 */
export class ThemeProbe {
  readonly #holder = document.createElement('span')
  readonly #probes = COLOR_NAMES.map(() => this.#holder.appendChild(document.createElement('i')))
  #cached?: { palette: Palette; theme: Theme }

  constructor(beside: Element, onChange: () => void) {
    this.#holder.style.cssText = 'position:absolute;visibility:hidden;forced-color-adjust:none'
    this.#holder.ontransitionend = (event) => {
      event.stopPropagation()
      this.forget()
      onChange()
    }
    beside.after(this.#holder)
  }

  read(palette: Palette): Theme {
    if (this.#cached?.palette === palette) return this.#cached.theme
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })
    this.#probes.forEach(({ style }, index) => {
      style.cssText = `color:${cssColor(COLOR_NAMES[index], palette)};transition:color 1ms!important`
    })
    const colors = this.#probes.map((probe, index) => {
      if (!context) return [0, 0, 0, 0]
      context.fillStyle = getComputedStyle(probe).color
      context.fillRect(index, 0, 1, 1)
      return [...context.getImageData(index, 0, 1, 1).data]
    })
    const theme = Object.fromEntries(COLOR_NAMES.map((name, index) => [name, colors[index]]))
    this.#cached = { palette, theme: theme as unknown as Theme }
    return this.#cached.theme
  }

  /** No transition runs while an element is hidden, so the colours may have changed unannounced. */
  forget(): void {
    this.#cached = undefined
  }

  remove(): void {
    this.#holder.remove()
  }
}
