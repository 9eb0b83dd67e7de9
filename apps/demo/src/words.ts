/** A number as the page shows it: 16,384. */
export const spell = (count: number): string => count.toLocaleString('en-US')

/** A number in few characters: 16.4K. */
export const abbreviate = (count: number): string =>
  count.toLocaleString('en-US', {
    notation: count < 1e15 ? 'compact' : 'scientific',
    maximumSignificantDigits: 3,
  })

export const plural = (count: number, noun: string): string =>
  `${spell(count)} ${noun}${count === 1 ? '' : 's'}`
