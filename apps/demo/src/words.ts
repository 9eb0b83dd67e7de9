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

/** A moment as the page shows it: "Today, 14:05", "3 May, 14:05" or "3 May 2025, 14:05". */
export function spellTime(time: number, { seconds = false } = {}): string {
  const [date, today] = [new Date(time), new Date()]
  const clock = date.toLocaleTimeString('en-GB', { timeStyle: seconds ? 'medium' : 'short' })
  if (date.toDateString() === today.toDateString()) return `Today, ${clock}`
  const year = date.getFullYear() === today.getFullYear() ? undefined : 'numeric'
  return `${date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year })}, ${clock}`
}
