import type { Rgba } from './rgba'

/** A look may have any number of colours. So many are watched, and so many remembered. */
const MAX_WATCHED = 99
const MAX_KNOWN = 2 ** 16

/** Mixing turns a colour of any notation into sRGB. A canvas could too, but privacy modes add noise to what is read there. */
const PROBE_STYLE =
  'all:unset;outline-color:color-mix(in srgb,currentcolor,currentcolor);transition:color 1ms!important'

/** Reads `color(srgb 1 0.5 0 / 0.2)`, or from a browser that cannot mix, `rgba(255, 128, 0, 0.2)`. */
function parse(color: string): Rgba {
  const scale = color.startsWith('rgb') ? 1 : 255
  const [red, green, blue, alpha = 1] = (color.match(/none|-?\d[\d.e-]*/g) ?? []).map(Number)
  const bytes = Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255)
  return [...bytes] as unknown as Rgba
}

export interface ColorProbe {
  read(color: string): Rgba
  /** Call it on a change, and on coming into view: no transition runs while an element is hidden. */
  forget(): void
  remove(): void
}

/**
 * Resolves CSS colours for a canvas. Each is given to a hidden element, so the browser does the
 * parsing, and a brief transition on that element announces any change, whatever its cause.
 */
export function createColorProbe(beside: Element, onChange: () => void): ColorProbe {
  const known = new Map<string, Rgba>()
  const holder = document.createElement('span')
  holder.style.cssText = 'position:absolute;visibility:hidden;forced-color-adjust:none'
  holder.ontransitionend = (event) => {
    event.stopPropagation()
    onChange()
  }
  beside.after(holder)

  function forget(): void {
    known.clear()
    holder.replaceChildren()
  }

  function resolve(color: string): Rgba {
    if (known.size > MAX_KNOWN) forget()
    const probe = holder.appendChild(document.createElement('i'))
    probe.style.cssText = PROBE_STYLE
    probe.style.color = color
    const rgba = parse(getComputedStyle(probe).outlineColor)
    if (known.size > MAX_WATCHED) probe.remove()
    known.set(color, rgba)
    return rgba
  }

  return {
    read: (color) => known.get(color) ?? resolve(color),
    forget,
    remove: () => holder.remove(),
  }
}
