import type { Section } from './lines'

// Golly passes over any line of these sections that it cannot use, and so real files have them.

const RED_TO_YELLOW = [255, 0, 0, 255, 255, 0]

/**
 * From `@COLORS`, as `#rrggbb`. A line is a state with its red, green and blue, or six numbers for a
 * gradient over the live states. As in Golly, states that it leaves out go from red to yellow.
 */
export function readColors(section: Section | undefined, states: number): (string | undefined)[] {
  const given = new Map<number, number[]>()
  let gradient = states > 2 ? RED_TO_YELLOW : undefined
  for (const { text } of section?.lines ?? []) {
    const words = text.split(/[\s,]+/, 6)
    const end = words.findIndex((word) => !/^\d/.test(word))
    const numbers = words.slice(0, end < 0 ? undefined : end).map((word) => parseInt(word))
    if (numbers.length === 6) {
      gradient = numbers
      for (const state of given.keys()) if (state > 0) given.delete(state)
    } else if (numbers.length >= 4 && numbers[0] < states) {
      given.set(numbers[0], numbers.slice(1, 4))
    }
  }
  return Array.from({ length: states }, (_, state) => {
    const share = (state - 1) / Math.max(1, states - 2)
    const channels = given.get(state) ?? (state > 0 && gradient && blend(gradient, share))
    return channels ? hex(channels) : undefined
  })
}

/** From `@NAMES`: the name of each state that has one. */
export function readNames(section: Section | undefined, states: number): (string | undefined)[] {
  const names = Array<string | undefined>(states).fill(undefined)
  for (const { text } of section?.lines ?? []) {
    const [prefix, state] = /^(\d+)\s+/.exec(text) ?? []
    if (prefix && +state < states) names[+state] = text.slice(prefix.length)
  }
  return names
}

const blend = (ends: number[], share: number): number[] =>
  [0, 1, 2].map((channel) => ends[channel] * (1 - share) + ends[channel + 3] * share)

const hex = (channels: number[]): string =>
  `#${channels.map((value) => Math.min(255, Math.round(value)).toString(16).padStart(2, '0')).join('')}`
